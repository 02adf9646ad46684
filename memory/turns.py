"""Storing what was said."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from infrastructure.sql import execute_prepared
from infrastructure.workers import wake
from language.embeddings import Vector
from language.text import clean, detect_language
from memory import profiles
from memory.facts.nodes import drop_unused_nodes
from memory.forgetting import unsay
from memory.models import Conversation, Fact, Shopper, Turn
from memory.recall import index_new_turn, wake_embedder
from memory.visibility import may_remember
from memory.visits import visit_over_before

# Nothing reads `last_seen_at` more finely, and it spares most turns a write.
LAST_SEEN_PRECISION = timedelta(minutes=1)
# Plain SQL, so that every message takes one query here and not two.
_CONTINUE_VISIT = """
    UPDATE memory_conversation SET last_received_at = $1 WHERE id = $2 AND last_received_at >= $3
    RETURNING EXISTS (SELECT FROM memory_fact WHERE only_in_id = $2)
"""


def open_conversation(shopper: Shopper, label: str, *, channel: str, is_group: bool = False) -> Conversation:
    label, defaults = _storable(label), {"channel": channel, "is_group": is_group}
    conversation = (
        Conversation.objects.filter(shopper=shopper.pk, label=label).first()
        or shopper.conversations.get_or_create(label=label, defaults=defaults)[0]
    )
    conversation.shopper = shopper
    return conversation


@transaction.atomic(savepoint=False)
def store_turn(
    conversation: Conversation,
    *,
    role: str,
    text: str,
    at: datetime | None = None,
    ref: str = "",
    name: str = "",
    reply_to: Turn | None = None,
    vector: Vector | None = None,
    facts: Sequence[Fact] | None = None,
) -> tuple[Turn, bool]:
    """The turn and whether it is new: a `ref` that the conversation already has gives the turn stored then.

    Whoever passes `reply_to` already holds the shopper's lock, having just decided what to reply.
    Passing the `facts` that the reply was written with saves a query.
    """
    if reply_to is None:
        conversation.shopper.lock()
    turn = build_turn(conversation, role=role, text=text, at=at, ref=ref, name=name)
    if turn.ref and (stored := Turn.objects.filter(conversation=conversation.pk, ref=turn.ref).first()):
        return stored, False
    if reply_to is None:
        has_passing_facts = note_activity(conversation, [turn])
    elif facts is None:
        has_passing_facts = conversation.passing_facts.exists()
    else:
        has_passing_facts = any(fact.only_in_id for fact in facts)
    turn.reply_to = reply_to
    turn.is_remembered = may_remember(turn, has_passing_facts=has_passing_facts)
    turn.save(force_insert=True)
    index_new_turn(turn, vector)
    if vector is None:
        transaction.on_commit(wake_embedder)
    return turn, True


def after_turn(turn: Turn) -> None:
    """Wake a worker for what this turn has made due. If the message is lost, the sweep finds the work."""
    if turn.awaits_summary and profiles.has_just_fallen_due(turn.shopper_id):
        wake("memory.tasks.update_profile", turn.shopper_id)


@transaction.atomic
def forget_turn(turn: Turn) -> None:
    """Remove a message as if it had never been sent, with its reply and the facts that rest on it alone."""
    unsay(turn)
    Turn.objects.filter(pk=turn.pk).delete()


def build_turn(
    conversation: Conversation, *, role: str, text: str, at: datetime | None = None, ref: str = "", name: str = ""
) -> Turn:
    now = timezone.now()
    return Turn(
        shopper=conversation.shopper,
        conversation=conversation,
        role=role,
        text=clean(text),
        name=clean(name),
        ref=_storable(ref),
        at=at or now,
        received_at=now,
        awaits_summary=True if role == Turn.Role.USER and conversation.uses_memory else None,
    )


def _storable(key: str) -> str:
    """A key is not cleaned as text is: two long numeric ids would be masked into one."""
    return key.replace("\0", "").encode(errors="replace").decode()


def note_activity(conversation: Conversation, turns: list[Turn]) -> bool:
    """Call it under the shopper's lock. Returns whether the conversation has facts for this visit only."""
    shopper, now = conversation.shopper, turns[-1].received_at
    conversation.last_received_at = now
    if not (same_visit := execute_prepared(_CONTINUE_VISIT, now, conversation.pk, visit_over_before())):
        conversation.passing_facts.all().delete()
        drop_unused_nodes(shopper)
        conversation.save(update_fields=["last_received_at"])
    if own := [turn for turn in turns if turn.role == Turn.Role.USER]:
        language = detect_language(own[-1].text, shopper.language)
        if language != shopper.language or now - shopper.last_seen_at > LAST_SEEN_PRECISION:
            shopper.language, shopper.last_seen_at = language, now
            shopper.save(update_fields=["language", "last_seen_at"])
    return same_visit == [(True,)]
