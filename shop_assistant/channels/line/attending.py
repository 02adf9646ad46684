"""One worker at a time attends to a chat, so that its messages are answered in order and a burst only once."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from shop_assistant.channels.line.handling import handle
from shop_assistant.channels.line.models import Event, Outgoing
from shop_assistant.channels.line.sending import send_due

# A burst is over after this much quiet. It is answered at the latest well before its first reply token lapses.
QUIET = timedelta(seconds=2)
LONGEST_BURST = timedelta(seconds=10)
RETRY_SECONDS = 3.0
LOCK_CLASS = int.from_bytes(b"LINE")
NEVER_IN_A_BURST = (Event.Kind.TAP, Event.Kind.CODE, Event.Kind.UNSEND)


def attend_to(chat_id: int) -> float | None:
    """Do what is due. Returns in how many seconds to come back, if there is more."""
    with _alone(chat_id) as is_alone:
        if not is_alone:
            return None
        events = _unhandled(chat_id)
        has_failed = bool(events) and not _seconds_to_wait(events) and not handle(events)
        retry = send_due(chat_id)
    # Read only now: whoever was woken for these while the lock was held has gone away.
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
def _alone(chat_id: int) -> Iterator[bool]:
    """A lock of the connection: it spans transactions and calls to a model, and goes with a worker that dies."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s, %s)", [LOCK_CLASS, chat_id])
        (is_alone,) = cursor.fetchone()
    try:
        yield is_alone
    finally:
        if is_alone:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s, %s)", [LOCK_CLASS, chat_id])
