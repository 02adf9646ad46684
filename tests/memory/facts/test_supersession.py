import pytest
from django.utils import timezone

from memory.facts.supersession import replaces
from memory.models import Fact


def pair(new, old):
    fields = ("slot", "stance", "value", "scope")
    return [Fact(pk=pk, **dict(zip(fields, text.split(), strict=False))) for pk, text in enumerate([new, old])]


@pytest.mark.parametrize(
    ("new", "old", "is_replaced"),
    [
        ("size-letter is l", "size-letter is m top", True),
        ("size-number is 32 bottom", "size-number is 42 shoes", False),
        ("colour likes red", "colour likes blue", False),
        ("colour only red", "colour likes blue", True),
        ("avoid dislikes red", "colour likes red", True),
        ("avoid dislikes red", "avoid dislikes blue", False),
        ("substance likes peanut", "avoid allergic peanut", False),
        ("avoid retracts peanut", "avoid allergic peanut", True),
        ("avoid retracts egg", "avoid allergic peanut", False),
    ],
)
def test_which_fact_replaces_which(new, old, is_replaced):
    assert replaces(*pair(new, old)) == is_replaced


@pytest.mark.parametrize("difference", [{"subject_id": 1}, {"expires_at": timezone.now()}])
def test_anothers_fact_or_a_passing_one_leaves_the_shoppers_own(difference):
    old = Fact(pk=1, slot="budget", value="900")
    assert replaces(Fact(pk=2, slot="budget", value="500"), old)
    assert not replaces(Fact(pk=2, slot="budget", value="500", **difference), old)
