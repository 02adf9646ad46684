import pytest

from language.lexicon import concepts_in


@pytest.mark.parametrize(
    ("parted", "whole"),
    [
        ("my skin is very dry", "dry skin"),
        ("my skin's oily", "oily skin"),
        ("ผิวเราค่อนข้างมัน", "ผิวมัน"),
        ("dry dog food", "dry food"),
    ],
)
def test_a_phrase_that_has_come_apart_means_the_same(parted, whole):
    (concept,) = concepts_in(whole)
    assert concept in concepts_in(parted)
