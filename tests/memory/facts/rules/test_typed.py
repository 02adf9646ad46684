import pytest
from django.utils import timezone

from memory.facts.rules import interpret, restate
from memory.facts.rules.typed import NotAFact
from tests.memory.talking import fact_of, say

pytestmark = pytest.mark.django_db


def proposed(quote, value, stance="likes", kind="preference", subject=""):
    return interpret(
        kind=kind, stance=stance, value=value, scope="", subject=subject, quote=quote, said_at=timezone.now()
    )


def test_a_proposal_is_made_canonical():
    statement = proposed("กุ้งนี่กินไม่ได้จริงๆ", "shrimp", stance="allergic")
    assert (statement.slot, statement.value, statement.sensitive) == ("avoid", "shrimp", True)


@pytest.mark.parametrize(
    ("quote", "value"),
    [("do you have linen?", "linen"), ("I love cotton", "linen"), ("I hate linen", "linen")],
)
def test_a_proposal_that_the_quote_does_not_bear_out_is_dropped(quote, value):
    assert proposed(quote, value) is None


def test_whom_it_is_about_is_read_from_the_quote():
    assert proposed("my sister adores linen", "linen").subject.relation == "sister"


def test_an_edit_keeps_the_slot_and_reads_the_new_value(conversation, shopper):
    say(conversation, "I wear M in tops")
    fact = fact_of(shopper, "m")
    edited = restate(fact, "extra large")
    assert (edited.slot, edited.scope, edited.value) == ("size-letter", "top", "xl")
    with pytest.raises(NotAFact):
        restate(fact, "whatever")
