import pytest
from django.utils import translation

from memory.facts.wording import describe, name_of, size_name
from memory.models import Fact, Node


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.mark.parametrize(
    ("size", "name"),
    [("xl", "XL"), ("250g", "250g"), ("1500ml", "1.5L"), ("6pack", "pack of 6"), ("18mo", "18 months")],
)
def test_sizes_are_written_as_on_a_label(size, name):
    assert size_name(size) == name


@pytest.mark.parametrize(
    ("language", "label", "name"), [("en", "prawns", "prawns"), ("en", "กุ้ง", "shrimp"), ("th", "prawns", "กุ้ง")]
)
def test_the_shoppers_own_word_is_used_when_it_is_in_the_language_spoken(language, label, name):
    with translation.override(language):
        assert name_of("shrimp", label) == name


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"slot": "avoid", "stance": "allergic", "value": "peanut", "label": "peanuts"}, "Allergic to peanuts"),
        ({"slot": "owns", "value": "room faces west", "label": "room faces west"}, "Room faces west"),
        ({"slot": "owns", "value": "tent", "label": "tent"}, "Already has tent"),
        ({"slot": "owns", "value": "kx42", "label": "KX42"}, "Uses KX42"),
        ({"slot": "size-number", "value": "32", "scope": "bottom"}, "Waist 32"),
        ({"slot": "size-letter", "value": "xl", "subject": Node(relation="brother")}, "Brother: size XL"),
        ({"slot": "name", "label": "Mochi", "subject": Node(relation="cat", name="Mochi")}, "Cat Mochi"),
    ],
)
def test_a_fact_is_told_in_plain_words(fields, text):
    assert describe(Fact(**fields)) == text
