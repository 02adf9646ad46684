"""When a summary is due. Only turns that await one are looked at, and a partial index holds just those."""

from django.db.models import Count, Max, Q, QuerySet

from memory.models import Turn
from memory.visits import idle_before

MESSAGES_PER_SUMMARY = 20


def due_shopper_ids() -> QuerySet[Turn, int]:
    waiting = Turn.objects.filter(awaits_summary=True, shopper__paused=False).values("shopper")
    due = Q(messages__gte=MESSAGES_PER_SUMMARY) | Q(latest__lte=idle_before())
    return (
        waiting.annotate(messages=Count("*"), latest=Max("received_at"))
        .filter(due)
        .order_by("latest")
        .values_list("shopper", flat=True)
    )


def due_turns(waiting: list[Turn]) -> list[Turn]:
    """Whole twenties during a visit, so that summaries fall on the same messages however late the worker is."""
    if waiting and max(turn.received_at for turn in waiting) <= idle_before():
        return waiting
    return waiting[: len(waiting) - len(waiting) % MESSAGES_PER_SUMMARY]
