"""One useful question about a broad request, with buttons made from the results' own differences."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from catalog.offers import Offer
from catalog.selection import Selection
from catalog.traits import LABELLED
from language.reader.meaning import Act, Context, Item, Meaning
from shop_assistant.chat.dialogue.products.people import People
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene

BROAD = 10
MOST_BUTTONS, MOST_SIZES = 5, 8
WORN = {"sized:letter", "sized:number", "sized:y"}


def ask_to_narrow(scene: Scene, selection: Selection, people: People) -> str:
    """Adds the buttons, and returns the question if there is one."""
    offers = selection.offers
    if people.is_gift and selection.head and len(sizes := _sizes(scene.response.offers)) > 1:
        return _ask(scene, _("What size do they wear?"), {size: _meaning(Item(size=size)) for size in sizes})
    if selection.count < BROAD and (selection.head or not _is_mixed(offers)):
        return ""
    if kinds := _commonest(offer.product.category.rpartition(">")[2].strip() for offer in offers):
        act = Act.REFINE if selection.head else Act.SEARCH
        return _ask(scene, _("What kind are you after?"), {kind: _meaning(Item(kind), act) for kind in kinds})
    if brands := _commonest(offer.product.brand for offer in offers):
        return _ask(scene, _("Do you have a brand in mind?"), {brand: _meaning(Item(brand)) for brand in brands})
    return _ask(scene, _("What is your budget?"), _budgets(scene, offers))


def _ask(scene: Scene, question: str, buttons: dict[str, Meaning]) -> str:
    if len(buttons) < 2:
        return ""
    scene.response.choices += [Choice(label, label, meaning) for label, meaning in buttons.items()]
    scene.state.context = Context.NARROW
    return question


def _meaning(item: Item, act: Act = Act.REFINE) -> Meaning:
    return Meaning({act: 1}, items=(item,))


def _is_mixed(offers: list[Offer]) -> bool:
    return len({offer.product.category for offer in offers}) > MOST_BUTTONS


def _commonest(values: Iterable[str]) -> list[str]:
    """None, if nearly all the results are alike in this."""
    counts = Counter(filter(None, values))
    common = counts.most_common(MOST_BUTTONS)
    return [value for value, _count in common] if common and 3 * common[0][1] <= 2 * counts.total() else []


def _sizes(offers: list[Offer]) -> list[str]:
    """Those of the first product, if it is still on offer in several."""
    if not LABELLED.isdisjoint(offers[0].product.traits):
        return []  # A small or large bag of sweets is not worn.
    variants = [variant for variant in offers[0].variants if not WORN.isdisjoint(variant.traits)]
    sizes = (trait[5:].upper() for variant in variants for trait in variant.traits if trait.startswith("size:"))
    return list(dict.fromkeys(sizes))[:MOST_SIZES]


def _budgets(scene: Scene, offers: list[Offer]) -> dict[str, Meaning]:
    prices = sorted(offer.prices[0] for offer in offers)
    limits = [prices[len(prices) * third // 3] for third in (1, 2)]
    return {
        _("Within %(price)s") % {"price": scene.shop.money(limit)}: Meaning({Act.REFINE: 1}, max_price=limit)
        for limit in limits
    }
