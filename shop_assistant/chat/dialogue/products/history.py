"""Answering "the same as last time" and "the one I looked at last time"."""

from django.utils.translation import gettext as _

from catalog.models import Variant
from catalog.offers import Offer
from catalog.query import Query
from catalog.selection import select
from language.text import listed
from memory.models import Conversation, Trace
from memory.purchases import orders_of
from shop_assistant.chat.dialogue.products import searching
from shop_assistant.chat.dialogue.products.presenting import show
from shop_assistant.chat.dialogue.products.requests import new_request
from shop_assistant.chat.dialogue.scene import Scene

RECENT_REPLIES = 20


def buy_again(scene: Scene) -> bool:
    variants = _last_chosen(scene.conversation)
    if not _show_again(scene, variants, _("You chose this last time")):
        no_order = _("I have no earlier order of yours to go by. What was it?")
        return _show_the_usual(scene) or scene.reply("again", no_order)
    products = listed(str(offer.product) for offer in scene.response.offers)
    return scene.reply("again", _("Last time you chose %(products)s.") % {"products": products})


def show_seen(scene: Scene) -> bool:
    """The last cards of an earlier visit that fit what the message names. Whether there were any."""
    if not scene.conversation.uses_memory:
        return False
    earlier = Trace.objects.filter(reply__conversation__in=_earlier(scene.conversation), reply__is_remembered=True)
    replies = earlier.exclude(offers=[]).order_by("-reply__at").values_list("offers", flat=True)[:RECENT_REPLIES]
    name = next((item.name for item in scene.meaning.items), "")
    named = {offer.product.pk for offer in select(Query(name)).offers} if name else None
    for cards in replies:
        variants = [pk for card in cards if named is None or card["product"] in named for pk in card["variants"]]
        if _show_again(scene, variants, _("You looked at this last time")):
            products = listed(str(offer.product) for offer in scene.response.offers)
            return scene.reply("again", _("Last time you looked at %(products)s.") % {"products": products})
    return False


def _show_the_usual(scene: Scene) -> bool:
    """The usual foundation may be a shade that was told, and never ordered here."""
    request = new_request(scene)
    selection = searching.find(scene, request)
    if is_known := not request.is_sentence and any(test.fact and test.has for test in selection.used):
        searching.answer(scene, request, selection)
    return is_known


def _earlier(conversation: Conversation) -> list[int]:
    others = conversation.shopper.conversations.exclude(pk=conversation.pk).filter(
        is_group=False, turns__is_remembered=True
    )
    return list(dict.fromkeys(others.order_by("-last_received_at").values_list("pk", flat=True)[:1000]))


def _last_chosen(conversation: Conversation) -> list[int]:
    """The variants of the last order, or else of the cart that was left."""
    if not conversation.uses_memory:
        return []
    if order := orders_of(conversation.shopper).order_by("-placed_at").first():
        return [pk for pk in order.lines.values_list("variant", flat=True) if pk]
    return list(conversation.shopper.cart_lines.values_list("variant", flat=True))


def _show_again(scene: Scene, variants: list[int], reason: str) -> bool:
    offers: dict[int, Offer] = {}
    for variant in Variant.objects.for_sale().filter(pk__in=variants).select_related("product"):
        offers.setdefault(variant.product_id, Offer(variant.product, [], [reason])).variants.append(variant)
    if offers:
        show(scene, list(offers.values()))
    return bool(scene.response.offers)
