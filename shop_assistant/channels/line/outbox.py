"""Queueing a message for LINE. Call these inside the transaction that makes it true."""

from django.utils import timezone

from infrastructure.workers import wake
from memory.models import Turn
from shop_assistant.channels.line.layout.parts import Json
from shop_assistant.channels.line.models import Chat, Outgoing


def deliver(turn: Turn) -> None:
    """A conversation has no chat once the shopper has unlinked that LINE."""
    if chat := Chat.objects.filter(conversations=turn.conversation_id).first():
        Outgoing.objects.get_or_create(chat=chat, turn=turn)
        _hurry(chat)


def tell(chat: Chat, messages: list[Json]) -> None:
    """Send something that is not kept in the conversation."""
    Outgoing.objects.create(chat=chat, messages=messages)
    _hurry(chat)


def _hurry(chat: Chat) -> None:
    """Messages go in order, so one that waits for a retry is tried now."""
    now = timezone.now()
    chat.outgoing.filter(due_at__gt=now).update(due_at=now)
    wake("shop_assistant.channels.line.tasks.process", chat.pk)
