"""Earlier conversations from another system: stored at once, and read for facts by a worker."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import transaction

from infrastructure.workers import wake
from language.lexicon import scan
from language.reader.meaning import Meaning, Told
from memory.facts.background import Background
from memory.facts.current import current_facts
from memory.facts.learning import learn
from memory.facts.people import people_of
from memory.models import Conversation, Shopper, Turn, UnreadTurn
from memory.recall import index_turns
from memory.turns import build_turn, note_activity
from memory.visibility import confine, may_remember_text
from providers import reading

# A few seconds' work at most. Unless a model is to read it, a short import is read before its request is answered.
SHORT_IMPORT = 20


def import_history(conversation: Conversation, turns: Sequence[Mapping[str, Any]]) -> list[Turn]:
    """Store earlier turns, each with `role` and `text` and perhaps `at`, `name` and `ref`. Returns the new ones."""
    new = _store(conversation, turns)
    unread = sum(turn.role == Turn.Role.USER for turn in new)
    if 0 < unread <= SHORT_IMPORT and not reading.history_reader(conversation.shopper_id):
        _read(conversation, SHORT_IMPORT)
    if new:
        wake("memory.tasks.read_imported_history")
        wake("memory.tasks.embed_turns")
    return new


def pending_count() -> int:
    return UnreadTurn.objects.count()


def read_some() -> bool:
    """Reads a batch of one conversation. Call again until it returns False."""
    first = UnreadTurn.objects.select_related("turn__conversation__shopper").order_by("pk").first()
    if first:
        with suppress(Shopper.DoesNotExist):
            _read(first.turn.conversation, reading.BATCH)
    return first is not None


@transaction.atomic
def _store(conversation: Conversation, turns: Sequence[Mapping[str, Any]]) -> list[Turn]:
    shopper = conversation.shopper
    shopper.lock()
    if not (new := _not_yet_stored(conversation, [build_turn(conversation, **fields) for fields in turns])):
        return []
    unread = [turn for turn in new if turn.role == Turn.Role.USER]
    for turn in new:
        turn.received_at = new[0].received_at
        # Until they are read, any of them may hold a health detail.
        turn.is_remembered = conversation.uses_memory and (shopper.remember_sensitive or not unread)
    note_activity(conversation, new)
    Turn.objects.bulk_create(new, batch_size=1000)
    index_turns(new)
    UnreadTurn.objects.bulk_create([UnreadTurn(turn=turn) for turn in unread], batch_size=1000)
    return new


def _not_yet_stored(conversation: Conversation, turns: list[Turn]) -> list[Turn]:
    refs = [turn.ref for turn in turns if turn.ref]
    seen = set(conversation.turns.filter(ref__in=refs).values_list("ref", flat=True))
    new = []
    for turn in turns:
        if not turn.ref or turn.ref not in seen:
            seen.add(turn.ref)
            new.append(turn)
    return new


def _read(conversation: Conversation, most: int) -> None:
    """No lock is held while the reader works."""
    waiting = UnreadTurn.objects.filter(turn__conversation=conversation).order_by("turn__at", "pk")
    batch = list(waiting.values_list("turn", "turn__text")[:most])
    found = reading.read_history([text for _pk, text in batch], shopper_id=conversation.shopper_id)
    meanings = dict(zip(batch, found, strict=True))
    with transaction.atomic():
        conversation.shopper.lock()
        # Another worker may have read them meanwhile, or the shopper have had some words forgotten.
        again = waiting.filter(turn__in=[pk for pk, _text in meanings]).select_related("turn")
        read = {job.turn: meanings[key] for job in again if (key := (job.pk, job.turn.text)) in meanings}
        UnreadTurn.objects.filter(turn__in=list(read)).delete()
        _learn(conversation, read)
        if read and not waiting.exists():
            wake("memory.tasks.update_profile", conversation.shopper_id)


def _learn(conversation: Conversation, meanings: dict[Turn, Meaning]) -> None:
    shopper, in_focus = conversation.shopper, None
    _share(conversation, list(meanings))
    for turn, meaning in meanings.items():
        turn.conversation, turn.shopper = conversation, shopper
        if meaning.told or meaning.people or meaning.kinds:
            background = Background(current_facts(shopper, conversation, turn.at), in_focus)
            learn(turn, replace(meaning, told=tuple(filter(_needs_no_asking, meaning.told))), background)
            in_focus = [in_focus, *people_of(meaning, background.nodes, in_focus).values()][-1]
    if conversation.uses_memory and (passing := list(conversation.passing_facts.stated().select_related("subject"))):
        confine(shopper, passing)


def _needs_no_asking(told: Told) -> bool:
    """Nobody is there to answer a doubt, and an allergy to a name or a hobby would stay for good."""
    return told.is_sure or any(token.facet == "substance" for token in scan(told.value))


def _share(conversation: Conversation, read: list[Turn]) -> None:
    """Lets other conversations recall the turns that were held back. Replies follow once all their import is read."""
    # A turn that is not to be summarised was said without consent, or that has been withdrawn since.
    held = [turn for turn in read if not turn.is_remembered and turn.awaits_summary is not None]
    if not held or not conversation.uses_memory:
        return
    imports = conversation.turns.filter(received_at__in={turn.received_at for turn in held})
    if not UnreadTurn.objects.filter(turn__in=imports).exists():
        held += imports.exclude(role=Turn.Role.USER)
    shared = [turn for turn in held if may_remember_text(turn.text, conversation.shopper)]
    Turn.objects.filter(pk__in=[turn.pk for turn in shared]).update(is_remembered=True)
    for turn in shared:
        turn.is_remembered = True
