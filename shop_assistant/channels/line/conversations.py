"""A chat on LINE never ends, so it is cut into conversations as the web's visits are."""

from django.db import transaction
from django.utils import timezone, translation

from catalog.models import Shop
from language.embeddings import embed_query_or_none
from memory.models import Conversation, Turn
from memory.turns import open_conversation, store_turn
from shop_assistant.channels.line.models import CHANNEL, Chat, Event
from shop_assistant.chat.handoff.staff import in_shoppers_language
from shop_assistant.chat.handoff.states import is_handed_off
from shop_assistant.web.visits import NEW_VISIT_AFTER, new_label


@transaction.atomic
def conversation_of(chat: Chat) -> Conversation:
    """The one still going, or a new one. A chat that staff have goes on however long."""
    latest = _latest(chat)
    if latest and (timezone.now() - latest.last_received_at < NEW_VISIT_AFTER or is_handed_off(latest)):
        return latest
    conversation = open_conversation(chat.shopper, new_label(), channel=CHANNEL, is_group=chat.is_group)
    chat.conversations.add(conversation)
    return conversation


def store(conversation: Conversation, event: Event, text: str) -> Turn:
    """Under LINE's id for the message, which an unsend names."""
    vector = embed_query_or_none(text) if event.kind == Event.Kind.TEXT else None
    ref = event.message_id or event.pk
    return store_turn(conversation, role=Turn.Role.USER, text=text, at=event.at, ref=ref, vector=vector)[0]


def in_chat_language(chat: Chat) -> translation.override:
    """Until the shopper has written anything, a shop that sells in baht speaks Thai."""
    if not chat.shopper.language:
        return translation.override("th" if Shop.current().currency == "THB" else "en")
    latest = _latest(chat)
    return in_shoppers_language(latest) if latest else translation.override(chat.shopper.language)


def _latest(chat: Chat) -> Conversation | None:
    if latest := chat.conversations.order_by("last_received_at").last():
        latest.shopper = chat.shopper
    return latest
