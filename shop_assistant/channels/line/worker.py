"""One worker at a time has a chat, so that its messages are answered in order and a burst only once."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from infrastructure.lending import lendable
from providers import timeouts
from shop_assistant.channels.line.events import handle
from shop_assistant.channels.line.models import Chat, Event, Outgoing
from shop_assistant.channels.line.sending import send_due

# A burst is over after this much quiet. It is answered at the latest well before its first reply token expires.
QUIET = timedelta(seconds=2)
LONGEST_BURST = timedelta(seconds=10)
RETRY_SECONDS = 3.0
NEVER_IN_A_BURST = (Event.Kind.TAP, Event.Kind.CODE, Event.Kind.UNSEND)


@lendable  # The web server already holds all that a turn needs.
def process_chat(chat_id: int) -> float | None:
    """Do what is due. Returns in how many seconds to come back, if there is more."""
    with _claim(chat_id) as is_claimed:
        if not is_claimed:
            return None
        events = _unhandled(chat_id)
        has_failed = bool(events) and not _seconds_to_wait(events) and not handle(events)
        retry = send_due(chat_id)
    # Read only now: whoever was woken for these during the claim has gone away.
    if events := _unhandled(chat_id):
        return RETRY_SECONDS if has_failed else _seconds_to_wait(events)
    return 0 if Outgoing.objects.filter(chat=chat_id, due_at__lte=timezone.now()).exists() else retry


def _unhandled(chat_id: int) -> list[Event]:
    """In the order they happened, which a redelivery can upset."""
    return list(Event.objects.filter(chat=chat_id, is_handled=False).order_by("at", "received_at"))


def _seconds_to_wait(events: list[Event]) -> float:
    if not (arrivals := [event.received_at for event in events if event.kind not in NEVER_IN_A_BURST]):
        return 0
    over_at = min(max(arrivals) + QUIET, min(arrivals) + LONGEST_BURST)
    return max(0, (over_at - timezone.now()).total_seconds())


@contextmanager
def _claim(chat_id: int) -> Iterator[bool]:
    """A row, not a database lock: the connection goes back to the pool while a model is called."""
    chat, now = Chat.objects.filter(pk=chat_id), timezone.now()
    until = now + timedelta(seconds=timeouts.for_reading()) + timeouts.claim()
    is_claimed = bool(chat.filter(Q(claimed_until=None) | Q(claimed_until__lt=now)).update(claimed_until=until))
    try:
        yield is_claimed
    finally:
        if is_claimed:
            chat.filter(claimed_until=until).update(claimed_until=None)
