"""Questions about products already on the table: comparing them, what they are made of, and buying again."""

from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.offers import Offer
from catalog.selection import select
from language.lexicon import glossary
from memory.facts.wording import name_of
from memory.models import Fact
from memory.purchases import orders_of
from shop_assistant.chat.dialogue.pointing import by_position, on_page
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.shopping import LABELLED, present, price_of
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishing import wish_for

SUMMARY_LENGTH = 160


def compare(scene: Scene) -> bool:
    if not scene.said.has("compares") or len(chosen := by_position(scene) or scene.state.shown) < 2:
        return False
    offers = _offers(scene, chosen[:3])
    scene.response.offers, scene.state.shown = offers, [offer.product.pk for offer in offers]
    lines = [f"\n• {offer.product} ({price_of(scene, offer)}): {_summary(offer.product)}" for offer in offers]
    return bool(offers) and scene.reply("compare", _("Side by side:") + "".join(lines))


def is_it(scene: Scene) -> bool:
    """ "Is it cotton?" is answered from the listing's own words, with no guess either way."""
    said = scene.said
    asked = [token.concept for token in said.of_facet("substance", "feature", "diet")]
    if said.has("safe") or (said.has("allergy") and not asked):
        asked += [f.value for f in scene.facts if f.stance == Fact.Stance.ALLERGIC and f.value in glossary().facets]
    about_one = said.has("points", "ordinal") and any(clause.is_question for clause in said.clauses)
    wants_more = said.has("cheaper", "others", "which", "adds", "price", "wants-goods", "than") or said.of_facet(
        "topic"
    )
    if not asked or not about_one or wants_more or not (product := _product_meant(scene)):
        return False
    scene.response.offers, scene.state.shown = _offers(scene, [product.pk]), [product.pk]
    if said.has("safe", "allergy") or (said.of_facet("substance", "diet") and not LABELLED.isdisjoint(product.traits)):
        scene.response.notices.append(_("Please check the label before you buy."))
    return scene.reply("product-question", *(_listing_says(product, concept) for concept in dict.fromkeys(asked)))


def _product_meant(scene: Scene) -> Product | None:
    pointed = by_position(scene) or on_page(scene) or scene.state.shown
    return Product.objects.filter(published=True, pk=pointed[0]).first() if len(pointed) == 1 else None


def _listing_says(product: Product, concept: str) -> str:
    names = {"product": product, "thing": name_of(concept)}
    if f"has:{concept}" in product.traits:
        return _("The listing for %(product)s mentions %(thing)s.") % names
    if f"risk:{concept}" in product.traits:
        return _("Going by its listing, %(product)s may contain %(thing)s.") % names
    if f"no:{concept}" in product.traits:
        return _("The listing for %(product)s says it has no %(thing)s.") % names
    return _("The listing for %(product)s doesn't mention %(thing)s. It says: %(text)s") % {
        **names,
        "text": _summary(product),
    }


def again(scene: Scene) -> bool:
    """ "The same as last time": her last order, or else what she last left in a cart."""
    said, conversation = scene.said, scene.conversation
    if not said.has("again") or said.has("forget", "changes"):
        return False
    variants: list[int] = []
    if conversation.uses_memory:
        order = orders_of(conversation.shopper).order_by("-placed_at").first()
        earlier = conversation.shopper.conversations.exclude(pk=conversation.pk).filter(cart_lines__isnull=False)
        last = earlier.filter(is_group=False, turns__carries=True).order_by("-last_received_at").first()
        lines = order.lines if order else last.cart_lines if last else None
        variants = [pk for pk in lines.values_list("variant", flat=True) if pk] if lines else []
    if not variants:
        return not said.of_facet("kind") and scene.reply(
            "again", _("I have no earlier order of yours to go by. What was it?")
        )
    ask = Ask()
    wish = wish_for(
        ask, [fact for fact in scene.facts if fact.kind == fact.Kind.AVOIDANCE], scene.shop, scene.said.vocabulary
    )
    wish.among = list(Variant.objects.filter(pk__in=variants).values_list("product", flat=True))
    selection = select(wish)
    for offer in selection.offers:
        offer.variants = [variant for variant in offer.variants if variant.pk in variants] or offer.variants
        offer.reasons = [_("You chose this last time")]
    present(scene, ask, selection)
    if selection.offers:
        scene.reply(
            "again",
            _("Last time you chose %(products)s.") % {"products": listed(str(o.product) for o in selection.offers)},
        )
    return True


def _offers(scene: Scene, products: list[int]) -> list[Offer]:
    earlier = scene.state.ask or Ask()
    kept = [want for want in earlier.wants if want.against or want.facet in ("size", "colour")]
    wish = wish_for(Ask(wants=kept, recipient=earlier.recipient), scene.facts, scene.shop, scene.said.vocabulary)
    wish.among, wish.tastes, wish.cheapest_first = products, [], True
    return sorted(select(wish).offers, key=lambda offer: products.index(offer.product.pk))


def _summary(product: Product) -> str:
    text = " ".join(product.description.split())
    return (
        text if len(text) <= SUMMARY_LENGTH else f"{text[:SUMMARY_LENGTH].rpartition(' ')[0] or text[:SUMMARY_LENGTH]}…"
    )
