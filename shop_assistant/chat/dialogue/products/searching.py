"""Selecting the products for a request, and none when the shop has nothing like it."""

from dataclasses import replace
from typing import NamedTuple

from catalog.offers import Offer
from catalog.search import rank, repair
from catalog.selection import Selection, select
from catalog.wishes import Wish
from language.words import is_thai
from shop_assistant.chat.dialogue.products.follow_ups import in_context, is_follow_up
from shop_assistant.chat.dialogue.products.pointing import pointed_at
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.dialogue.state import Ask
from shop_assistant.chat.dialogue.wishes.asked import wish_for

# How well a product must match a request that names nothing the glossary or any title knows.
ENOUGH_WORDS, ENOUGH_MEANING = 0.6, 0.4


class Found(NamedTuple):
    # The request as it was searched for, with what carried over from the last one.
    ask: Ask
    selection: Selection


def find_products(scene: Scene, ask: Ask) -> Found:
    refines = is_follow_up(scene, ask)
    if not refines:
        scene.state.seen = []
    ask = in_context(scene, ask, refines=refines)
    selection = _select(scene, ask, refines=refines)
    if ask.kinds and not selection.offers and not selection.left_out and _is_only_in_passing(scene, ask):
        ask = replace(ask, kinds=[], wants=[*ask.kinds, *ask.wants])
        selection = _select(scene, ask, refines=refines)
    return Found(ask, Selection() if _names_another_thing(scene, ask) else selection)


def _select(scene: Scene, ask: Ask, *, refines: bool) -> Selection:
    said = scene.said
    wish = wish_for(ask, scene.facts, scene.shop, said.vocabulary)
    wish.cheapest_first = said.has("cheap") and not said.has("cheaper")
    wish.among = pointed_at(scene, ask, refines=refines)
    if refines and said.has("others") and not said.has("facet", "size"):
        wish.without = scene.state.seen
    selection = select(wish, scene.vector)
    if not ask.kinds and wish.among is None and not _is_relevant(ask, wish, selection):
        wish.among = _by_meaning(scene, ask)
        selection = select(wish, scene.vector) if wish.among else Selection()
    if said.has("bigger", "smaller") or _is_size_loosely_meant(scene, ask, selection):
        _keep_extreme(selection.offers, largest=said.has("bigger", "letter:l"))
    return selection


def _is_size_loosely_meant(scene: Scene, ask: Ask, selection: Selection) -> bool:
    """She says "large" of something that does not come in S, M and L."""
    return scene.said.has("everyday") and bool(ask.of_facet("size")) and "sized:letter" not in selection.traits


def _keep_extreme(offers: list[Offer], *, largest: bool) -> None:
    """Where sizes are in grams or millilitres, "the big one" is the dearer."""
    for offer in offers:
        price = offer.prices[-1 if largest else 0]
        offer.variants = [variant for variant in offer.variants if variant.current_price == price]


def _is_only_in_passing(scene: Scene, ask: Ask) -> bool:
    """In "the cat has shredded the sofa, anything for that?" no sofa is wanted."""
    return bool(scene.asking) and not any(ask.kinds[0].label in scene.said.span(*c.tokens) for c in scene.asking)


def _is_relevant(ask: Ask, wish: Wish, selection: Selection) -> bool:
    """With no kind to go by, what she names first must be found, or else most of what she says."""
    about_whom = {f"is:{want.value}" for want in ask.of_facet("animal", "audience")}
    telling = [term for term in wish.terms if about_whom.isdisjoint(term.named)]
    found = [term for term in telling if term in selection.matched]
    if not telling:
        return len(selection.matched) == len(wish.terms)
    words = ask.of_facet("word")
    is_head_found = bool(words) and is_thai(words[0].value) and telling[0] in found and len(words[0].value) > 2
    return any(not term.is_word for term in found) or is_head_found or len(found) * 2 > len(telling)


def _by_meaning(scene: Scene, ask: Ask) -> list[int]:
    """Products whose description has what no title has."""
    wants = [want for want in ask.wants if not want.against and want.facet not in ("size", "colour")]
    query = " ".join(want.label for want in wants if want.facet not in ("animal", "audience"))
    if not query or (ask.of_facet("substance") and not ask.of_facet("need")):
        return []
    hits = [hit for hit in rank(query, limit=5, vector=scene.vector) if hit.cosine >= ENOUGH_MEANING / 2]
    close = [hit for hit in hits if hit.coverage >= ENOUGH_WORDS]
    # "Do you sell X?" needs X itself; a problem needs only a cure.
    tells_a_problem = scene.said.has("any-help") or len(scene.said.clauses) > len(scene.asking)
    if not close and tells_a_problem:
        close = [hit for hit in hits if hit.coverage or hit.cosine >= ENOUGH_MEANING]
    return [hit.product_id for hit in close[:3]]


def _names_another_thing(scene: Scene, ask: Ask) -> bool:
    """A shoe rack is not a shoe, nor is ชั้นวางรองเท้า."""
    tokens = scene.said.tokens
    place = next((n for n, token in enumerate(tokens) if ask.kinds and token.concept == ask.kinds[0].value), None)
    if place is None:
        return False
    kind, before, after = tokens[place], tokens[:place][-1:], tokens[place + 1 : place + 3]
    if kind.is_thai:
        return not kind.spaced and any(token.has("makes-thing") for token in before)
    # The shop has first aid, and no hearing aids.
    beside = before if kind.has("shelf") and scene.said.has("stocks") else []
    if not kind.is_plural and all(token.has("stop", "pause", "context", "request") for token in after[1:]):
        beside += after[:1]
    return any(token.is_plain and not repair(token.word) for token in beside)
