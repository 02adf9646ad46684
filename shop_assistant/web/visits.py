"""A visitor's conversation: which one the page shows, and all that the page needs to show it."""

import uuid
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from memory.models import Conversation, Shopper, Turn
from sales.cart import Cart, read_cart
from sales.drafts import cart_and_bill
from shop_assistant.chat.answers import Json, history
from shop_assistant.chat.bills.payloads import shopping_json
from shop_assistant.chat.bills.warnings import cart_warnings
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.states import is_handed_off

# After this, what was asked for on the last visit should no longer shape today's answers.
NEW_VISIT_AFTER = timedelta(days=1)


def new_label() -> str:
    return uuid.uuid4().hex


def to_resume(shopper: Shopper, channel: str) -> Conversation | None:
    """The conversation in which staff have just written. Otherwise the latest, if it is recent or still open."""
    conversations = shopper.conversations.filter(channel=channel).order_by("last_received_at")
    if answered := conversations.filter(handoffs__has_unseen_reply=True).first():
        # It becomes the latest, so that the next page shows it too.
        conversations.filter(pk=answered.pk).update(last_received_at=timezone.now())
        return answered
    latest = conversations.last()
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
        **cart_json(shopper, conversation),
    }


def cart_json(shopper: Shopper | None, conversation: Conversation | None) -> Json:
    """A conversation that has not begun has no bill, but the shopper's cart is still there."""
    if shopper is None:
        return {**shopping_json(Cart(), None), "warnings": []}
    cart, bill = cart_and_bill(conversation) if conversation else (read_cart(shopper), None)
    return {**shopping_json(cart, bill), "warnings": cart_warnings(cart, shopper, conversation)}


def news_json(conversation: Conversation | None, after: int | None = None) -> Json:
    """A call for staff concerns the shopper in every conversation, not only the one in which it was made."""
    if conversation is None:
        return {"turns": [], "handoff": ""}
    calls = Handoff.objects.filter(
        Q(closed_at=None) | Q(has_unseen_reply=True),
        conversation__shopper=conversation.shopper_id,
        conversation__channel=conversation.channel,
    )
    unseen = {call.conversation_id for call in calls if call.has_unseen_reply}
    states = {call.conversation_id: call.state for call in calls if call.closed_at is None}
    if conversation.pk in unseen:
        conversation.handoffs.update(has_unseen_reply=False)
    is_held = states.get(conversation.pk) in Handoff.SILENCING
    return {
        "turns": history(conversation, after),
        "handoff": "held" if is_held else "waiting" if states else "",
        "staff_wrote_elsewhere": bool(unseen - {conversation.pk}),
    }
