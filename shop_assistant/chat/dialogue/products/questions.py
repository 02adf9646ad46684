"""Questions about products already on show: how they compare, and what they are made of."""

from django.utils.translation import gettext as _

from catalog.models import Product
from catalog.offers import Offer
from catalog.selection import select
from language.lexicon import glossary
from memory.facts.rules.utterance import Utterance
from memory.facts.wording import name_of
from memory.models import Fact
from shop_assistant.chat.dialogue.products.cautions import LABELLED
from shop_assistant.chat.dialogue.products.pointing import by_position, on_page
from shop_assistant.chat.dialogue.products.presenting import price_of
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.asked import wish_for

SUMMARY_LENGTH = 160


def compare(scene: Scene) -> bool:
    if not scene.said.has("compares") or len(chosen := by_position(scene) or scene.state.shown) < 2:
        return False
    offers = _offers(scene, chosen[:3])
    scene.response.offers, scene.state.shown = offers, [offer.product.pk for offer in offers]
    lines = [f"\n• {offer.product} ({price_of(scene, offer)}): {_summary(offer.product)}" for offer in offers]
    return bool(offers) and scene.reply("compare", _("Side by side:") + "".join(lines))


def check_listing(scene: Scene) -> bool:
    """Answers "is it cotton?" from the listing's own words, with no guess either way."""
    said = scene.said
    asked = _concepts_asked(scene)
    if not asked or not _asks_about_one(said) or not (product := _product_meant(scene)):
        return False
    scene.response.offers, scene.state.shown = _offers(scene, [product.pk]), [product.pk]
    if said.has("safe", "allergy") or (said.of_facet("substance", "diet") and not LABELLED.isdisjoint(product.traits)):
        scene.response.notices.append(_("Please check the label before you buy."))
    return scene.reply("product-question", *(_listing_says(product, concept) for concept in dict.fromkeys(asked)))


def _concepts_asked(scene: Scene) -> list[str]:
    """Those she names; and for "is it safe for me?", her allergens."""
    said = scene.said
    asked = [token.concept for token in said.of_facet("substance", "feature", "diet")]
    if said.has("safe") or (said.has("allergy") and not asked):
        asked += [f.value for f in scene.facts if f.stance == Fact.Stance.ALLERGIC and f.value in glossary().facets]
    return asked


def _asks_about_one(said: Utterance) -> bool:
    if said.has("cheaper", "others", "which", "adds", "price", "wants-goods", "than") or said.of_facet("topic"):
        return False
    return said.has("points", "ordinal") and any(clause.is_question for clause in said.clauses)


def _product_meant(scene: Scene) -> Product | None:
    pointed = by_position(scene) or on_page(scene) or scene.state.shown
    return Product.objects.filter(published=True, pk=pointed[0]).first() if len(pointed) == 1 else None


def _listing_says(product: Product, concept: str) -> str:
    details = {"product": str(product), "thing": name_of(concept), "text": _summary(product)}
    if f"has:{concept}" in product.traits:
        return _("The listing for %(product)s mentions %(thing)s.") % details
    if f"risk:{concept}" in product.traits:
        return _("Going by its listing, %(product)s may contain %(thing)s.") % details
    if f"no:{concept}" in product.traits:
        return _("The listing for %(product)s says it has no %(thing)s.") % details
    return _("The listing for %(product)s doesn't mention %(thing)s. It says: %(text)s") % details


def _offers(scene: Scene, products: list[int]) -> list[Offer]:
    earlier = scene.state.ask or Ask()
    kept = [want for want in earlier.wants if want.against or want.facet in ("size", "colour")]
    wish = wish_for(Ask(wants=kept, recipient=earlier.recipient), scene.facts, scene.shop, scene.said.vocabulary)
    wish.among, wish.tastes, wish.cheapest_first = products, [], True
    return sorted(select(wish).offers, key=lambda offer: products.index(offer.product.pk))


def _summary(product: Product) -> str:
    text = " ".join(product.description.split())
    if len(text) <= SUMMARY_LENGTH:
        return text
    start = text[:SUMMARY_LENGTH]
    return f"{start.rpartition(' ')[0] or start}…"
