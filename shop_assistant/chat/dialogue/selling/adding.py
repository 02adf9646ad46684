"""Putting products in the cart, and asking which one when that is not clear."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.offers import Offer
from catalog.prices import variants_for_sale
from language.numbers import numbers_in
from language.reader.meaning import Act, Context, Item, Kind, Meaning
from language.text import listed, space_scripts
from language.words import fold
from sales.cart import add_to_cart
from sales.errors import SaleError
from shop_assistant.chat.bills.warnings import warnings_for
from shop_assistant.chat.bills.wording import name_of, only_so_many
from shop_assistant.chat.dialogue.products.avoidances import conflicts_today
from shop_assistant.chat.dialogue.products.history import buy_again
from shop_assistant.chat.dialogue.products.presenting import show
from shop_assistant.chat.dialogue.products.references import products_meant
from shop_assistant.chat.dialogue.products.searching import refine, search
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Purchase

MOST_ITEMS, MOST_BUTTONS, MOST_VARIANTS = 20, 10, 300


def add(scene: Scene) -> None:
    if Kind.BUY_AGAIN in scene.meaning.kinds:
        buy_again(scene)
        return
    asked = scene.state.purchases if scene.context is Context.VARIANT or scene.question == "add this" else []
    purchases, is_answered = [], False
    for item in _with_titles_joined(scene.meaning.items[:MOST_ITEMS]) or [Item()]:
        answers = answers_to(scene, item, asked[0]) if asked else []
        is_answered = is_answered or bool(answers)
        purchases += answers or purchases_for(scene, item)
    settle(scene, _without_repeats(purchases) + (asked[1:] if is_answered else []))


def answer_add_this(scene: Scene, agrees: bool) -> None:
    """The yes or no to something that was not quite asked for, or that should be avoided."""
    first, *others = scene.state.purchases
    if not agrees:
        scene.reply("cart", _("All right, I have not added it."), final=True)
    settle(scene, [replace(first, is_guess=False), *others] if agrees else others)


def answer_add_shown(scene: Scene, agrees: bool) -> None:
    if agrees:
        add(scene)
    else:
        scene.reply("cart", _("All right, I have not added it."), final=True)


def purchases_for(scene: Scene, item: Item) -> list[Purchase]:
    if offers := products_meant(scene, item):
        return _purchases_of(scene, item, offers)
    if not item.name:
        scene.reply("cart", _("Which product would you like? Tell me its name, or what you are looking for."))
    elif len(scene.meaning.items) == 1:
        (refine if Act.REFINE in scene.meaning.acts else search)(scene)
    else:
        scene.reply("cart", _("Sorry, I couldn't find “%(product)s” in stock.") % {"product": item.name}, final=True)
    return []


def settle(scene: Scene, purchases: list[Purchase]) -> None:
    """Adds all that is certain, and asks about the first that is not."""
    variants = {each.pk: each for each in variants_for_sale([pk for purchase in purchases for pk in purchase.variants])}
    news, undecided = [], []
    for purchase in purchases:
        choice = [variants[pk] for pk in purchase.variants if pk in variants]
        if not choice:
            news.append(_("Sorry, that has sold out."))
        elif len(choice) > 1 or purchase.is_guess or (not purchase.is_warned and conflicts_today(scene, choice[0])):
            undecided.append((purchase, choice))
        else:
            news.append(_put_in_cart(scene, choice[0], purchase))
    scene.state.purchases = [purchase for purchase, _choice in undecided]
    if news:
        scene.reply("cart", "\n".join(news), final=True)
    if undecided:
        _ask(scene, *undecided[0])


def _with_titles_joined(items: tuple[Item, ...]) -> list[Item]:
    """A long title may be read as two items, each of which would find another product."""
    joined: list[Item] = []
    for item in items:
        last = joined[-1] if joined else Item()
        title, may_join = f"{last.name} {item.name}", last.name and item.name and not (last.quantity and item.quantity)
        if may_join and Product.objects.filter(published=True, title__icontains=title).exists():
            size, colour = item.size or last.size, item.colour or last.colour
            joined[-1] = Item(title, size, colour, item.quantity or last.quantity)
        else:
            joined.append(item)
    return joined


def _without_repeats(purchases: list[Purchase]) -> list[Purchase]:
    """A product's kind and its model may be read as two items, of which one only says what the other is."""
    kept: list[Purchase] = []
    for purchase in purchases:
        narrower = purchase.quantity is None and any(set(each.variants) < set(purchase.variants) for each in purchases)
        is_repeat = len(purchase.variants) == 1 and any(each.variants == purchase.variants for each in kept)
        if not (narrower or is_repeat):
            kept.append(purchase)
    return kept


def _purchases_of(scene: Scene, item: Item, offers: list[Offer]) -> list[Purchase]:
    """One for each product if several were asked for, else one that may be any of them."""
    groups = [[offer] for offer in offers] if item.is_all or len(item.positions) > 1 else [offers]
    purchases = []
    for group in groups:
        variants = _likeliest(scene, item, [variant for offer in group for variant in offer.variants])
        is_guess = all(offer.nearest for offer in group)
        purchases.append(Purchase([variant.pk for variant in variants[:MOST_VARIANTS]], item.quantity, is_guess))
    return purchases


def _likeliest(scene: Scene, item: Item, variants: list[Variant]) -> list[Variant]:
    name, kinds = fold(item.name).replace(" ", ""), scene.meaning.kinds
    variants = [each for each in variants if name in fold(each.product.title).replace(" ", "")] or variants
    if kinds & {Kind.CHEAPEST, Kind.CHEAPER, Kind.SMALLER, Kind.DEARER, Kind.BIGGER}:
        price = (max if kinds & {Kind.DEARER, Kind.BIGGER} else min)(variant.current_price for variant in variants)
        return [variant for variant in variants if variant.current_price == price]
    # Two bottles are singles, not two packs of six.
    singles = [variant for variant in variants if item.quantity and "size:1pack" in variant.traits]
    return singles if len({variant.product_id for variant in variants}) == 1 and singles else variants


def answers_to(scene: Scene, item: Item, asked: Purchase) -> list[Purchase]:
    """What is left of the purchase after this answer. Empty if the item is about some other product."""
    variants = list(Variant.objects.filter(pk__in=asked.variants))
    if not item.size and (sizes := [each for each in _open_values(variants) if numbers_in(each) == [item.quantity]]):
        # Asked "24 cm or 28 cm?", a shopper who says "28" does not want 28 of them.
        item = replace(item, size=sizes[0], quantity=None)
    said = {fold(words) for words in (item.name, item.size, item.colour) if words}
    if said and (exact := [each.pk for each in variants if said <= set(map(fold, each.options.values()))]):
        return [replace(asked, variants=exact, quantity=item.quantity or asked.quantity, is_guess=False)]
    if not (said or item.positions or item.is_all or scene.meaning.kinds):
        return [replace(asked, quantity=item.quantity or asked.quantity, is_guess=False)]
    products = list(dict.fromkeys(variant.product_id for variant in variants))
    if item.positions and len(products) == 1:
        item = replace(item, positions=(), size=_value_at(variants, item.positions[0]))
    offers = products_meant(scene, item, None if item.positions else products)
    if item.name and all(offer.nearest for offer in offers):
        return []
    for offer in offers:
        offer.variants = [variant for variant in offer.variants if variant in variants] or offer.variants
    found = _purchases_of(scene, replace(item, quantity=item.quantity or asked.quantity), offers) if offers else []
    return [replace(purchase, instead_of=asked.instead_of) for purchase in found]


def _put_in_cart(scene: Scene, variant: Variant, purchase: Purchase) -> str:
    shopper, wanted = scene.turn.shopper, purchase.quantity or 1
    scene.response.shows_cart, scene.state.focus, scene.state.last_line = True, [variant.product_id], variant.pk
    held = sum(shopper.cart_lines.filter(variant=variant).values_list("quantity", flat=True))
    details = {"count": wanted, "item": name_of(variant)}
    if held and (purchase.quantity is None or purchase.instead_of == variant.pk):
        # "Interested" and then "I'll take it" are one purchase.
        return _("%(count)s × %(item)s is already in your cart.") % (details | {"count": held})
    try:
        added = add_to_cart(shopper, variant, wanted)
    except SaleError as error:
        return str(error)
    replaced = shopper.cart_lines.filter(variant=purchase.instead_of or 0).delete()[0] if purchase.instead_of else 0
    if added < wanted:
        return only_so_many(variant, variant.available)
    return (
        _("Changed to %(count)s × %(item)s.") if replaced else _("Added %(count)s × %(item)s to your cart.")
    ) % details


def _ask(scene: Scene, purchase: Purchase, variants: list[Variant]) -> None:
    offers: dict[int, Offer] = {}
    for variant in variants:
        offers.setdefault(variant.product_id, Offer(variant.product, [], nearest=purchase.is_guess))
        offers[variant.product_id].variants.append(variant)
    warnings = warnings_for(scene.facts, [each for each in variants if conflicts_today(scene, each)])
    apology = _("Sorry, we don't have exactly that in stock.") if purchase.is_guess else ""
    if len(variants) == 1:
        details = {"item": name_of(variants[0]), "price": scene.shop.money(variants[0].current_price)}
        question = _("Do you still want it?") if warnings else _("Would you like %(item)s, at %(price)s?") % details
        scene.reply("cart", apology, *warnings, question, final=True)
        scene.state.purchases[0] = replace(purchase, is_warned=bool(warnings))
        scene.ask("add this", yes=_("Yes, add it"), no=_("Not now"))
        scene.state.context, scene.state.focus = Context.CONFIRM, list(offers)
        return
    if not warnings:
        show(scene, list(offers.values()))
    scene.state.context = Context.VARIANT
    question = _which_product(scene, list(offers.values())) if len(offers) > 1 else _which_option(scene, variants)
    scene.reply("cart", apology, *warnings, space_scripts(question), final=True)


def _which_product(scene: Scene, offers: list[Offer]) -> str:
    shown = scene.response.offers or offers[:5]
    scene.state.shown = [offer.product.pk for offer in shown]
    for place, offer in enumerate(shown, 1):
        meaning = Meaning({Act.ADD: 1}, items=(Item(positions=(place,)),))
        scene.response.choices.append(Choice(offer.product.title, offer.product.title, meaning))
    return _("Which one shall I add?")


def _which_option(scene: Scene, variants: list[Variant]) -> str:
    values = _open_values(variants)
    scene.response.choices += [
        Choice(value, value, Meaning({Act.ADD: 1}, items=(Item(size=value),))) for value in values[:MOST_BUTTONS]
    ]
    details = {"product": variants[0].product.title, "values": listed(values)}
    return _("%(product)s comes in %(values)s. Which would you like?") % details


def _open_values(variants: list[Variant]) -> list[str]:
    """The values of the first option in which they differ."""
    ordered = sorted(variants, key=lambda variant: (variant.position, variant.pk))
    names = ordered[0].options if len({each.product_id for each in ordered}) == 1 else {}
    options = {name: list(dict.fromkeys(each.options.get(name, "") for each in ordered)) for name in names}
    return next((values for values in options.values() if len(values) > 1), [])


def _value_at(variants: list[Variant], place: int) -> str:
    values = _open_values(variants)
    return values[place - (place > 0)] if 0 < abs(place) <= len(values) else ""
