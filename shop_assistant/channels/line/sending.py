"""Sending a chat's messages in order: as a free reply while a token is fresh, and otherwise as a paid push."""

import logging
from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from shop_assistant.channels.line import client
from shop_assistant.channels.line.layout.parts import Json
from shop_assistant.channels.line.layout.replies import messages_of, plain_messages_of
from shop_assistant.channels.line.models import Account, Outgoing, Undelivered
from shop_assistant.chat.handoff.alerts import alert_staff

logger = logging.getLogger(__name__)

# LINE promises a minute. Trying costs nothing, so an older token is tried too, and LINE says if it has lapsed.
TOKEN_SURE_FOR = timedelta(minutes=1)
TOKEN_TRIED_FOR = timedelta(minutes=2)
FIRST_RETRY = timedelta(seconds=2)
LONGEST_RETRY = timedelta(minutes=5)
# Beyond this the sweep comes first.
LONGEST_COUNTDOWN = timedelta(seconds=30)
# Well within the day for which LINE knows a retry key.
GIVE_UP_AFTER = timedelta(hours=6)


def send_due(chat_id: int) -> float | None:
    """Returns the seconds until a retry, if one is soon. Call it under the chat's claim."""
    queue = Outgoing.objects.filter(chat=chat_id)
    while first := queue.select_related("chat", "turn__trace", "turn__conversation__shopper").order_by("pk").first():
        if first.due_at > timezone.now():
            queue.update(due_at=first.due_at)
            break
        # Booked before the attempt, so that neither a crash nor a fault in the code makes it spin.
        wait = min(FIRST_RETRY * 2 ** min(first.attempts, 10), LONGEST_RETRY)
        queue.update(due_at=timezone.now() + wait)
        _note(first, attempts=first.attempts + 1)
        if not _settle(first):
            return wait.total_seconds() if wait < LONGEST_COUNTDOWN else None
        queue.filter(pk=first.pk).delete()
        queue.update(due_at=timezone.now())
    return None


def _settle(outgoing: Outgoing) -> bool:
    """Whether it is finished with: sent, or given up."""
    if outgoing.chat.blocked_at:
        _report(outgoing, Account.Problem.BLOCKED)
        return True
    try:
        _send(outgoing)
    except client.Failed as failure:
        logger.warning("A LINE message failed with status %s.", failure.status)
        Account.note(failure.problem)
        if failure.may_pass and timezone.now() - outgoing.created_at < GIVE_UP_AFTER:
            return False
        _report(outgoing, failure.problem)
    else:
        Account.note_success(was_paid=outgoing.was_pushed)
    return True


def _send(outgoing: Outgoing) -> None:
    if (turn := outgoing.turn) is None:
        _send_as(outgoing, outgoing.messages)
        return
    try:
        messages = messages_of(turn)
    except Exception:
        logger.exception("Could not lay out turn %s for LINE.", turn.pk)
        messages = plain_messages_of(turn)
    try:
        _send_as(outgoing, messages)
    except client.Failed as failure:
        if failure.status != HTTPStatus.BAD_REQUEST or hasattr(turn, "picture"):
            raise
        # LINE refuses all of it over one link or picture. The words should still arrive.
        Account.note(failure.problem)
        _send_as(outgoing, plain_messages_of(turn))


def _send_as(outgoing: Outgoing, messages: list[Json]) -> None:
    # A push that got no answer may have arrived, and only its retry key keeps it from arriving twice.
    if messages and (outgoing.was_pushed or not _reply(outgoing, messages)):
        _note(outgoing, was_pushed=True)
        client.push(outgoing.chat.address, messages, retry_key=outgoing.retry_key)


def _reply(outgoing: Outgoing, messages: list[Json]) -> bool:
    if sure_until := outgoing.token_sure_until:
        # If it is refused within its minute, the attempt that got no answer has used it.
        may_be_used = outgoing.is_in_doubt and timezone.now() < sure_until
        if _try_token(outgoing, messages) or may_be_used:
            return True
    while _take_token(outgoing):
        if _try_token(outgoing, messages):
            return True
    return False


def _try_token(outgoing: Outgoing, messages: list[Json]) -> bool:
    was_in_doubt = outgoing.is_in_doubt
    _note(outgoing, is_in_doubt=True)
    try:
        client.reply(outgoing.reply_token, messages)
    except client.Failed as failure:
        if not failure.is_about_reply_token:
            _note(outgoing, is_in_doubt=was_in_doubt or not failure.is_refusal)
            raise
        _note(outgoing, reply_token="", token_sure_until=None, is_in_doubt=False)
        return False
    return True


@transaction.atomic
def _take_token(outgoing: Outgoing) -> bool:
    """The oldest, as it expires first. An event that is yet to be handled keeps its own."""
    events = outgoing.chat.events
    spare = events.filter(is_handled=True, received_at__gt=timezone.now() - TOKEN_TRIED_FOR).exclude(reply_token="")
    if event := spare.order_by("received_at").first():
        _note(outgoing, reply_token=event.reply_token, token_sure_until=event.at + TOKEN_SURE_FOR)
        events.filter(pk=event.pk).update(reply_token="")
    return event is not None


def _note(outgoing: Outgoing, **fields: object) -> None:
    """Not `save`, which would fail if the shopper has been erased meanwhile."""
    Outgoing.objects.filter(pk=outgoing.pk).update(**fields)
    vars(outgoing).update(fields)


def _report(outgoing: Outgoing, problem: Account.Problem) -> None:
    if outgoing.turn:
        Undelivered.objects.get_or_create(turn=outgoing.turn, defaults={"problem": problem})
        subject = format_lazy(_("A message did not reach a customer on LINE. {problem}"), problem=problem.label)
        alert_staff(subject, reverse("console:chat", args=[outgoing.turn.conversation_id]))
