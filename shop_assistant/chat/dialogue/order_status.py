"""Answering "where is my order?"."""

import re

from django.utils.translation import gettext as _

from catalog.models import Order
from language.words import fold
from memory.facts.rules.utterance import Utterance
from memory.purchases import orders_of
from sales.lookup import TooManyAttempts, find_order
from shop_assistant.chat.dialogue.scene import Scene

EMAIL = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
PHONE = re.compile(r"(?<![\w#-])(?:\+\d{1,3}|0)(?:[ -]?\d){8,10}(?!\d)", re.ASCII)
NUMBER = re.compile(r"#?(?:[a-z]{1,6}-?)?\d{3,}[a-z0-9-]*")


def tell_order_status(scene: Scene) -> bool:
    number, contact = _details_in(scene.said.text)
    if not _asks_where(scene.said) and not _gives_details(scene, number, contact):
        return False
    if scene.conversation.is_group:
        return scene.reply("order", _("Please ask me about orders in a private chat."), final=True)
    scene.state.order_number = number or scene.state.order_number
    return scene.reply("order", _her_own(scene, number) or _look_up(scene, number, contact), final=True)


def _details_in(message: str) -> tuple[str, str]:
    """The order number, and the email address or phone number. Either may be empty."""
    text = fold(message)
    contact = EMAIL.search(text) or PHONE.search(text)
    number = NUMBER.search(text.replace(contact[0], " ") if contact else text)
    return number[0] if number else "", contact[0] if contact else ""


def _asks_where(said: Utterance) -> bool:
    return said.has("my-order") and said.has("where") and not said.has("how", "supposing", "removes", "changes")


def _gives_details(scene: Scene, number: str, contact: str) -> bool:
    if scene.answering == "order":
        return bool(number or contact)
    return bool(number and contact) or ("#" in number and scene.said.has("my-order", "order"))


def _her_own(scene: Scene, number: str) -> str:
    """Orders that are known to be hers need no proof."""
    orders = orders_of(scene.turn.shopper).order_by("-placed_at")
    if number:
        orders = orders.filter(key=Order.key_of(number))
    return "\n".join(map(_status, orders[:2]))


def _look_up(scene: Scene, number: str, contact: str) -> str:
    state = scene.state
    if not contact or not state.order_number:
        state.asked = "order"
        if number:
            return _("And the email or phone number that you ordered with?")
        return _("Please tell me the order number, and the email or phone number that you ordered with.")
    try:
        order = find_order(
            number=state.order_number, contact=contact, shopper=scene.turn.shopper, address=scene.address
        )
    except TooManyAttempts:
        return _("That was too many tries. Please try again later, or ask for our staff.")
    if order is None:
        state.asked = "order"
        return _("I couldn't match that number and contact. Please check both.")
    state.order_number = ""
    return _status(order)


def _status(order: Order) -> str:
    status = _("Order %(number)s: %(status)s.") % {"number": order.number, "status": order.get_status_display()}
    tracking = " ".join(filter(None, [order.tracking_number, order.tracking_url]))
    return f"{status} " + _("Tracking: %(tracking)s") % {"tracking": tracking} if tracking else status
