import pytest

from memory.facts.matching import FactMatcher


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("M", "size m, then", True),
        ("M", "ไซส์Mค่ะ", True),
        ("M", "I'm a member", False),
        ("strawberry", "No Strawberries", True),
        ("iced-coffee", "an iced coffee", True),
        ("1500", "up to ฿1,500.", True),
        ("800", "฿1,800 or 8000", False),
        ("นม", "แพ้นมค่ะ", True),
        ("นม", "มีขนมไหม", False),
        ("a.c (new)", "abc new", False),
        ("-", "anything", False),
    ],
)
def test_a_phrase_is_found_as_a_word_however_it_is_written(phrase, text, found):
    assert FactMatcher([phrase]).found_in(text) is found
