"""The cart, with its way to pay."""

from django.utils.translation import gettext as _

from catalog.links import Checkout, line_url
from catalog.models import Shop
from memory.models import Conversation
from sales.cart import Cart
from sales.models import CartLine
from sales.storefront import way_to_check_out
from shop_assistant.channels.line.layout import parts
from shop_assistant.channels.line.layout.parts import GREY, Json, bubble, column, flex, link, row, tap, words
from shop_assistant.channels.line.private_links import checkout_link

# A bubble holds 30 KB.
MAX_LINES = 12


def cart_message(conversation: Conversation, cart: Cart) -> Json:
    shop = Shop.current()
    way, total = way_to_check_out(cart, shop), shop.money(cart.total)
    body = [words(_("Your cart"), weight="bold", size="lg")]
    body += [_line(line, shop, links=bool(way.product_urls)) for line in cart.lines[-MAX_LINES:]]
    if (hidden := len(cart.lines) - MAX_LINES) > 0:
        body.append(words(_("and %(count)d more") % {"count": hidden}, size="sm", color=GREY))
    body += [parts.SEPARATOR, row(words(_("Subtotal"), weight="bold"), words(total, weight="bold", align="end"))]
    if advice := _advice(conversation, way):
        body.append(words(advice, size="xs", color=GREY))
    return flex(f"{_('Your cart')} {total}", bubble(body, [_way_to_pay(conversation, way)]))


def _line(line: CartLine, shop: Shop, *, links: bool) -> Json:
    variant = line.variant
    title = words(f"{line.quantity} × {variant.product.title} {variant}", limit=100, size="sm", flex=3)
    if links and (page := link(_("See details"), line_url(line, shop))):
        title |= {"action": page, "decoration": "underline"}
    price = words(shop.money(variant.current_price * line.quantity), size="sm", align="end")
    remove = tap(_("Remove"), "remove", variant=variant.pk)
    return row(title, column([price, words(_("Remove"), size="xs", color=GREY, align="end", action=remove)]))


def _advice(conversation: Conversation, way: Checkout) -> str:
    if way.product_urls:
        return _("Tap an item to buy it on our website.")
    return _("To order, please write to us in a private chat.") if conversation.is_group and not way.url else ""


def _way_to_pay(conversation: Conversation, way: Checkout) -> Json | None:
    if conversation.is_group:
        return link(_("Check out"), way.url)
    if way.product_urls:
        return None
    return link(_("Check out"), checkout_link(conversation)) if way.url else tap(_("Order now"), "order")
