"""Everything that "What we remember" lists about a shopper."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from memory.facts.wording import describe
from memory.forms import FactForm
from memory.models import Fact, Shopper


@dataclass(frozen=True)
class Entry:
    fact: Fact
    text: str
    # When it stopped being true, if it has.
    until: datetime | None

    @property
    def form(self) -> FactForm:
        return FactForm(self.fact)


def entries(shopper: Shopper) -> list[Entry]:
    """Newest first. Not `current_facts`, which hides a paused shopper's facts: shoppers may always see their own."""
    facts = shopper.facts.stated().in_force().exclude(stance=Fact.Stance.RETRACTS).select_related("subject")
    now = timezone.now()
    return [Entry(fact, describe(fact), _until(fact, now)) for fact in facts.order_by("-valid_from", "-pk")]


def _until(fact: Fact, now: datetime) -> datetime | None:
    expired_at = fact.expires_at if fact.expires_at and fact.expires_at <= now else None
    return min(filter(None, [fact.ended_at, expired_at]), default=None)
