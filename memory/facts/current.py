"""Which facts hold now."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.utils import timezone

from infrastructure.sql import columns, execute_prepared, from_row
from memory.facts.supersession import replaces
from memory.models import Conversation, Fact, Node, Shopper
from memory.visits import visit_over_before

_CURRENT = f"""
    SELECT {columns(Fact)}, {columns(Node)} FROM memory_fact LEFT JOIN memory_node ON memory_node.id = subject_id
    WHERE memory_fact.shopper_id = $1 AND forgotten_at IS NULL AND NOT awaits_review AND ended_at IS NULL
    AND (expires_at IS NULL OR expires_at > $2)
    AND (($3 AND only_in_id IS NULL) OR only_in_id = $4 OR memory_fact.id = ANY($5))
    ORDER BY last_said_at, memory_fact.id
"""  # noqa: S608


def current_facts(shopper: Shopper, conversation: Conversation | None = None, at: datetime | None = None) -> list[Fact]:
    """Oldest first. Without consent, only what was said in this visit."""
    uses_memory = conversation.uses_memory if conversation else shopper.is_remembered
    despite_pause = _avoidances_of_this_visit(conversation) if conversation and shopper.paused else []
    rows = execute_prepared(
        _CURRENT, shopper.pk, at or timezone.now(), uses_memory, conversation and conversation.pk, despite_pause
    )
    found = [_with_subject(iter(row)) for row in rows]
    if len({fact.only_in_id for fact in found}) < 2:
        return found
    # Facts for this visit only are reconciled apart, so that what is not kept cannot end what is.
    return [
        fact
        for place, fact in enumerate(found)
        if not any(later.only_in_id != fact.only_in_id and replaces(later, fact) for later in found[place + 1 :])
    ]


def _avoidances_of_this_visit(conversation: Conversation) -> list[int]:
    """Pausing halfway through shopping does not drop an allergy that was told in this visit."""
    told = Fact.objects.filter(turn__conversation=conversation.pk, turn__received_at__gte=visit_over_before())
    return list(told.filter(kind=Fact.Kind.AVOIDANCE).values_list("pk", flat=True))


def _with_subject(row: Iterator[Any]) -> Fact:
    fact = from_row(Fact, row)
    if fact.subject_id:
        fact.subject = from_row(Node, row)
    return fact
