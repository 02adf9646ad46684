"""Adding, changing and removing cart lines in words."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.candidates import merged
from catalog.links import checkout
from catalog.models import Variant
from catalog.offers import Offer
from catalog.selection import Selection, select
from catalog.wishes import Wish
from language.lexicon import Token
from language.lexicon.sizes import NOWHERE, plain_number
from memory.cart import add_to_cart, empty_cart, read_cart, set_quantity
from memory.models import CartLine
from shop_assistant.chat.dialogue.asking import understand
from shop_assistant.chat.dialogue.pointing import by_position, by_sku, on_page
from shop_assistant.chat.dialogue.response import Choice
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.shopping import present
from shop_assistant.chat.dialogue.state import Ask, Want
from shop_assistant.chat.dialogue.wishing import wish_for, word_traits

MOST_CHOICES = 10


def handle(scene: Scene) -> bool:
    said = scene.said
    # "Can I cancel an order?" and "how do I add to the cart?" ask about the shop's ways.
    if any(clause.is_question and clause.has("explains") and not clause.has("adds", "cart") for clause in said.clauses):
        if not said.has("changes", "removes") or (said.of_facet("topic") and not said.has("points")):
            return False
    ask = understand(said)
    taking_out = said.has("removes") or (said.has("out") and said.has("uses", "takes"))
    if taking_out or said.has("changes", "checkout", "cart"):
        lines = read_cart(scene.conversation).lines
        if lines and taking_out and not said.has("changes") and _remove(scene, ask, lines):
            return True
        if lines and said.has("changes") and _change(scene, ask, lines):
            return True
        if (
            ask.is_empty
            and not said.has("adds")
            and (said.has("cart") or (said.has("checkout") and (lines or not scene.asking)))
        ):
            return _show(scene, "")
    return _wants_to_add(scene, ask) and _add(scene, ask)


def _wants_to_add(scene: Scene, ask: Ask) -> bool:
    said, state = scene.said, scene.state
    if said.has("supposing") or any(t.has("not") for c in said.clauses if c.has("adds", "takes") for t in c.tokens[:2]):
        return False
    if scene.answering == "variant" and not ask.kinds and (ask.wants or by_position(scene)):
        return not any(clause.is_question for clause in said.clauses)
    questioning = any(clause.is_question and not clause.has("explains", "adds") for clause in said.clauses)
    if said.has("cart") and said.has("adds", "takes", "uses"):
        return True
    if questioning or said.has("wants-goods", "habit", "cheaper") or (said.of_facet("topic") and not ask.kinds):
        return False
    counted = _quantity(said.tokens) is not None
    opens = said.tokens[:1]
    adding = any(token.has("adds") for clause in said.clauses for token in clause.words[:3])
    goes_on = scene.answering in ("added", "variant") and (said.has("too") or any(token.has("and") for token in opens))
    taking = said.has("takes", "request") and (
        counted or bool(state.shown and said.has("points", "ordinal") and said.has("takes"))
    )
    return (adding and not (ask.is_empty and not state.shown and not scene.page_product)) or goes_on or taking


def _quantity(tokens: Sequence[Token]) -> int | None:
    padded = [NOWHERE, NOWHERE, *tokens, NOWHERE]
    for place, token in enumerate(tokens, 2):
        before, after = padded[place - 1], padded[place + 1]
        if token.number is None or token.size or token.number != int(token.number) or after.has("currency", "period"):
            continue
        by_counter = (
            after.has("counter", "pack", "of")
            or (before.has("counter") and token.has("digit"))
            or before.has("times-sign")
        )
        by_verb = before.has("adds", "changes", "takes", "and", "request", "only") or (
            before.has("count-lead") and not after.has("unit")
        )
        by_counter = by_counter or (token.has("digit") and after.is_thai and not after.spaced and not after.cues)
        if (by_counter and not before.has("ordinal")) or (by_verb and token.number < 100):
            return int(token.number)
    return None


def _add(scene: Scene, ask: Ask) -> bool:
    state = scene.state
    quantity = _quantity(scene.said.tokens)
    ask = replace(ask, wants=[want for want in ask.wants if want.value != str(quantity)])
    quantity = quantity or (state.quantity if scene.answering == "variant" else 1)
    ask, selection = _resolve(scene, ask)
    if not selection.offers or selection.unmet:
        return present(scene, ask, selection)
    offer = selection.offers[0]
    variants = _plainest(offer.variants, scene)
    if len(selection.offers) > 1 or len(variants) > 1:
        present(scene, ask, selection)
        state.asked, state.quantity = "variant", quantity
        return _ask_which(scene, selection.offers)
    present(scene, ask, selection)
    scene.response.offers = []
    before = add_to_cart(scene.conversation, variants[0], 0)
    now = add_to_cart(scene.conversation, variants[0], quantity)
    state.asked = "added"
    added = _("Added %(count)s × %(item)s to your cart.") % {"count": now - before, "item": _name(variants[0])}
    return _show(scene, added if now - before == quantity else _only_left(variants[0], now))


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
    """ "Two bottles" are singles, not two packs of six; "the bigger one" is the dearer."""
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
    return scene.reply("cart", question, final=True)


def _line_meant(ask: Ask, lines: Sequence[CartLine], *, by_options: bool) -> list[CartLine]:
    """The lines that best match what was named. None, if something was named and no line has it."""
    wants = [want for want in [*ask.kinds, *ask.wants] if by_options or want.facet not in ("size", "colour")]
    scores = [sum(_has(line.variant, want) for want in wants) for line in lines]
    if any(want.facet not in ("word", "size", "colour") for want in ask.kinds) and not any(scores):
        return []
    return [line for line, score in zip(lines, scores, strict=True) if score == max(scores)]


def _has(variant: Variant, want: Want) -> bool:
    traits = merged(frozenset(variant.product.traits), variant.traits)
    return not traits.isdisjoint(
        {
            f"is:{want.value}",
            f"has:{want.value}",
            f"size:{want.value}",
            f"pick:{want.value}",
            f"type:{want.value}",
            *word_traits(want.label),
        }
    )


def _remove(scene: Scene, ask: Ask, lines: list[CartLine]) -> bool:
    said = scene.said
    named = Ask(wants=[replace(want, against=False) for want in [*ask.kinds, *ask.wants]])
    named.kinds = [Want("kind", token.concept, token.word) for token in said.of_facet("kind")]
    if named.is_empty and (said.has("everything") or (said.has("cart") and not said.has("points"))):
        empty_cart(scene.conversation)
        return _show(scene, "")
    meant = _line_meant(named, lines, by_options=True)
    if not meant or (named.wants and not any(_has(meant[0].variant, want) for want in [*named.kinds, *named.wants])):
        return False
    if len(meant) > 1 and not named.is_empty:
        return scene.reply(
            "cart", _("Which one: %(items)s?") % {"items": listed(_name(line.variant) for line in meant)}, final=True
        )
    line = meant[-1]
    set_quantity(scene.conversation, line.variant, max(line.quantity - (_quantity(said.tokens) or line.quantity), 0))
    return _show(scene, _("Took %(item)s out of your cart.") % {"item": _name(line.variant)})


def _change(scene: Scene, ask: Ask, lines: list[CartLine]) -> bool:
    quantity = _quantity(scene.said.tokens)
    meant = _line_meant(ask, lines, by_options=False)
    line = meant[-1] if meant else lines[-1]
    wants = [
        Want("size", plain_number(token.number), token.word)
        for token in scene.said.tokens
        if token.number is not None and not token.size and token.number >= 20 and "sized:number" in line.variant.traits
    ]
    quantity = None if wants else quantity
    wants += [
        want for want in ask.wants if not want.against and not _has(line.variant, want) and want.value != str(quantity)
    ]
    siblings = list(Variant.objects.for_sale().filter(product=line.variant.product).select_related("product"))
    fits = [
        (sum(_has(each, want) for want in wants), len(each.options.items() & line.variant.options.items()))
        for each in siblings
    ]
    best = siblings[fits.index(max(fits))]
    changes = sum(best.options[name] != value for name, value in line.variant.options.items() if name in best.options)
    if not meant or (best == line.variant and ask.kinds and quantity is None):
        return _swap(scene, ask, line)
    if any(want.facet in ("size", "colour") and not _has(best, want) for want in wants) or changes > max(fits)[0]:
        return _show(
            scene, _("Sorry, %(item)s isn't in stock like that, so I changed nothing.") % {"item": line.variant.product}
        )
    if best == line.variant and quantity is None:
        return False
    wanted = line.quantity if quantity is None else quantity
    set_quantity(scene.conversation, line.variant, 0)
    now = add_to_cart(scene.conversation, best, wanted)
    changed = _("Changed it to %(count)s × %(item)s.") % {"count": now, "item": _name(best)}
    return _show(scene, changed if now >= wanted else _only_left(best, now))


def _swap(scene: Scene, ask: Ask, line: CartLine) -> bool:
    """ "The oolong instead": the old line goes only once the new one is in."""
    scene.answering = "added"
    if not ask.kinds or not _add(scene, ask):
        return False
    if scene.state.asked == "added" and len(read_cart(scene.conversation).lines) > 1:
        set_quantity(scene.conversation, line.variant, 0)
        _show(scene, _("Swapped out %(item)s.") % {"item": _name(line.variant)})
    return True


def _only_left(variant: Variant, count: int) -> str:
    return _("We have only %(count)s of %(item)s, and they are in your cart.") % {
        "count": count,
        "item": _name(variant),
    }


def _name(variant: Variant) -> str:
    return f"{variant.product} ({variant})" if variant.options else str(variant.product)


def _show(scene: Scene, news: str) -> bool:
    cart = read_cart(scene.conversation)
    scene.response.shows_cart = True
    gone = [_("%(item)s has sold out.") % {"item": _name(line.variant)} for line in cart.dropped]
    if not cart.lines:
        return scene.reply("cart", news, *gone, _("Your cart is empty."), final=True)
    total = _("Your total is %(total)s.") % {"total": scene.shop.money(cart.total)}
    contents = _("In your cart: %(items)s.") % {
        "items": listed(f"{ln.quantity} × {_name(ln.variant)}" for ln in cart.lines)
    }
    return scene.reply("cart", news or contents, *gone, total, _how_to_pay(scene, cart.lines), final=True)


def _how_to_pay(scene: Scene, lines: list[CartLine]) -> str:
    if not scene.said.has("checkout"):
        return ""
    way = checkout(lines, scene.shop)
    scene.response.asks_order_details = way.needs_order_request
    if way.needs_order_request:
        return _("Please fill in your delivery details, and our staff will confirm the order.")
    return _("You can pay here: %(link)s") % {"link": " ".join([way.url] if way.url else way.product_urls)}
