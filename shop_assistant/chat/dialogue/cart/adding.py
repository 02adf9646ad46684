"""Finding the one variant that she means and adding it, or else asking which."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.models import Variant
from catalog.offers import Offer
from catalog.selection import Selection, select
from catalog.wishes import Wish
from language.text import space_scripts
from sales.cart import add_to_cart
from shop_assistant.chat.dialogue.cart.quantities import quantity_in
from shop_assistant.chat.dialogue.cart.wording import item_name, only_left, show_cart
from shop_assistant.chat.dialogue.products.pointing import by_position, by_sku, on_page
from shop_assistant.chat.dialogue.products.presenting import present
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.asked import wish_for
from shop_assistant.chat.dialogue.wishes.needs import word_traits

MOST_CHOICES = 10


def add_line(scene: Scene, ask: Ask) -> bool:
    state = scene.state
    quantity = quantity_in(scene.said.tokens)
    ask = replace(ask, wants=[want for want in ask.wants if want.value != str(quantity)])
    quantity = quantity or (state.quantity if scene.answering == "variant" else 1)
    ask, selection = _resolve(scene, ask)
    present(scene, ask, selection)
    if not selection.offers or selection.unmet:
        return True
    variants = _plainest(selection.offers[0].variants, scene)
    if len(selection.offers) > 1 or len(variants) > 1:
        state.asked, state.quantity = "variant", quantity
        return _ask_which(scene, selection.offers)
    return _put_in_cart(scene, variants[0], quantity)


def _put_in_cart(scene: Scene, variant: Variant, quantity: int) -> bool:
    scene.response.offers, scene.state.asked = [], "added"
    before = sum(scene.turn.shopper.cart_lines.filter(variant=variant).values_list("quantity", flat=True))
    now = before + add_to_cart(scene.conversation.shopper, variant, quantity)
    if now - before != quantity:
        return show_cart(scene, only_left(variant, now))
    added = _("Added %(count)s × %(item)s to your cart.") % {"count": quantity, "item": item_name(variant)}
    return show_cart(scene, added)


def _resolve(scene: Scene, ask: Ask) -> tuple[Ask, Selection]:
    """Among the cards on show if one of them is meant, else in the whole shop."""
    said, earlier = scene.said, scene.state.ask or Ask()
    exact = by_sku(scene)
    near = [each.product_id for each in exact] or by_position(scene) or scene.state.shown or on_page(scene)
    if near and (exact or scene.answering != "added" or said.has("points", "ordinal") or not ask.kinds):
        options = [want for want in earlier.wants if want.facet != "word"]
        carried = Ask(wants=options, recipient=earlier.recipient).refined_by(ask)
        wish, selection = _select(scene, carried, near)
        for offer in selection.offers:
            offer.variants = [variant for variant in offer.variants if variant in exact] or offer.variants
        if selection.offers and (exact or _is_all_there(scene, ask, wish, selection)):
            return carried, selection
    wish, selection = _select(scene, ask, None)
    return ask, selection if ask.kinds or selection.matched else Selection()


def _select(scene: Scene, ask: Ask, among: list[int] | None) -> tuple[Wish, Selection]:
    wish = wish_for(ask, scene.facts, scene.shop, scene.said.vocabulary)
    # Her standing budget does not stop her from buying what she has picked.
    wish.among, wish.needs = among, [need for need in wish.needs if need.highest is None or not need.fact]
    return wish, select(wish, scene.vector)


def _is_all_there(scene: Scene, ask: Ask, wish: Wish, selection: Selection) -> bool:
    """Whether these products are of the kind she named, and have every word that names some product."""
    is_that_kind = not ask.kinds or not selection.traits.isdisjoint(wish.kinds)
    missing = [term for term in wish.terms if term not in selection.matched]
    words = [want.value for want in ask.of_facet("word") if word_traits(want.value).isdisjoint(selection.traits)]
    is_another = any(term.is_word for term in missing) and any(map(scene.said.vocabulary.is_named, words))
    return is_that_kind and not is_another and all(term.is_word for term in missing)


def _plainest(variants: list[Variant], scene: Scene) -> list[Variant]:
    """Two bottles are singles, not two packs of six; "the bigger one" is the dearer."""
    if scene.said.has("bigger", "smaller"):
        price = (max if scene.said.has("bigger") else min)(variant.current_price for variant in variants)
        return [variant for variant in variants if variant.current_price == price]
    singles = [variant for variant in variants if "size:1pack" in variant.traits] if len(variants) > 1 else []
    return singles or variants


def _ask_which(scene: Scene, offers: list[Offer]) -> bool:
    if len(offers) > 1:
        return scene.reply("cart", _("Which one shall I add?"), final=True)
    variants = offers[0].variants
    values = {name: list(dict.fromkeys(v.options.get(name, "") for v in variants)) for name in variants[0].options}
    name, choices = next(((name, each) for name, each in values.items() if len(each) > 1), ("", []))
    scene.response.choices = [Choice(value, f"{name} {value}") for value in choices[:MOST_CHOICES]]
    question = _("Which %(option)s would you like: %(values)s?") % {
        "option": name.lower(),
        "values": ", ".join(choices),
    }
    return scene.reply("cart", space_scripts(question), final=True)
