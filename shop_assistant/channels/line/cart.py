"""The cart's buttons. Choosing a size and a colour keeps no state: each button holds what is chosen so far."""

from django.utils.translation import gettext as _

from catalog.models import Variant
from memory.models import Conversation, Trace
from sales.cart import add_to_cart, read_cart, set_quantity
from shop_assistant.channels.line.conversations import conversation_of
from shop_assistant.channels.line.layout.cart import cart_message
from shop_assistant.channels.line.layout.parts import Json, menu, tap, texts
from shop_assistant.channels.line.models import Chat
from shop_assistant.chat.bills.warnings import cart_warnings
from shop_assistant.chat.bills.wording import stock_news

OPTIONS_AT_ONCE = 12


def add(chat: Chat, values: dict[str, int]) -> list[Json]:
    """`like` is a variant with the choices made for the first `settled` options."""
    if not (variants := _still_possible(values)):
        return texts(_("Sorry, that has sold out."))
    for settled, name in enumerate(sorted(variants[0].options), 1):
        examples = {variant.options.get(name, ""): variant for variant in variants}
        if len(examples) > 1:
            return _ask_which(name, examples, values, settled)
    conversation = conversation_of(chat)
    was_added = add_to_cart(conversation.shopper, variants[0])
    return [*([] if was_added else texts(_("Sorry, we have no more of that in stock."))), *_cart(conversation)]


def remove(chat: Chat, values: dict[str, int]) -> list[Json]:
    conversation = conversation_of(chat)
    if variant := Variant.objects.filter(pk=values.get("variant", 0)).first():
        set_quantity(conversation.shopper, variant, 0)
    return _cart(conversation)


def show(chat: Chat, _values: dict[str, int]) -> list[Json]:
    return _cart(conversation_of(chat))


def _still_possible(values: dict[str, int]) -> list[Variant]:
    product_id = values.get("product", 0)
    variants = Variant.objects.for_sale().filter(product=product_id)
    # The card showed only what suits the shopper: the right size, and nothing to avoid.
    cards = Trace.objects.filter(reply=values.get("reply", 0)).values_list("offers", flat=True).first() or []
    if card := next((card for card in cards if card["product"] == product_id), None):
        variants = variants.filter(pk__in=card["variants"])
    if "like" not in values:
        return list(variants)
    if (like := Variant.objects.filter(pk=values["like"]).first()) is None:
        return []
    chosen = dict(sorted(like.options.items())[: values.get("settled", 0)])
    return list(variants.filter(options__contains=chosen))


def _ask_which(name: str, examples: dict[str, Variant], values: dict[str, int], settled: int) -> list[Json]:
    skip = values.get("skip", 0)
    choices = [
        (value, tap(value, "add", **values | {"like": variant.pk, "settled": settled, "skip": 0}))
        for value, variant in list(examples.items())[skip:]
    ]
    if len(choices) > OPTIONS_AT_ONCE + 1:
        choices[OPTIONS_AT_ONCE:] = [(_("More…"), tap(_("More…"), "add", **values | {"skip": skip + OPTIONS_AT_ONCE}))]
    product = next(iter(examples.values())).product
    question = _("%(product)s: which %(option)s would you like?") % {"product": product.title, "option": name.lower()}
    return [menu(question, choices)]


def _cart(conversation: Conversation) -> list[Json]:
    cart = read_cart(conversation.shopper)
    remarks = texts("\n".join([*stock_news(cart), *cart_warnings(cart, conversation.shopper, conversation)]))
    return [*remarks, *([cart_message(conversation, cart)] if cart.lines else texts(_("Your cart is empty.")))]
