"""Removing a line, changing its variant or quantity, and swapping it for another product."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.candidates import merged
from catalog.models import Variant
from language.lexicon.sizes import plain_number
from sales.cart import add_to_cart, empty_cart, read_cart, set_quantity
from sales.models import CartLine
from shop_assistant.chat.dialogue.cart.adding import add_line
from shop_assistant.chat.dialogue.cart.quantities import quantity_in
from shop_assistant.chat.dialogue.cart.wording import item_name, only_left, show_cart
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.state import Ask, Want
from shop_assistant.chat.dialogue.wishes.needs import word_traits

# In "make it 32", a number from here up is a size, if the product comes in numbered sizes.
SMALLEST_SIZE = 20


def remove_line(scene: Scene, ask: Ask, lines: list[CartLine]) -> bool:
    said = scene.said
    named = Ask(
        kinds=[Want("kind", token.concept, token.word) for token in said.of_facet("kind")],
        wants=[replace(want, against=False) for want in [*ask.kinds, *ask.wants]],
    )
    if named.is_empty and (said.has("everything") or (said.has("cart") and not said.has("points"))):
        empty_cart(scene.conversation.shopper)
        return show_cart(scene)
    meant = _lines_meant(named, lines, by_options=True)
    if not meant or (named.wants and not any(_has(meant[0].variant, want) for want in [*named.kinds, *named.wants])):
        return False
    if len(meant) > 1 and not named.is_empty:
        items = listed(item_name(line.variant) for line in meant)
        return scene.reply("cart", _("Which one: %(items)s?") % {"items": items}, final=True)
    line = meant[-1]
    taken = quantity_in(said.tokens) or line.quantity
    set_quantity(scene.conversation.shopper, line.variant, max(line.quantity - taken, 0))
    return show_cart(scene, _("Took %(item)s out of your cart.") % {"item": item_name(line.variant)})


def change_line(scene: Scene, ask: Ask, lines: list[CartLine]) -> bool:
    meant = _lines_meant(ask, lines, by_options=False)
    if not meant:
        return _swap(scene, ask, lines[-1])
    line = meant[-1]
    wants, quantity = _changes_asked(scene, ask, line.variant)
    best = _nearest_sibling(line.variant, wants)
    is_unchanged = best == line.variant and quantity is None
    if is_unchanged and ask.kinds:
        return _swap(scene, ask, line)
    if not _is_as_asked(best, line.variant, wants):
        sorry = _("Sorry, %(item)s isn't in stock like that, so I changed nothing.")
        return show_cart(scene, sorry % {"item": line.variant.product})
    if is_unchanged:
        return False
    return _replace(scene, line, best, line.quantity if quantity is None else quantity)


def _changes_asked(scene: Scene, ask: Ask, variant: Variant) -> tuple[list[Want], int | None]:
    """What she wants that the variant lacks, and the new quantity if she gives one."""
    tokens = scene.said.tokens
    sizes = [
        Want("size", plain_number(token.number), token.word)
        for token in tokens
        if token.number and token.number >= SMALLEST_SIZE and not token.size and "sized:number" in variant.traits
    ]
    quantity = None if sizes else quantity_in(tokens)
    lacking = [w for w in ask.wants if not w.against and not _has(variant, w) and w.value != str(quantity)]
    return sizes + lacking, quantity


def _nearest_sibling(variant: Variant, wants: Sequence[Want]) -> Variant:
    siblings = Variant.objects.for_sale().filter(product=variant.product).select_related("product")
    return max(siblings, key=lambda each: (_score(each, wants), len(each.options.items() & variant.options.items())))


def _is_as_asked(new: Variant, old: Variant, wants: Sequence[Want]) -> bool:
    """It has the size and colour that she asked for, and differs in nothing that she did not ask for."""
    if any(want.facet in ("size", "colour") and not _has(new, want) for want in wants):
        return False
    return sum(new.options.get(name, value) != value for name, value in old.options.items()) <= _score(new, wants)


def _replace(scene: Scene, line: CartLine, variant: Variant, quantity: int) -> bool:
    set_quantity(scene.conversation.shopper, line.variant, 0)
    now = add_to_cart(scene.conversation.shopper, variant, quantity)
    if now < quantity:
        return show_cart(scene, only_left(variant, now))
    return show_cart(scene, _("Changed it to %(count)s × %(item)s.") % {"count": now, "item": item_name(variant)})


def _swap(scene: Scene, ask: Ask, line: CartLine) -> bool:
    """For "the oolong instead", the old line goes only once the new one is in."""
    scene.answering = "added"
    if not ask.kinds or not add_line(scene, ask):
        return False
    if scene.state.asked == "added" and len(read_cart(scene.conversation.shopper).lines) > 1:
        set_quantity(scene.conversation.shopper, line.variant, 0)
        show_cart(scene, _("Swapped out %(item)s.") % {"item": item_name(line.variant)})
    return True


def _lines_meant(ask: Ask, lines: Sequence[CartLine], *, by_options: bool) -> list[CartLine]:
    """The lines that best match what was named. None, if a kind was named and no line matches."""
    wants = [want for want in [*ask.kinds, *ask.wants] if by_options or want.facet not in ("size", "colour")]
    scores = [_score(line.variant, wants) for line in lines]
    if ask.kinds and not any(scores):
        return []
    return [line for line, score in zip(lines, scores, strict=True) if score == max(scores)]


def _score(variant: Variant, wants: Sequence[Want]) -> int:
    return sum(_has(variant, want) for want in wants)


def _has(variant: Variant, want: Want) -> bool:
    signs = {f"{prefix}:{want.value}" for prefix in ("is", "has", "size", "pick", "type")} | word_traits(want.label)
    return not signs.isdisjoint(merged(frozenset(variant.product.traits), variant.traits))
