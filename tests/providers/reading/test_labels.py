import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.reader import Act, Item, Person, Role, Topic
from language.reader.labels import ACT_LABELS, SPAN_LABELS
from providers.reading.labels import Labels, to_meaning, with_avoidances
from tests.fixtures.meanings import labelled


def read(text, acts, *spans, shown=()):
    return to_meaning(text, Labels(acts=acts.split(), spans=spans, shown=shown), reader="m", products_shown=3)


def told(meaning):
    return [(each.topic, each.value) for each in meaning.told]


def test_labels_become_the_same_meaning_as_the_trained_readers():
    text = "my brother takes a 43, got trail shoes under 2,000?"
    meaning = read(text, "search tell", "recipient:my brother", "size.them:43", "item:trail shoes", "price:2,000")
    assert (list(meaning.acts), meaning.max_price, meaning.reader) == ([Act.SEARCH, Act.TELL], 2000, "m")
    assert meaning.told[0].about == Person("my brother", Role.RECIPIENT)
    assert meaning.told[0].quote in text


def test_a_fact_needs_no_cue_word_but_its_value_must_be_in_the_message():
    meaning = read("กุ้งทำให้เกือบตายมาแล้ว", "tell", "allergy.me:กุ้ง", "allergy.me:shrimp")
    assert told(meaning) == [(Topic.ALLERGY, "กุ้ง")]


@pytest.mark.parametrize(
    ("text", "acts", "spans"),
    [
        ("hello", "greeting", []),
        ("Linen in XL please", "tell", ["size.me:L"]),
        ("I take a 42", "tell", ["size.me:4"]),
        ("hello", "tell search", ["recipient:my brother", "size.them:43"]),
    ],
)
def test_nonsense_is_no_meaning(text, acts, spans):
    assert read(text, acts, *spans) is None


def test_words_that_come_twice_are_found_in_order():
    meaning = read("2 teas and 2 mugs", "add", "quantity:2", "item:teas", "quantity:2", "item:Mugs")
    assert meaning.items == (Item("teas", quantity=2), Item("mugs", quantity=2))


def test_the_model_points_only_at_products_on_show():
    meaning = read("two of the warmer one", "add", "quantity:two", "item:warmer one", shown=[2, 9])
    assert meaning.items == (Item(quantity=2, positions=(2,)),)


@pytest.mark.parametrize(
    ("by_model", "kept"),
    [
        ("chat.thanks\tthanks, nuts make me ill", [(Topic.ALLERGY, "nuts")]),
        ("tell\tthanks, [nuts|dislike.me] make me ill", [(Topic.DISLIKE, "nuts"), (Topic.ALLERGY, "nuts")]),
        ("tell\tthanks, [nuts|avoid.me] make me ill", [(Topic.AVOID, "nuts")]),
    ],
)
def test_an_avoidance_from_either_reader_counts_once(by_model, kept):
    meaning = with_avoidances(labelled(by_model), labelled("tell\tthanks, [nuts|allergy.me] make me ill"))
    assert (told(meaning), list(meaning.acts), meaning.kinds) == (kept, [Act.TELL], frozenset())


@given(
    text=st.text("ab L4กุ้ง.,(", min_size=1),
    acts=st.lists(st.sampled_from([*ACT_LABELS, "odd"]), max_size=3),
    spans=st.lists(st.tuples(st.sampled_from(sorted(SPAN_LABELS)), st.text("ab L4กุ้ง.,(", max_size=2)), max_size=5),
)
def test_whatever_a_model_writes_each_fact_is_in_the_message(text, acts, spans):
    meaning = read(text, " ".join(acts), *map(":".join, spans))
    assert all(each.value in text and each.quote in text for each in (meaning.told if meaning else ()))
