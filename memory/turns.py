"""Storing what was said."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from infrastructure.sql import execute_prepared, fetch_one, select_from
from infrastructure.workers import wake
from language.embeddings import Vector
from language.text import clean, detect_language
from memory.facts.nodes import drop_unused_nodes
from memory.forgetting import unsay
from memory.models import Conversation, Fact, Shopper, Turn
from memory.profiles.schedule import MESSAGES_PER_SUMMARY
from memory.recall import entry_for, wake_embedder
from memory.visibility import may_remember
from memory.visits import visit_over_before

# Nothing reads `last_seen_at` more finely, and it spares most turns a write.
LAST_SEEN_PRECISION = timedelta(minutes=1)
_BY_LABEL = f"{select_from(Conversation)} WHERE shopper_id = $1 AND label = $2"
# Only with its last condition can a plan that is made for any ref use the index.
_BY_REF = f"{select_from(Turn)} WHERE conversation_id = $1 AND ref = $2 AND ref <> ''"
_CONTINUE_VISIT = """
    UPDATE memory_conversation SET last_received_at = $1 WHERE id = $2 AND last_received_at >= $3
    RETURNING EXISTS (SELECT FROM memory_fact WHERE only_in_id = $2)
"""
# Gives the turn's id, and how many of the shopper's earlier messages await a summary.
_INSERT = """
    WITH turn AS (
        INSERT INTO memory_turn (
            shopper_id, conversation_id, role, name, text, ref, reply_to_id, is_remembered, awaits_summary, at,
            received_at
        )
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id
    )
    INSERT INTO memory_turnentry (turn_id, shopper_id, terms, asks, tells_time, stamp, embedding, embedding_model)
    SELECT id, $1, $12, $13, $14, $15, $16, $17 FROM turn
    RETURNING turn_id, (SELECT count(*) FROM memory_turn WHERE shopper_id = $1 AND awaits_summary)
"""


def find_conversation(shopper: Shopper, label: str) -> Conversation | None:
    if conversation := fetch_one(Conversation, _BY_LABEL, shopper.pk, _storable(label)):
        conversation.shopper = shopper
    return conversation


def open_conversation(shopper: Shopper, label: str, *, channel: str, is_group: bool = False) -> Conversation:
    defaults = {"channel": channel, "is_group": is_group}
    return (
        find_conversation(shopper, label)
        or shopper.conversations.get_or_create(label=_storable(label), defaults=defaults)[0]
    )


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
    if turn.ref and (stored := fetch_one(Turn, _BY_REF, conversation.pk, turn.ref)):
        return stored, False
    if reply_to is None:
        has_passing_facts = note_activity(conversation, [turn])
    elif facts is None:
        has_passing_facts = conversation.passing_facts.exists()
    else:
        has_passing_facts = any(fact.only_in_id for fact in facts)
    turn.reply_to = reply_to
    turn.is_remembered = may_remember(turn, has_passing_facts=has_passing_facts)
    turn.pk, awaiting_summary = _insert(turn, vector)
    if vector is None:
        transaction.on_commit(wake_embedder)
    # By its reply a message's facts are stored. For one that gets no reply, the sweep finds the work.
    if reply_to and awaiting_summary and awaiting_summary % MESSAGES_PER_SUMMARY == 0:
        wake("memory.tasks.update_profile", turn.shopper_id)
    return turn, True


def _insert(turn: Turn, vector: Vector | None) -> tuple[int, int]:
    entry = entry_for(turn, vector)
    [(pk, awaiting_summary)] = execute_prepared(
        _INSERT,
        *(turn.shopper_id, turn.conversation_id, str(turn.role), turn.name, turn.text, turn.ref, turn.reply_to_id),
        *(turn.is_remembered, turn.awaits_summary, turn.at, turn.received_at),
        *(entry.terms, entry.asks, entry.tells_time, entry.stamp),
        *(entry.embedding and entry.embedding.to_text(), entry.embedding_model),
    )
    return pk, awaiting_summary


@transaction.atomic
def forget_turn(turn: Turn) -> None:
    """Remove a message as if it had never been sent, with its reply and the facts that came only from it."""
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
