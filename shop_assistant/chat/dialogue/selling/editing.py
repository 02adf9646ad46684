"""Viewing the cart, and changing what is in it."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.keywords import keywords_in
from catalog.models import Variant
from catalog.offers import Offer
from catalog.search.word_index import current_index
from language.reader.meaning import Act, Context, Item, Kind
from language.text import listed
from sales.cart import empty_cart, read_cart, set_quantity
from sales.models import CartLine
from shop_assistant.chat.bills.wording import name_of, only_so_many
from shop_assistant.chat.dialogue.products.references import products_meant
from shop_assistant.chat.dialogue.response import Choice, Response
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.selling import adding, orders
from shop_assistant.chat.dialogue.selling.adding import MOST_BUTTONS, MOST_ITEMS
from shop_assistant.chat.state import Purchase, State

CHANGES = {Kind.REMOVE, Kind.SET_QUANTITY, Kind.SWAP, Kind.CLEAR}
SURE_OF_CLEARING = 0.9


def edit_cart(scene: Scene) -> None:
    kinds, lines = scene.meaning.kinds & CHANGES, read_cart(scene.turn.shopper).lines
    if not lines and Act.ADD in scene.meaning.acts:
        return
    chooses = kinds & {Kind.SET_QUANTITY, Kind.SWAP}
    if kinds and not lines and scene.context is not Context.VARIANT and orders.offer_to_reopen(scene):
        return
    if chooses and (not lines or scene.context is Context.VARIANT):
        adding.add(scene)
        return
    scene.response.shows_cart = True
    clears = Kind.CLEAR in kinds or (Kind.REMOVE in kinds and any(map(_is_everything, scene.meaning.items)))
    if clears and lines and scene.meaning.acts[Act.CART] < SURE_OF_CLEARING:
        orders.ask_to_empty_cart(scene)
    elif clears:
        clear_cart(scene)
    elif kinds and lines:
        for item in _items_to_change(scene, lines):
            _change(scene, item, lines)


def clear_cart(scene: Scene, agrees: bool = True) -> None:
    scene.response.shows_cart = True
    if agrees and (lines := read_cart(scene.turn.shopper).lines):
        items = listed(f"{line.quantity} × {name_of(line.variant)}" for line in lines)
        scene.reply("cart", _("I took %(item)s out of your cart.") % {"item": items}, final=True)
    if agrees:
        empty_cart(scene.turn.shopper)


def _is_everything(item: Item) -> bool:
    return item.is_all and not item.name


def _items_to_change(scene: Scene, lines: list[CartLine]) -> list[Item]:
    """In "drop the tea and add a coffee", what is not in the cart is left for the handler that adds."""
    meaning = scene.meaning
    items = list(meaning.items[:MOST_ITEMS]) or [Item()]
    if items == [Item(quantity=items[0].quantity)]:
        items = [replace(items[0], name=_named_in_message(scene, lines))]
    if Kind.SWAP in meaning.kinds and not any(item.name or item.positions for item in items):
        # In "not white, black" or "black, white stains", the option wanted is the one that would be a change.
        return [next((item for item in items if _is_another_variant(scene, item, lines)), items[0])]
    if Act.ADD not in meaning.acts:
        return items
    changed = [item for item in items[:-1] if _lines_meant(scene, item, lines)] or items[:1]
    scene.meaning = replace(meaning, items=tuple(item for item in items if item not in changed))
    if not scene.meaning.items:
        scene.meaning = replace(meaning, acts={act: sure for act, sure in meaning.acts.items() if act is not Act.ADD})
    return changed


def _named_in_message(scene: Scene, lines: list[CartLine]) -> str:
    """With no product read, the last line is changed only if the message names no other."""
    index = current_index()
    in_cart = index.positions_of([line.variant.product_id for line in lines])
    named = (each for each in keywords_in(scene.turn.text) if index.products_having(each.is_it)[in_cart].any())
    return next((each.text for each in named if each.facet in ("kind", "word")), "")


def _is_another_variant(scene: Scene, item: Item, lines: list[CartLine]) -> bool:
    offers = _offers(scene, item, [line.variant.product_id for line in lines])
    named = [variant for offer in offers if not offer.nearest for variant in offer.variants]
    return bool(named) and not any(line.variant in named for line in lines)


def _change(scene: Scene, item: Item, lines: list[CartLine]) -> None:
    kinds = scene.meaning.kinds
    swaps = Kind.SWAP in kinds or (Kind.REMOVE not in kinds and item.quantity is None)
    if swaps and not (item.name or item.positions):
        lines = [line for line in lines if line.variant.options] or lines
    meant = _lines_meant(scene, replace(item, size="", colour="") if swaps else item, lines)
    if not meant and Kind.SWAP in kinds and (last := _lines_meant(scene, Item(), lines)) and len(last) == 1:
        _swap_product(scene, last[0], item)
    elif not meant and Kind.REMOVE not in kinds:
        adding.settle(scene, adding.purchases_for(scene, item))
    elif not meant:
        scene.reply("cart", _("That is not in your cart."), final=True)
    elif len(meant) > 1 and not (item.is_all or len(item.positions) > 1):
        _ask_which_line(scene, item, meant)
    else:
        for line in meant:
            (_swap if swaps else _recount)(scene, line, item)


def _lines_meant(scene: Scene, item: Item, lines: list[CartLine]) -> list[CartLine]:
    if item.positions:
        return [lines[place - (place > 0)] for place in item.positions if 0 < abs(place) <= len(lines)]
    if item.name or item.size or item.colour:
        offers = _offers(scene, item, [line.variant.product_id for line in lines])
        exact = [offer for offer in offers if not offer.nearest] or (offers if item.name else [])
        lines = [line for line in lines if any(line.variant in offer.variants for offer in exact)]
        if not item.name or len({line.variant.product_id for line in lines}) > 1:
            return lines
    last = [line for line in lines if line.variant_id == scene.state.last_line]
    return lines if item.is_all or (item.name and Kind.REMOVE in scene.meaning.kinds) else last or lines


def _offers(scene: Scene, item: Item, products: list[int]) -> list[Offer]:
    """By the item's own words alone: a remembered size or an earlier search says nothing about a line of the cart."""
    return products_meant(replace(scene, state=State(), response=Response(scene.response.language)), item, products)


def _recount(scene: Scene, line: CartLine, item: Item) -> None:
    if Kind.REMOVE in scene.meaning.kinds:
        wanted = max(0, line.quantity - (item.quantity or line.quantity))
    else:
        wanted = item.quantity or 0
    held = set_quantity(scene.turn.shopper, line.variant, wanted)
    scene.state.last_line, details = line.variant_id, {"count": held, "item": name_of(line.variant)}
    if held < wanted:
        news = only_so_many(line.variant, held)
    else:
        news = (_("You now have %(count)s × %(item)s.") if held else _("I took %(item)s out of your cart.")) % details
    scene.reply("cart", news, final=True)


def _swap(scene: Scene, line: CartLine, item: Item) -> None:
    product = [line.variant.product_id]
    offers = _offers(scene, replace(item, positions=()), product) or _offers(scene, Item(), product)
    others = [variant for offer in offers for variant in offer.variants if variant != line.variant]
    if not others:
        scene.reply("cart", _("%(item)s is the only one of those that we have.") % {"item": name_of(line.variant)})
        return

    def options_kept(variant: Variant) -> int:
        return len(variant.options.items() & line.variant.options.items())

    closest = [variant.pk for variant in others if options_kept(variant) == max(map(options_kept, others))]
    # Fewer options kept than the shopper left unnamed means that the combination asked for is not in stock.
    unnamed = len(line.variant.options) - max(1, bool(item.size) + bool(item.colour))
    is_guess = offers[0].nearest or max(map(options_kept, others)) < unnamed
    _replace(scene, line, item, [Purchase(closest, is_guess=is_guess)])


def _swap_product(scene: Scene, line: CartLine, item: Item) -> None:
    """If no product has that name with that size or colour, the name was an aside: "in 41, for thick socks"."""
    if (item.size or item.colour) and all(offer.nearest for offer in products_meant(scene, item)):
        _swap(scene, line, replace(item, name=""))
    else:
        _replace(scene, line, item, adding.purchases_for(scene, item))


def _replace(scene: Scene, line: CartLine, item: Item, purchases: list[Purchase]) -> None:
    quantity = item.quantity or line.quantity
    adding.settle(scene, [replace(each, quantity=quantity, instead_of=line.variant_id) for each in purchases])


def _ask_which_line(scene: Scene, item: Item, meant: list[CartLine]) -> None:
    lines = read_cart(scene.turn.shopper).lines
    for line in meant[:MOST_BUTTONS]:
        chosen = replace(item, name="", positions=(lines.index(line) + 1,))
        meaning = replace(scene.meaning, acts={Act.CART: 1}, items=(chosen,), told=())
        scene.response.choices.append(Choice(name_of(line.variant), name_of(line.variant), meaning))
    scene.state.context = Context.CART
    scene.reply("cart", _("Which one do you mean?"), final=True)
