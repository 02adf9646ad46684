"""Reading "in blue?", "anything cheaper?" and "and shoes?" in the light of the last request."""

from dataclasses import replace
from decimal import Decimal

from django.db.models import Min

from catalog.models import Product, Variant
from catalog.search import repair
from catalog.traits import category_heads
from language.lexicon import glossary, scan
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask, Want

CENT = Decimal("0.01")
ALTERNATIVES = ("cheaper", "dearer", "others")


def is_follow_up(scene: Scene, ask: Ask) -> bool:
    said, earlier = scene.said, scene.state.ask
    if earlier is None:
        return False
    if ask.kinds:
        is_same_kind = any(new.value in glossary().lineage(old.value) for new in ask.kinds for old in earlier.kinds)
        return is_same_kind and said.has("points", *ALTERNATIVES)
    if len(ask.of_facet("word")) > 2:
        return False
    points_back = said.has("points", "ordinal", "facet", "size", "price", *ALTERNATIVES)
    return points_back or _narrows(ask) or _only_names(scene, ask)


def in_context(scene: Scene, ask: Ask, *, refines: bool) -> Ask:
    """The request, with all that carries over from the last one."""
    earlier = scene.state.ask
    if earlier and refines:
        ask = (_loosened(scene, earlier) if scene.said.has(*ALTERNATIVES) else earlier).refined_by(ask)
    elif earlier and _is_same_errand(scene, ask):
        ask = replace(ask, recipient=earlier.recipient)
    return _with_price_moved(scene, ask)


def _narrows(ask: Ask) -> bool:
    if ask.highest or ask.lowest or ask.recipient:
        return True
    return any(want.facet not in ("word", "place", "animal", "need") for want in ask.wants)


def _only_names(scene: Scene, ask: Ask) -> bool:
    """A word or two that the catalogue knows, as in "the oxford"."""
    if not ask.wants or scene.said.has("wants-goods"):
        return False
    return all(repair(want.value) for want in ask.of_facet("word"))


def _is_same_errand(scene: Scene, ask: Ask) -> bool:
    """After shirts for her brother, "and shoes?" is still for him."""
    said = scene.said
    if ask.recipient or ask.for_herself or said.has("self"):
        return False
    return said.has("and", "others", "question") and len(said.tokens) <= 6


def _loosened(scene: Scene, ask: Ask) -> Ask:
    """Something cheaper than the leather pair need not be leather, but a cheaper cordless drill is still cordless."""
    wants = [want for want in ask.wants if want.against or want.facet not in ("word", "substance", "place")]
    return replace(ask, kinds=ask.kinds or _kind_on_show(scene), wants=wants)


def _kind_on_show(scene: Scene) -> list[Want]:
    """Something cheaper than a product that she asked for by name is another of its kind."""
    shown = Product.objects.filter(pk__in=scene.state.shown[:1]).values_list("category", flat=True)
    kinds = [
        token for name in shown for token in scene.said.vocabulary.mark(scan(name), set()) if token.facet == "kind"
    ]
    if kinds:
        return [Want("kind", kinds[-1].concept, kinds[-1].word)]
    return [Want("kind", head, name) for name in shown for head in category_heads(name)[:1]]


def _with_price_moved(scene: Scene, ask: Ask) -> Ask:
    if not scene.said.has("cheaper", "dearer") or not scene.state.shown or scene.said.has("cheap"):
        return ask
    shown = Variant.objects.for_sale().filter(product__in=scene.state.shown)
    prices = sorted(row["least"] for row in shown.order_by().values("product").annotate(least=Min("current_price")))
    if not prices:
        return ask
    if scene.said.has("dearer"):
        return replace(ask, lowest=str(prices[-1] + CENT), highest="")
    return replace(ask, lowest="", highest=str(prices[0] - CENT))
