"""Answering "the same as last time"."""

from django.utils.translation import gettext as _

from catalog.models import Variant
from catalog.selection import select
from memory.models import Conversation, Fact
from memory.purchases import orders_of
from shop_assistant.chat.dialogue.products.presenting import present
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.asked import wish_for


def buy_again(scene: Scene) -> bool:
    said = scene.said
    if not said.has("again") or said.has("forget", "changes"):
        return False
    if variants := _last_chosen(scene.conversation):
        return _offer_again(scene, variants)
    if said.of_facet("kind"):
        return False
    return scene.reply("again", _("I have no earlier order of yours to go by. What was it?"))


def _last_chosen(conversation: Conversation) -> list[int]:
    """The variants of her last order, or else of the last cart that she left."""
    if not conversation.uses_memory:
        return []
    if order := orders_of(conversation.shopper).order_by("-placed_at").first():
        return [pk for pk in order.lines.values_list("variant", flat=True) if pk]
    return list(conversation.shopper.cart_lines.values_list("variant", flat=True))


def _offer_again(scene: Scene, variants: list[int]) -> bool:
    avoidances = [fact for fact in scene.facts if fact.kind == Fact.Kind.AVOIDANCE]
    wish = wish_for(Ask(), avoidances, scene.shop, scene.said.vocabulary)
    wish.among = list(Variant.objects.filter(pk__in=variants).values_list("product", flat=True))
    selection = select(wish)
    for offer in selection.offers:
        offer.variants = [variant for variant in offer.variants if variant.pk in variants] or offer.variants
        offer.reasons = [_("You chose this last time")]
    present(scene, Ask(), selection)
    if not selection.offers:
        return True
    products = listed(str(offer.product) for offer in selection.offers)
    return scene.reply("again", _("Last time you chose %(products)s.") % {"products": products})
