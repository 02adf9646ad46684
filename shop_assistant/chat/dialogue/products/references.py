"""Which products are meant by "it", "the second one", a name, a SKU or the page that the widget is on."""

from dataclasses import replace

import numpy as np

from catalog.keywords import keywords_in
from catalog.models import Product, Variant
from catalog.name_matching import head_of
from catalog.offers import Offer
from catalog.query import Strength
from catalog.search.word_index import current_index
from catalog.selection import Selection, select
from language.reader.meaning import Item
from shop_assistant.chat.dialogue.products.avoidances import conflicts_today
from shop_assistant.chat.dialogue.products.people import people_for
from shop_assistant.chat.dialogue.products.queries import query_for, worn_sizes
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request

FEW_SEEN = 3
PACKS = {"sized:g", "sized:ml"}


def products_meant(scene: Scene, item: Item, among: list[int] | None = None) -> list[Offer]:
    """The variants for sale that the item may mean. `Offer.nearest` says that its size, colour or words are not there.

    Something that must be avoided is returned only when nothing else is meant, so check `conflicts_today`.
    """
    offers = selection_meant(scene, item, among).offers
    _in_pack_meant(item, offers)
    if asked_for := _with_what_is_named(scene, item, offers):
        return asked_for
    suitable = [replace(each, variants=[v for v in each.variants if not conflicts_today(scene, v)]) for each in offers]
    return [each for each in suitable if each.variants] or offers


def selection_meant(scene: Scene, item: Item, among: list[int] | None = None) -> Selection:
    if not item.name and (head := head_of(keywords_in(item.size), current_index())) and head.facet == "kind":
        item = replace(item, name=item.size, size="")  # The name was read as part of the size.
    # A code may be read as a size. A bare number is likelier to be one.
    if exact := _by_sku(item.name or ("" if item.size.isdigit() else item.size)):
        return Selection([Offer(exact.product, [exact])], count=1, is_sold=True)
    if among is not None or not item.name or item.positions:
        among = pointed_at(scene, item) if among is None else among
        return _select(scene, item, among) if _could_be_among(item, among) else Selection()
    for near in dict.fromkeys(map(tuple, (pointed_at(scene, item), scene.state.shown))):
        if _could_be_among(item, list(near)) and not (found := _select(scene, item, list(near))).missing:
            return found
    return _select(scene, item, None)


def narrowest(found: list[Selection]) -> list[Selection]:
    """In "T-shirt Everyday Tee", read as two items, one only says what the other is."""
    products = [{offer.product.pk for offer in each.offers} for each in found]
    return [each for each, own in zip(found, products, strict=True) if not any(o and o < own for o in products)]


def pointed_at(scene: Scene, item: Item | None = None) -> list[int]:
    """By position; else the products last spoken of, or the one whose page is open."""
    state = scene.state
    item = item or next(iter(scene.meaning.items), Item())
    if item.positions:
        # With one card on show, "the first one" goes back, if only a few products have been spoken of.
        listed = state.seen if len(state.shown) <= 1 and len(state.seen) <= FEW_SEEN else state.shown
        return [listed[place - (place > 0)] for place in item.positions if 0 < abs(place) <= len(listed)]
    if item.is_all and len(state.shown) > 1:
        return state.shown
    if scene.page_product and (scene.page_product != state.page or not state.focus):
        page = Product.objects.filter(published=True, handle=scene.page_product)
        return list(page.values_list("pk", flat=True)) or state.focus
    return state.focus


def _in_pack_meant(item: Item, offers: list[Offer]) -> None:
    """Where the sizes are weights or volumes, "the big one" is the dearest."""
    end = {"l": -1, "s": 0}.get(" ".join(worn_sizes(item.size)))
    for offer in offers if end is not None else []:
        if all(not PACKS.isdisjoint(variant.traits) for variant in offer.variants):
            offer.variants = [each for each in offer.variants if each.current_price == offer.prices[end or 0]]


def _with_what_is_named(scene: Scene, item: Item, offers: list[Offer]) -> list[Offer]:
    """Someone allergic to peanuts who orders "peanut cookies" is warned about those, and not given other cookies."""
    named = {each.concept for each in keywords_in(item.name) if each.facet == "substance"}
    if not (avoided := {fact for fact in scene.facts if fact.is_avoidance and fact.value in named}):
        return []
    return [offer for offer in offers if not avoided.isdisjoint(conflicts_today(scene, offer.variants[0]))]


def _by_sku(name: str) -> Variant | None:
    codes = [word for word in (name, *name.split()) if len(word) > 1 and (word is name or not word.isdigit())]
    if not (codes := [code for code in codes if not code.isalpha()]):
        return None
    found = Variant.objects.for_sale().select_related("product").filter(sku__in=[*codes, *map(str.upper, codes)])[:2]
    return found[0] if len(found) == 1 else None


def _could_be_among(item: Item, products: list[int]) -> bool:
    """Whether one of them is the kind of thing named, and has some word of the name."""
    index = current_index()
    keywords, here = [each for each in keywords_in(item.name) if each.facet != "filler"], index.positions_of(products)
    if not keywords or item.positions:
        return bool(products)
    if (head := head_of(keywords, index)) and index.products_having(head.is_it).any():
        return bool(index.products_having(head.named)[here].any())
    return bool(np.any([index.products_having(each.traits)[here] for each in keywords]))


def _select(scene: Scene, item: Item, among: list[int] | None) -> Selection:
    """What was searched for still holds for the cards on show. A usual budget or taste stops nobody from choosing."""
    earlier = (scene.state.request if among and set(among) <= set(scene.state.shown) else None) or Request()
    people = people_for(
        scene, replace(earlier, items=(item, *earlier.items), people=scene.meaning.people or earlier.people)
    )
    query = replace(query_for(Request((item,)), item, people), among=among, avoidances=[])
    query.filters = [
        replace(test, strength=Strength.PREFERRED) if test.fact else test
        for test in query.filters
        if not test.fact or (test.has and test.strength is not Strength.LIKED)
    ]
    selection = select(query)
    for offer in selection.offers if earlier is scene.state.request else []:
        on_card = [variant for variant in offer.variants if variant.pk in scene.state.variants_shown]
        offer.variants = on_card or offer.variants
    return selection
