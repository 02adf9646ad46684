"""How many facts one shopper may have, so that nobody can make a turn slow."""

from collections.abc import Sequence

from django.db.models import Q

from memory.facts.nodes import drop_unused_nodes
from memory.models import Fact, Shopper

# Current facts, and those that are no longer true. The oldest go first.
MOST_FACTS, MOST_PAST_FACTS = 200, 500
# These are never dropped, so one more is refused.
MOST_AVOIDANCES = 200


def is_full_of_avoidances(facts: Sequence[Fact]) -> bool:
    return sum(fact.is_avoidance and fact.is_current for fact in facts) >= MOST_AVOIDANCES


def drop_excess(shopper: Shopper, facts: Sequence[Fact]) -> list[Fact]:
    """Health details and what a person confirmed go last. Returns what went."""
    ordered = sorted(facts, key=lambda fact: (fact.sensitive or fact.is_confirmed, fact.last_said_at))
    current = [fact for fact in ordered if fact.is_current and not fact.is_avoidance]
    past = [fact for fact in ordered if not fact.is_current]
    if excess := [*current[:-MOST_FACTS], *past[:-MOST_PAST_FACTS]]:
        # Without its fact, a message that is out of date would be recalled as still true.
        outdated = [fact for fact in excess if not fact.is_current or fact.sensitive]
        said = Q(mentions__fact__in=outdated) | Q(reply_to__mentions__fact__in=outdated)
        shopper.turns.filter(said).update(is_remembered=False)
        shopper.facts.filter(pk__in=[fact.pk for fact in excess]).delete()
        drop_unused_nodes(shopper)
    return excess
