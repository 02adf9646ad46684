"""One turn, from a shopper's message to its answer. Every channel comes through here.

A message is committed together with the note that it is owed a reply. Acting on it (facts, cart) is committed
together with its reply. So after a crash at any point, a retry or the sweep finishes the turn and doubles nothing.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q
from django.utils import timezone, translation

from infrastructure.sql import execute_prepared
from infrastructure.turn_cache import turn_cache
from language.reader.meaning import Act, Meaning
from language.text import clean, detect_language
from memory.facts.current import current_facts
from memory.models import Conversation, Fact, Shopper, Turn
from memory.turns import store_turn
from providers import timeouts
from providers.models import Provider
from providers.routing import has_provider, providers_in_use, route
from shop_assistant.chat import bursts, limits, recording
from shop_assistant.chat.answers import Answer
from shop_assistant.chat.dialogue.dispatch import respond
from shop_assistant.chat.dialogue.remembering.learning import learn_silently
from shop_assistant.chat.dialogue.response import Response
from shop_assistant.chat.draft import Draft, Stopwatch
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.states import call_staff, is_handed_off, open_handoff
from shop_assistant.chat.models import Unanswered
from shop_assistant.chat.reading import meaning_of, read_by_model, start_reading
from shop_assistant.chat.writing import choosing, claims
from shop_assistant.chat.writing.writer import Writer

logger = logging.getLogger(__name__)

# Longer than a living process takes to act on a message, once it is read.
ACTING_SECONDS = 16
ERASED = (Shopper.DoesNotExist, Conversation.DoesNotExist)
# Its commit does not wait for the disk. Nothing is acknowledged before the next one, whose wait covers both.
_OWE_REPLY = """
    INSERT INTO chat_unanswered (turn_id, page_product, since) VALUES ($1, $2, $3)
    RETURNING set_config('synchronous_commit', 'off', true)
"""
# The state of the open handoff, and whether this process is the one to answer.
_TAKE_UP = """
    WITH handoff AS (SELECT state FROM handoff_handoff WHERE conversation_id = $1 AND closed_at IS NULL),
    taken AS (
        DELETE FROM chat_unanswered
        WHERE turn_id = $2 AND composed IS NULL AND NOT EXISTS (SELECT FROM handoff WHERE state = ANY($3))
        RETURNING turn_id
    )
    SELECT (SELECT state FROM handoff), EXISTS (SELECT FROM taken)
"""


@dataclass(frozen=True)
class Message:
    conversation: Conversation
    text: str
    at: datetime | None = None
    ref: str = ""
    page_product: str = ""
    address: str = ""
    # For sample conversations, which should cost the shop nothing.
    composer_only: bool = False
    # For a button or a form, whose meaning is known without reading.
    meaning: Meaning | None = None


def answer(message: Message) -> Answer:
    return _finished(begin(message))


@turn_cache()
def begin(message: Message) -> Draft:
    """Store the message and act on it. Raises `limits.Refused` instead of storing it."""
    watch, conversation = Stopwatch(), message.conversation
    text = limits.admit(message.text, ref=message.ref, shopper=conversation.shopper, address=message.address)
    started = None if message.meaning else start_reading(text, conversation)
    with watch.step("store"):
        turn, is_new = _store(message, text)
    draft = Draft(turn, message.address, watch, page_product=message.page_product)
    with watch.step("read"):
        by_model = _read_by_model(draft, [turn] if is_new and not (message.meaning or message.composer_only) else [])

    def read() -> Meaning:
        with watch.step("read"):
            # A `ref` that is sent again may come with another text.
            return message.meaning or meaning_of(turn, by_model.get(turn), started if turn.text == text else None)

    def act() -> Response:
        return _respond(turn, read, page_product=message.page_product, address=message.address)

    draft.meanings = {turn: read() if by_model else message.meaning}
    try:
        return _act(draft, partial(_final, act) if message.composer_only else act)
    except ERASED:
        return replace(draft, answer=Answer.silent(conversation))


def answer_stored(turns: Sequence[Turn]) -> Answer:
    """One reply to a burst of stored messages, oldest first. Asking again gives the same reply."""
    last = turns[-1]
    for turn in turns:
        turn.conversation, turn.shopper = last.conversation, last.conversation.shopper
    draft = Draft(last)
    with draft.watch.step("read"):
        by_model = _read_by_model(draft, _not_acted_on(turns) if has_provider() else [])
    with turn_cache(), transaction.atomic():
        last.conversation.lock()
        if fresh := _not_acted_on(turns):
            Unanswered.objects.get_or_create(turn=last)
        draft.meanings = dict.fromkeys(fresh)
        responses = (_respond(each, partial(meaning_of, each, by_model.get(each))) for each in fresh)
        _act(draft, lambda: bursts.merge(list(responses), last.conversation))
    return _finished(draft)


def finish(draft: Draft) -> Iterator[str | None]:
    """The reply's text as it is written, None meaning "start again". Once exhausted, `draft.answer` is set."""
    shown = ""
    if draft.answer is None:
        writer = Writer(draft)
        try:
            with draft.watch.step("model"), _logging_failure(draft.turn):
                yield from writer.write()
            draft.answer = _record_written(draft, writer)
        except ERASED:
            draft.answer = Answer.silent(draft.turn.conversation)
        shown = writer.shown
    if not draft.answer.reply.startswith(shown):
        shown = ""
        yield None
    if rest := draft.answer.reply.removeprefix(shown):
        yield rest


def answer_abandoned() -> None:
    """Reply to messages whose process died. The shopper finds the reply when the page next asks."""
    now, reading = timezone.now(), timeouts.for_reading() if has_provider() else 0
    abandoned = Unanswered.objects.filter(
        Q(composed__isnull=True, since__lt=now - timedelta(seconds=reading + ACTING_SECONDS))
        | Q(composed__isnull=False, since__lt=now - timeouts.claim())
    )
    for owed in abandoned.select_related("turn__conversation__shopper").order_by("pk"):
        turn = owed.turn
        turn.shopper = turn.conversation.shopper
        try:
            # This reply is late already, and waiting on a model would hold up the rest.
            act = partial(_respond, turn, partial(meaning_of, turn), page_product=owed.page_product)
            _act(Draft(turn), partial(_final, act))
        except ERASED:
            logger.info("Turn %s was erased before it was answered.", turn.pk)


@transaction.atomic
def _store(message: Message, text: str) -> tuple[Turn, bool]:
    conversation = message.conversation
    turn, is_new = store_turn(conversation, role=Turn.Role.USER, text=text, at=message.at, ref=message.ref)
    if is_new:
        execute_prepared(_OWE_REPLY, turn.pk, clean(message.page_product), timezone.now())
    turn.conversation, turn.shopper = conversation, conversation.shopper
    return turn, is_new


def _read_by_model(draft: Draft, turns: Sequence[Turn]) -> dict[Turn, Meaning]:
    with _logging_failure(draft.turn):
        return read_by_model(draft, turns) if turns else {}
    return {}


def _respond(turn: Turn, read: Callable[[], Meaning], **place: str) -> Response:
    """The facts are loaded first, while the network may still be reading."""
    facts = current_facts(turn.shopper, turn.conversation, turn.at)
    return respond(turn, read(), facts, **place)


def _finished(draft: Draft) -> Answer:
    for _text in finish(draft):
        pass
    assert draft.answer is not None
    return draft.answer


def _not_acted_on(turns: Sequence[Turn]) -> Sequence[Turn]:
    answered = Turn.objects.filter(reply_to__in=turns).values_list("reply_to", flat=True)
    being_answered = Unanswered.objects.filter(turn__in=turns, composed__isnull=False).values_list("turn", flat=True)
    done = {*answered, *being_answered}
    return turns[max((place for place, turn in enumerate(turns, 1) if turn.pk in done), default=0) :]


def _act(draft: Draft, act: Callable[[], Response]) -> Draft:
    has_acted = False
    with _logging_failure(draft.turn):
        _act_once(draft, act)
        has_acted = True
    if not has_acted:
        _act_once(draft, partial(_apology, draft.turn))
    return draft


@contextmanager
def _logging_failure(turn: Turn) -> Iterator[None]:
    """A fault in the code must leave no one waiting. With the database away, a retry or the sweep does better."""
    try:
        yield
    except (OperationalError, InterfaceError, *ERASED):
        raise
    except Exception:
        logger.exception("Could not answer turn %s as usual.", turn.pk)


@transaction.atomic
def _act_once(draft: Draft, act: Callable[[], Response]) -> None:
    turn, conversation = draft.turn, draft.turn.conversation
    conversation.lock()
    [(handoff, is_taken)] = execute_prepared(_TAKE_UP, conversation.pk, turn.pk, list(map(str, Handoff.SILENCING)))
    if is_taken:
        draft.response = _with_staff_called(act(), conversation, draft.address)
        _reply_or_set_aside(draft, is_handed_off(conversation) if draft.response.calls_staff else bool(handoff))
        return
    owed, is_held = Unanswered.objects.filter(turn=turn), handoff in Handoff.SILENCING
    composed = owed.values_list("composed", flat=True).first()
    if owed.delete()[0] and is_held and not composed:
        for each, meaning in (draft.meanings or {turn: None}).items():
            learn_silently(each, meaning or meaning_of(each))
    if composed and not is_held:
        recording.record_set_aside(turn, composed)
    draft.answer = Answer.stored(turn)


def _reply_or_set_aside(draft: Draft, handoff: bool) -> None:
    if providers := _providers_for(draft):
        draft.providers = route(providers, draft.turn.shopper_id)
        draft.state = draft.turn.conversation.state
        recording.set_aside(draft)
    else:
        draft.answer = recording.record(draft, draft.response.text, recording.trace_of(draft), handoff=handoff)


def _providers_for(draft: Draft) -> list[Provider]:
    """None for a question that may be about an allergy: to "is it safe?" even a bare "yes" would be a promise."""
    response = draft.response
    if response.final or response.shows_cart or not response.text or not (providers := providers_in_use()):
        return []
    speaks_of_one = claims.says("allergy", claims.plain(draft.turn.text)) and not response.candidates
    has_one = any(fact.stance == Fact.Stance.ALLERGIC for fact in response.facts)
    return [] if speaks_of_one or (has_one and Act.DETAIL in response.meaning.acts) else providers


@transaction.atomic
def _record_written(draft: Draft, writer: Writer) -> Answer:
    conversation = draft.turn.conversation
    conversation.lock()
    handoff = open_handoff(conversation)
    if Unanswered.objects.filter(turn=draft.turn).delete()[0] and not (handoff and handoff.state in Handoff.SILENCING):
        if writer.choice:
            with translation.override(draft.response.language):
                choosing.apply(writer.choice, draft)
        text = recording.leave_out_forgotten(draft, writer.text)
        return recording.record(draft, text, writer.trace(), handoff=bool(handoff))
    return Answer.stored(draft.turn)


def _with_staff_called(response: Response, conversation: Conversation, address: str) -> Response:
    if response.calls_staff:
        with translation.override(response.language):
            response.notices.append(call_staff(conversation, reason=response.calls_staff, address=address))
        response.final = True
    return response


def _final(act: Callable[[], Response]) -> Response:
    return replace(act(), final=True)


def _apology(turn: Turn) -> Response:
    language = detect_language(turn.text, turn.shopper.language or "en")
    return Response(language=language, intent="error", text=recording.apology(language), final=True, unanswered=True)
