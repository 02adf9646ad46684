from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.words import segment, stem, terms

mixed_text = st.text(st.sampled_from("กาแฟเย็นชอบสีดำๆ๑๒ ab'Z9.,-é\u200b\x00")) | st.text()


def words_of(text):
    return [text[start:end] for start, end in segment(text)]


def test_scripts_and_numbers_are_split_where_they_meet():
    assert words_of("ชอบกาแฟNike42สีดำ, don't ฿1,290.50") == [
        "ชอบ",
        "กาแฟ",
        "Nike",
        "42",
        "สี",
        "ดำ",
        "don't",
        "1,290.50",
    ]


@given(mixed_text)
def test_words_are_in_order_and_never_overlap(text):
    spans = segment(text)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))


@given(mixed_text)
def test_terms_survive_being_stored_with_spaces_between(text):
    assert " ".join(terms(text)).split() == terms(text)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Running Dresses", "run dress"),
        ("the café", "CAFE"),
        ("ไซส์ ๔๒ ค่ะ", "ไซส์42"),
        ("1,290", "1290"),
        ("เเมว", "แมว"),
        ("น้\u0e4d\u0e32", "น้ำ"),
        ("ＸＬ", "xl"),
    ],
)
def test_spellings_of_one_thing_share_their_terms(one, other):
    assert terms(one) == terms(other) != []


def test_letter_sizes_are_not_stop_words():
    assert terms("S or M") == ["s", "m"]


def test_stem_agrees_with_terms():
    assert [stem("Batteries")] == terms("battery")
