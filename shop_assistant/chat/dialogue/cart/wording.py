"""Telling her what is in the cart, and how to pay for it."""

from django.utils.translation import gettext as _

from catalog.links import checkout
from catalog.models import Variant
from sales.cart import read_cart
from sales.models import CartLine
from shop_assistant.chat.dialogue.scene import Scene, listed


def show_cart(scene: Scene, news: str = "") -> bool:
    """With no news of a change, the reply lists the contents."""
    cart = read_cart(scene.conversation.shopper)
    scene.response.shows_cart = True
    gone = [_("%(item)s has sold out.") % {"item": item_name(line.variant)} for line in cart.dropped]
    if not cart.lines:
        return scene.reply("cart", news, *gone, _("Your cart is empty."), final=True)
    total = _("Your total is %(total)s.") % {"total": scene.shop.money(cart.total)}
    return scene.reply("cart", news or _contents(cart.lines), *gone, total, _how_to_pay(scene, cart.lines), final=True)


def item_name(variant: Variant) -> str:
    return f"{variant.product} ({variant})" if variant.options else str(variant.product)


def only_left(variant: Variant, count: int) -> str:
    details = {"count": count, "item": item_name(variant)}
    return _("We have only %(count)s of %(item)s, and they are in your cart.") % details


def _contents(lines: list[CartLine]) -> str:
    items = listed(f"{line.quantity} × {item_name(line.variant)}" for line in lines)
    return _("In your cart: %(items)s.") % {"items": items}


def _how_to_pay(scene: Scene, lines: list[CartLine]) -> str:
    if not scene.said.has("checkout"):
        return ""
    way = checkout(lines, scene.shop)
    scene.response.asks_order_details = way.needs_order_request
    if way.needs_order_request:
        return _("Please fill in your delivery details, and our staff will confirm the order.")
    return _("You can pay here: %(link)s") % {"link": " ".join([way.url] if way.url else way.product_urls)}
