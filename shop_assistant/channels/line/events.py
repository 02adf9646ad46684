"""Sorting a burst of events into steps. Each step commits its effect together with the note that it is done."""

import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from memory.models import Turn
from memory.turns import forget_turn
from providers.routing import has_provider
from shop_assistant.channels.line import alerts, client, codes, linking, media, postbacks
from shop_assistant.channels.line.conversations import conversation_of, in_chat_language, store
from shop_assistant.channels.line.layout.parts import texts, with_quick_replies
from shop_assistant.channels.line.layout.replies import consent_question
from shop_assistant.channels.line.models import Chat, Event
from shop_assistant.channels.line.outbox import deliver, tell
from shop_assistant.chat import limits
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import say
from shop_assistant.chat.handoff.states import call_staff, is_held
from shop_assistant.chat.turn import answer_stored
from shop_assistant.web.models import Appearance

logger = logging.getLogger(__name__)

Kind = Event.Kind
Step = Callable[[Chat, list[Event]], None]

MAX_ATTEMPTS = 4
ONE_BY_ONE = (Kind.TAP, Kind.CODE)


def handle(events: list[Event]) -> bool:
    """Returns whether all went well. What did not is left for another attempt."""
    for step in _steps(events):
        _stored(step).update(attempts=F("attempts") + 1)
        # Read for each step, as the one before may have merged the shopper.
        if (chat := Chat.objects.select_related("shopper").filter(pk=step[0].chat_id).first()) is None:
            break
        try:
            with in_chat_language(chat):
                _take(chat, step)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Could not handle a LINE event of kind %s.", step[0].kind)
            if step[0].attempts >= MAX_ATTEMPTS:
                _finish(step)
            return False
    return True


def _steps(events: list[Event]) -> list[list[Event]]:
    """Messages of one kind make one step. An unsent message needs none, nor does a sticker beside other things."""
    unsends = Event.objects.filter(chat=events[0].chat_id, kind=Kind.UNSEND)
    unsent = set(unsends.values_list("message_id", flat=True))
    steps: dict[str, list[Event]] = defaultdict(list)
    for event in events:
        if event.kind != Kind.UNSEND and event.message_id in unsent:
            _finish([event])
            continue
        if event.kind == Kind.TEXT and (action := postbacks.typed_action(event.content)):
            event.kind, event.content = Kind.TAP, action
        steps[event.pk if event.kind in ONE_BY_ONE else event.kind].append(event)
    if steps.keys() - {Kind.STICKER, Kind.UNSEND}:
        _finish(steps.pop(Kind.STICKER, []))
    return sorted(steps.values(), key=lambda step: step[0].kind != Kind.UNSEND)


def _take(chat: Chat, step: list[Event]) -> None:
    if step[0].attempts >= MAX_ATTEMPTS:
        act: Step = _leave_to_staff
    elif step[0].kind == Kind.TEXT:
        act = _answer(chat, step)
    else:
        act = STEPS[Kind(step[0].kind)]
    with transaction.atomic():
        # Another worker may have done it, if this one outlasted its claim.
        if not _finish(step):
            return
        try:
            act(chat, step)
        except limits.Refused as refused:
            tell(chat, texts(refused.message))


def _answer(chat: Chat, events: list[Event]) -> Step:
    """Outside a transaction, as a model may take long. It is safe to repeat. Returns what is left to commit."""
    conversation, turns, refusal = conversation_of(chat), [], ""
    for event in events:
        try:
            turns.append(store(conversation, event, _admitted(chat, event)))
        except limits.Refused as refused:
            refusal = refused.message
    if turns:
        if has_provider() and not chat.is_group and not is_held(conversation):
            with suppress(client.Failed):
                client.show_typing(chat.address)
        answer_stored(turns)

    def queue_replies(*_step: object) -> None:
        # More than one only if a crash came between answering some of these and queueing the answer.
        for reply in Turn.objects.filter(reply_to__in=turns).order_by("pk"):
            deliver(reply)
        if refusal:
            tell(chat, texts(refusal))

    return queue_replies


def _admitted(chat: Chat, event: Event) -> str:
    return limits.admit(event.content, ref="", shopper=chat.shopper, address=f"line-{chat.pk}")


def _use_code(chat: Chat, events: list[Event]) -> None:
    code = _admitted(chat, events[0])
    tell(chat, alerts.subscribe(chat, code) if code.startswith(codes.STAFF) else linking.ask_to_link(chat, code))


def _press(chat: Chat, events: list[Event]) -> None:
    _admitted(chat, events[0])
    postbacks.act(chat, events[0].content)


def _unsend(chat: Chat, events: list[Event]) -> None:
    unsent = Turn.objects.filter(conversation__line_chats=chat, ref__in=[event.message_id for event in events])
    for turn in unsent.select_related("shopper"):
        forget_turn(turn)


def _welcome(chat: Chat, _events: list[Event]) -> None:
    if chat.is_group:
        hello = _("Hello! Mention me with @ to ask about our products. I keep nothing else that is said here.")
        tell(chat, texts(hello))
        return
    question, answers = ([], []) if chat.shopper.consent_answered_at else consent_question()
    tell(chat, with_quick_replies([*texts(Appearance.current().greeting), *question], answers))


def _leave_to_staff(chat: Chat, _events: list[Event]) -> None:
    conversation = conversation_of(chat)
    if not is_held(conversation):
        say(
            conversation,
            _("Sorry, I could not read your message.") + " " + call_staff(conversation, reason=Handoff.Reason.FAILURE),
        )


def _stored(events: list[Event]) -> QuerySet[Event]:
    return Event.objects.filter(pk__in=[event.pk for event in events])


def _finish(events: list[Event]) -> int:
    return _stored(events).filter(is_handled=False).update(is_handled=True, content="")


STEPS: dict[Kind, Step] = {
    Kind.CODE: _use_code,
    Kind.TAP: _press,
    Kind.STICKER: media.answer_stickers,
    Kind.PICTURE: media.pass_on_pictures,
    Kind.FILE: media.pass_on_files,
    Kind.UNREADABLE: media.ask_for_words,
    Kind.UNSEND: _unsend,
    Kind.WELCOME: _welcome,
}
