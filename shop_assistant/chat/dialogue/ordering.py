""" "Where is my order?"."""

import re

from django.utils.translation import gettext as _

from catalog.models import Order
from language.words import fold
from memory.purchases import orders_of
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.orders.lookup import TooManyAttempts, find_order

EMAIL = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
PHONE = re.compile(r"(?<![\w#-])(?:\+\d{1,3}|0)(?:[ -]?\d){8,10}(?!\d)", re.ASCII)
NUMBER = re.compile(r"#?(?:[a-z]{1,6}-?)?\d{3,}[a-z0-9-]*")


def handle(scene: Scene) -> bool:
    said, state = scene.said, scene.state
    text = fold(said.text)
    contact = EMAIL.search(text) or PHONE.search(text)
    number = NUMBER.search(text.replace(contact[0], " ") if contact else text)
    about_order = said.has("my-order", "order")
    how_to = said.has("how", "supposing")
    asks = said.has("my-order") and said.has("where") and not how_to and not said.has("removes", "changes")
    gives_details = (scene.answering == "order" and (contact or number)) or (
        number and (contact or "#" in number[0]) and (about_order or contact)
    )
    if not asks and not gives_details:
        return False
    if scene.conversation.is_group:
        return scene.reply("order", _("Please ask me about orders in a private chat."), final=True)
    state.order_number = number[0] if number else state.order_number
    own = orders_of(scene.turn.shopper).order_by("-placed_at")
    orders = list((own.filter(key=Order.key_of(number[0])) if number else own)[:2])
    if orders:
        return scene.reply("order", "\n".join(map(_status, orders)), final=True)
    if not contact or not state.order_number:
        state.asked = "order"
        missing = _("Please tell me the order number, and the email or phone number that you ordered with.")
        contact_only = _("And the email or phone number that you ordered with?")
        return scene.reply("order", contact_only if number else missing, final=True)
    return _look_up(scene, contact[0])


def _look_up(scene: Scene, contact: str) -> bool:
    state = scene.state
    try:
        order = find_order(
            number=state.order_number, contact=contact, shopper=scene.turn.shopper, address=scene.address
        )
    except TooManyAttempts:
        return scene.reply(
            "order", _("That was too many tries. Please try again later, or ask for our staff."), final=True
        )
    if order is None:
        state.asked = "order"
        return scene.reply("order", _("I couldn't match that number and contact. Please check both."), final=True)
    state.order_number = ""
    return scene.reply("order", _status(order), final=True)


def _status(order: Order) -> str:
    status = _("Order %(number)s: %(status)s.") % {"number": order.number, "status": order.get_status_display()}
    tracking = " ".join(filter(None, [order.tracking_number, order.tracking_url]))
    return f"{status} " + _("Tracking: %(tracking)s") % {"tracking": tracking} if tracking else status
