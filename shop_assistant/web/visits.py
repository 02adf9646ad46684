"""A visitor's conversation: which one her page shows, and all that the page needs to show it."""

import uuid
from datetime import timedelta

from django.utils import timezone

from memory.models import Conversation, Shopper, Turn
from shop_assistant.chat.answers import Json, cart_json, history
from shop_assistant.chat.handoff.states import is_handed_off, is_held

# After this, the wishes of her last visit should no longer shape today's answers.
NEW_VISIT_AFTER = timedelta(days=1)
NO_CART: Json = {"cart": [], "checkout": None}


def new_label() -> str:
    return uuid.uuid4().hex


def to_resume(shopper: Shopper, channel: str) -> Conversation | None:
    """Her latest conversation, unless it is from an earlier visit and nothing in it still waits for her."""
    latest = shopper.conversations.filter(channel=channel).order_by("last_received_at").last()
    if latest is None or timezone.now() - latest.last_received_at < NEW_VISIT_AFTER:
        return latest
    staff_wrote_last = latest.turns.order_by("pk").values_list("role", flat=True).last() == Turn.Role.STAFF
    waits = staff_wrote_last or is_handed_off(latest) or latest.bills.open().exists()
    return latest if waits else None


def state_json(shopper: Shopper | None, conversation: Conversation | None) -> Json:
    return {
        "conversation": conversation.label if conversation else new_label(),
        "asks_consent": shopper is None or shopper.consent_answered_at is None,
        **news_json(conversation),
        **(cart_json(conversation) if conversation else NO_CART),
    }


def news_json(conversation: Conversation | None, after: int | None = None) -> Json:
    if conversation is None:
        return {"turns": [], "handoff": ""}
    handoff = ("held" if is_held(conversation) else "waiting") if is_handed_off(conversation) else ""
    return {"turns": history(conversation, after), "handoff": handoff}
