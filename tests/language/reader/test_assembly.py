import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.reader import Act, Kind, meaning_of
from language.reader.labels import SPAN_LABELS, parse_marks
from tests.fixtures.meanings import labelled


@pytest.mark.parametrize(
    ("line", "acts", "kinds"),
    [
        ("cart.remove\tremove it", [Act.CART], {Kind.REMOVE}),
        ("chat.hello search\thi, any [hats|item]?", [Act.SEARCH], set()),
        ("refine search.cheapest\twhich is cheapest", [Act.REFINE], {Kind.CHEAPEST}),
        ("search\tI'm [vegan|avoid.me], any [soap|item]?", [Act.SEARCH, Act.TELL], set()),
        ("tell\tnothing that was sure enough", [Act.CHAT], set()),
        ("tell.brief\tkeep it short", [Act.TELL], {Kind.BE_BRIEF}),
    ],
)
def test_acts_agree_with_each_other_and_with_the_spans(line, acts, kinds):
    meaning = labelled(line)
    assert (list(meaning.acts), meaning.kinds) == (acts, kinds)


def test_the_likeliest_act_comes_first():
    assert list(meaning_of("", {"policy": 0.6, "add": 0.9}, []).acts) == [Act.ADD, Act.POLICY]


@pytest.mark.parametrize(
    ("marked", "lowest", "highest"),
    [
        ("งบ[พันสอง|price]", None, 1200),
        ("[500|minprice]-[800|price]", 500, 800),
        ("[2|minprice]-[3k|price]", 2000, 3000),
        ("[500-800|price]", 500, 800),
        ("over [1k|minprice]", 1000, None),
        ("not [3,000|price] but [1,200|price]", None, 1200),
    ],
)
def test_prices(marked, lowest, highest):
    meaning = labelled(f"search\t{marked}")
    assert (meaning.min_price, meaning.max_price) == (lowest, highest)


WORDS = st.sampled_from(["กุ้ง", "2", "9" * 40, "k", "the last", "ครึ่ง", ".", ", ", " ", "\n", "0", "é"])


@given(st.lists(st.tuples(WORDS, WORDS, st.sampled_from(sorted(SPAN_LABELS))), max_size=12))
def test_any_spans_make_a_meaning_whose_quotes_are_in_the_message(parts):
    text, spans = parse_marks("".join(f"{gap}[{words}|{label}]" for gap, words, label in parts))
    for told in meaning_of(text, {"chat": 1}, spans).told:
        assert told.value.strip(" ,\n") in told.quote
        assert told.quote in text
