"""Which parts of a turn stated a fact."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q
from django.utils import timezone

from memory.models import Fact, Mention, Turn


def quotes(turns: Iterable[Turn], which: Q | None = None) -> dict[int, list[str]]:
    by_turn = defaultdict(list)
    for turn_id, quote in Mention.objects.filter(which or Q(), turn__in=list(turns)).values_list("turn", "quote"):
        by_turn[turn_id].append(quote)
    return by_turn


def outdated_quotes(turns: Iterable[Turn]) -> dict[int, list[str]]:
    """A retraction is never current, but it still holds."""
    ended = Q(fact__ended_at__isnull=False) & ~Q(fact__stance=Fact.Stance.RETRACTS)
    return quotes(turns, ended | Q(fact__expires_at__lte=timezone.now()))
