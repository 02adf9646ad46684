"""All that the webhook does before it answers: store each event once, and wake a worker."""

from django.db import transaction
from django.db.models import Exists

from infrastructure.workers import wake
from language.text import clean
from memory.shoppers import shopper_by_identity
from shop_assistant.channels.line.models import CHANNEL, Chat, Event
from shop_assistant.channels.line.payloads import Incoming, Source, events_in


def receive(body: bytes) -> None:
    received = events_in(body)
    events = [event for incoming in received if (event := _event_of(incoming))]
    with transaction.atomic():
        Event.objects.bulk_create(events, ignore_conflicts=True)
        _note_blocks(received, events)
        for chat_id in {event.chat_id for event in events}:
            wake("shop_assistant.channels.line.tasks.process", chat_id)


def _note_blocks(received: list[Incoming], events: list[Event]) -> None:
    """Events can come late or twice, so it is their own times that decide."""
    for event in events:
        Chat.objects.filter(pk=event.chat_id, blocked_at__lte=event.at).update(blocked_at=None)
    for block in (incoming for incoming in received if incoming.type in ("unfollow", "leave")):
        if address := block.source.group or block.source.user_id:
            later = Event.objects.filter(chat__address=address, at__gt=block.timestamp)
            Chat.objects.filter(~Exists(later), address=address).update(blocked_at=block.timestamp)


def _event_of(incoming: Incoming) -> Event | None:
    if (read := incoming.read()) is None:
        return None
    kind, content = read
    # Most of what is unsent in a group was never stored, and its sender is a stranger.
    chat = _chat_of(incoming.source, only_known=kind == Event.Kind.UNSEND and bool(incoming.source.group))
    if chat is None:
        return None
    return Event(
        id=incoming.webhook_event_id,
        chat=chat,
        kind=kind,
        message_id=incoming.message_id,
        content=clean(content),
        reply_token=incoming.reply_token,
        at=incoming.timestamp,
    )


def _chat_of(source: Source, *, only_known: bool) -> Chat | None:
    # LINE does not name every member of a group. Those it leaves unnamed count as the group itself.
    who, address = source.user_id or source.group, source.group or source.user_id
    known = Chat.objects.filter(shopper__identities__channel=CHANNEL, shopper__identities__key=who, address=address)
    if (chat := known.first()) or only_known or not address:
        return chat
    shopper = shopper_by_identity(CHANNEL, who)
    return Chat.objects.get_or_create(shopper=shopper, address=address, is_group=bool(source.group))[0]
