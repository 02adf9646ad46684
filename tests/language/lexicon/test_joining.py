import pytest

from language.lexicon import concepts_in, scan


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


@pytest.mark.parametrize(("in_mind", "concept"), [({"skin-type"}, "dry-skin"), ({"roast"}, ""), ((), "")])
def test_a_bare_modifier_is_a_value_of_the_scale_in_mind(in_mind, concept):
    assert scan("I meant dry", in_mind=in_mind)[-1].concept == concept
