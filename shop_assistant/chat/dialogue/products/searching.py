"""The handlers that look for products."""

from dataclasses import replace
from itertools import zip_longest

from django.utils.translation import gettext as _

from catalog.keywords import keywords_in
from catalog.offers import Offer
from catalog.selection import Selection, select
from language.reader.meaning import Act, Context, Kind, Role
from shop_assistant.chat.dialogue import articles
from shop_assistant.chat.dialogue.products.nothing_found import say_nothing_found
from shop_assistant.chat.dialogue.products.people import people_for
from shop_assistant.chat.dialogue.products.presenting import MOST_CARDS, present
from shop_assistant.chat.dialogue.products.queries import query_for
from shop_assistant.chat.dialogue.products.references import narrowest, pointed_at
from shop_assistant.chat.dialogue.products.requests import (
    ALTERNATIVES,
    as_sentence,
    is_follow_up,
    narrows_the_last,
    new_request,
    refined,
    rest_of_message,
    same_errand,
    widened,
)
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request


def search(scene: Scene) -> None:
    if _has_answered(scene):
        return
    meaning, earlier, request = scene.meaning, scene.state.request, new_request(scene)
    if earlier and narrows_the_last(scene):
        request = refined(scene, earlier)
    selection = find(scene, request)
    if not request.is_sentence and not selection.head and (selection.is_whole_shop or not selection.is_sold):
        request, selection = _by_whole_message(scene, request) or (request, selection)
    if request.is_sentence and not selection.head and not selection.is_exact and not selection.left_out:
        if Act.TELL in meaning.acts and scene.response.remembered and not meaning.purpose:
            return
        if earlier and request is not earlier and (meaning.purpose or meaning.people) and selection.is_guess:
            # "It's for my mother" goes on about the products on show.
            request = refined(scene, earlier)
            selection = find(scene, request)
    answer(scene, request, selection)


def refine(scene: Scene) -> None:
    if _has_answered(scene):
        return
    earlier = scene.state.request
    if earlier is None and Act.TELL in scene.meaning.acts and not scene.meaning.items:
        return
    if earlier is None and (among := pointed_at(scene)) and new_request(scene).is_sentence:
        request = refined(scene, Request())
    elif earlier is None or not is_follow_up(scene):
        request, among = same_errand(scene, new_request(scene)), None
    else:
        request = refined(scene, earlier)
        among = pointed_at(scene) if any(item.positions for item in scene.meaning.items) else None
    selection = find(scene, request, among=among)
    if earlier is None and selection.is_whole_shop and scene.meaning.kinds:
        scene.reply("products", _("Which product do you mean? Tell me its name, and I'll look it up."))
        return
    if not selection.is_exact:
        request, selection = _second_try(scene, request, selection)
    if scene.meaning.kinds & {Kind.BIGGER, Kind.SMALLER}:
        _keep_extreme(selection.offers, largest=Kind.BIGGER in scene.meaning.kinds)
    answer(scene, request, selection)


def _second_try(scene: Scene, request: Request, selection: Selection) -> tuple[Request, Selection]:
    if scene.meaning.kinds & ALTERNATIVES:
        wider = widened(scene, request)
        if (found := find(scene, wider)).is_exact or (found.offers and not request.skip):
            return wider, found
        return request, replace(selection, offers=[]) if request.skip else selection
    if selection.missing and any(item.name for item in scene.meaning.items):
        # The words fit nothing of the last search, but may name something else that the shop has.
        other = same_errand(scene, new_request(scene))
        if (found := find(scene, other)).is_exact and found.head:
            return other, found
    return request, selection


def show_those_that_are(scene: Scene, quality: str) -> None:
    """For "which of these are gluten-free?"."""
    earlier = scene.state.request
    request = refined(scene, earlier) if earlier and is_follow_up(scene) else new_request(scene)
    request = replace(request, narrowed_by=(*request.narrowed_by, quality))
    answer(scene, request, find(scene, request))


def search_again(scene: Scene) -> None:
    """With shirts on show, "I'm an L" or "I'm allergic to wool" changes what should be."""
    request, fresh = scene.state.request, {fact.pk for fact in scene.response.remembered}
    if (
        not (request and fresh)
        or len(scene.meaning.acts) > 1
        or scene.context not in (Context.PRODUCTS, Context.NARROW)
    ):
        return
    request = replace(request, people=request.people or scene.meaning.people)
    selection = find(scene, request)
    decisive = {each.fact for each in selection.left_out} | {each.fact for each in selection.used + selection.unmet}
    now = [variant.pk for offer in selection.offers[:MOST_CARDS] for variant in offer.variants]
    if decisive & fresh and set(now) != set(scene.state.variants_shown):
        answer(scene, request, selection)


def find(scene: Scene, request: Request, *, among: list[int] | None = None) -> Selection:
    """For several items, the best of each in turn."""
    people = people_for(scene, request)
    found = [select(replace(query_for(request, item, people), among=among)) for item in request.items]
    first, *others = sorted(narrowest(found), key=lambda each: (not each.is_exact, not each.offers))
    others = [each for each in others if each.is_exact or not each.offers]
    rows = zip_longest(first.offers, *(each.offers for each in others))
    first.offers = list({offer.product.pk: offer for row in rows for offer in row if offer}.values())
    for each in others:
        first.left_out, first.used = first.left_out + each.left_out, first.used + each.used
    return first


def _by_whole_message(scene: Scene, request: Request) -> tuple[Request, Selection] | None:
    """The item may be cut short, or be what the product is for: the chillies of "a spray for bugs on my chillies"."""
    rest = rest_of_message(scene, *(item.name for item in request.items))
    if all(each.facet == "filler" for each in keywords_in(rest)):
        return None
    request = as_sentence(scene, request)
    selection = find(scene, request)
    return (request, selection) if selection.offers and not selection.is_whole_shop else None


def answer(scene: Scene, request: Request, selection: Selection) -> None:
    is_vague = request.is_sentence and not selection.head and not request.purpose and request is not scene.state.request
    is_doubtful = not (selection.is_sold or (selection.head and selection.offers))
    may_be_policy = not scene.response.passages and (is_doubtful or (is_vague and not scene.meaning.kinds))
    is_for_something = request.purpose or any(each.role is not Role.MENTIONED for each in request.people)
    at_least = 0 if is_doubtful and not is_for_something else articles.SURE
    if may_be_policy and articles.try_articles(scene, at_least=at_least):
        return
    if any(test.on_sale for test in selection.unmet) and not selection.head:
        if scene.response.passages or not articles.try_articles(scene):
            scene.reply("products", _("Nothing is on sale just now."))
    elif selection.offers:
        present(scene, request, selection)
    else:
        say_nothing_found(scene, request, selection)


def _has_answered(scene: Scene) -> bool:
    """A message read as two acts gets one set of cards."""
    response = scene.response
    is_in_cart = response.shows_cart and Act.ADD in scene.meaning.acts and len(scene.meaning.items) < 2
    return bool(response.offers) or response.intent in ("products", "product-question") or is_in_cart


def _keep_extreme(offers: list[Offer], *, largest: bool) -> None:
    """Whatever the unit, the bigger one is the dearer."""
    for offer in offers:
        price = offer.prices[-1 if largest else 0]
        offer.variants = [variant for variant in offer.variants if variant.current_price == price]
    offers.sort(key=lambda offer: offer.prices[0], reverse=largest)
