"""Storing what was said."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from infrastructure.workers import wake
from language.embeddings import Vector
from language.text import clean, detect_language
from memory import extraction, profiles, tasks
from memory.facts.reading import current_facts
from memory.facts.reconcile import reconcile
from memory.facts.rules import extract
from memory.forgetting import unsay
from memory.models import Conversation, Fact, Shopper, Turn
from memory.recall import index_new_turn, index_turns
from memory.visibility import confine, may_carry

# Nothing reads `last_seen_at` more finely, and it spares most turns a write.
LAST_SEEN_PRECISION = timedelta(minutes=1)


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
) -> tuple[Turn, bool]:
    """The turn and whether it is new: a `ref` that the conversation already has gives the turn stored then.

    Whoever passes `reply_to` already holds the shopper's lock, having just decided what to reply.
    """
    if reply_to is None:
        conversation.shopper.lock()
    turn = _build(conversation, role=role, text=text, at=at, ref=ref, name=name)
    if turn.ref and (stored := Turn.objects.filter(conversation=conversation.pk, ref=turn.ref).first()):
        return stored, False
    turn.reply_to = reply_to
    turn.carries = may_carry(turn)
    turn.save(force_insert=True)
    index_new_turn(turn, vector)
    if vector is None:
        transaction.on_commit(tasks.wake_to_embed_replies)
    if reply_to is None:
        _note_activity(conversation, [turn])
    return turn, True


def after_turn(turn: Turn) -> None:
    """Wake a worker for what this turn has made due. If the message is lost, the sweep finds the work."""
    if extraction.is_waiting(turn):
        wake(tasks.extract_facts.name, turn.pk)
    if turn.awaits_summary and profiles.has_just_fallen_due(turn.shopper_id):
        wake(tasks.update_profile.name, turn.shopper_id)


@transaction.atomic
def import_history(conversation: Conversation, turns: Sequence[Mapping[str, Any]]) -> list[Turn]:
    """Store earlier turns, each with `role` and `text` and perhaps `at`, `name` and `ref`. Returns the new ones."""
    shopper = conversation.shopper
    shopper.lock()
    new = _not_yet_stored(conversation, [_build(conversation, **fields) for fields in turns])
    if not new:
        return []
    for turn in new:
        turn.carries = conversation.uses_memory
    Turn.objects.bulk_create(new, batch_size=1000)
    index_turns(new)
    _learn_from(conversation, new)
    _note_activity(conversation, new)
    tasks.wake_after_import(shopper.pk)
    return new


@transaction.atomic
def forget_turn(turn: Turn) -> None:
    """Remove a message as if it had never been sent, with its reply and the facts that rest on it alone."""
    unsay(turn)
    Turn.objects.filter(pk=turn.pk).delete()


def _build(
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


def _not_yet_stored(conversation: Conversation, turns: list[Turn]) -> list[Turn]:
    seen = set(
        conversation.turns.filter(ref__in=[turn.ref for turn in turns if turn.ref]).values_list("ref", flat=True)
    )
    new = []
    for turn in turns:
        if not turn.ref or turn.ref not in seen:
            seen.add(turn.ref)
            new.append(turn)
    return new


def _learn_from(conversation: Conversation, turns: list[Turn]) -> None:
    shopper = conversation.shopper
    known = current_facts(shopper, conversation)
    for turn in turns:
        if turn.role == Turn.Role.USER:
            statements = extract(turn.text, said_at=turn.at, known=known)
            if reconcile(shopper, statements, author=Fact.Author.RULE, said_at=turn.at, turn=turn):
                known = current_facts(shopper, conversation)
    if conversation.uses_memory and (passing := list(conversation.passing_facts.stated().select_related("subject"))):
        confine(shopper, passing)


def _note_activity(conversation: Conversation, turns: list[Turn]) -> None:
    shopper, now = conversation.shopper, turns[-1].received_at
    conversation.last_received_at = now
    conversation.save(update_fields=["last_received_at"])
    hers = [turn for turn in turns if turn.role == Turn.Role.USER]
    if not hers:
        return
    language = detect_language(hers[-1].text, shopper.language)
    if language != shopper.language or now - shopper.last_seen_at > LAST_SEEN_PRECISION:
        shopper.language, shopper.last_seen_at = language, now
        shopper.save(update_fields=["language", "last_seen_at"])
    extraction.queue(hers)
