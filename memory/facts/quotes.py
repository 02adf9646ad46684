"""The text of turns without the parts that stated facts, by turn id."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q
from django.utils import timezone

from memory.facts.matching import FactMatcher
from memory.models import Fact, Mention, Turn
from memory.redaction import redact, spans_of


def without_statements(turns: Sequence[Turn]) -> dict[int, str]:
    return _without(turns, Q())


def without_outdated(turns: Sequence[Turn]) -> dict[int, str]:
    # A retraction is never current, but it still holds.
    ended = Q(fact__ended_at__isnull=False) & ~Q(fact__stance=Fact.Stance.RETRACTS)
    return _without(turns, ended | Q(fact__expires_at__lte=timezone.now()))


def _without(turns: Sequence[Turn], which: Q) -> dict[int, str]:
    said_in = [turn.reply_to_id or turn.pk for turn in turns]
    mentions = defaultdict(list)
    for mention in Mention.objects.filter(which, turn__in=said_in).select_related("fact__subject"):
        mentions[mention.turn_id].append(mention)

    texts = {}
    for turn in turns:
        spans = [span for mention in mentions[turn.pk] for span in spans_of(mention.quote, turn.text)]
        if acknowledged := mentions[turn.reply_to_id or 0]:
            spans += FactMatcher.of(mention.fact for mention in acknowledged).spans_in(turn.text)
        texts[turn.pk] = redact(turn.text, spans)
    return texts
