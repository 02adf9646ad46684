"""Questions about a product, answered in its listing's own words or not at all."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.keywords import keywords_in
from catalog.listing_search import GENERAL, Excerpt, mentions, search_listing, topics_asked
from catalog.offers import Offer
from catalog.selection import Selection
from language.lexicon import concepts_in, glossary
from language.reader.meaning import Context, Item, Kind
from shop_assistant.chat.dialogue import articles
from shop_assistant.chat.dialogue.products import answers, searching
from shop_assistant.chat.dialogue.products.answers import INTENT
from shop_assistant.chat.dialogue.products.presenting import MOST_CARDS
from shop_assistant.chat.dialogue.products.references import narrowest, pointed_at, selection_meant
from shop_assistant.chat.dialogue.products.requests import new_request, rest_of_message
from shop_assistant.chat.dialogue.scene import Scene

MOST_COMPARED = 3


def answer_about_product(scene: Scene) -> None:
    if scene.response.intent == INTENT:
        return
    kinds, selection = scene.meaning.kinds, _asked_about(scene)
    asks_for_option = any(item.size or item.colour for item in scene.meaning.items) and not scene.meaning.aspect
    if not selection.offers:
        _find_first(scene, selection)
    elif selection.count > 1 and any(each.facet in ("free", "diet") for each in keywords_in(scene.meaning.aspect)):
        searching.show_those_that_are(scene, scene.meaning.aspect)
    elif selection.unmet or selection.missing or selection.is_guess or selection.count > MOST_CARDS:
        if not (scene.meaning.aspect and articles.try_articles(scene)):
            (searching.search if any(item.name for item in scene.meaning.items) else searching.refine)(scene)
    elif selection.count > 1 and kinds & {Kind.STOCK, Kind.OPTIONS} and not _are_on_show(scene, selection.offers):
        searching.search(scene)
    elif kinds & {Kind.PRICE, Kind.STOCK} or asks_for_option or _asks_for_options(scene, selection.offers[0]):
        answers.tell_price_and_options(scene, selection.offers)
    else:
        _answer(scene, selection.offers[:MOST_COMPARED] if Kind.COMPARE in kinds else selection.offers)


def answer_about_shop(scene: Scene) -> None:
    """A question that no article answers may be about the product in focus, as "how long is the warranty?" is."""
    if articles.try_articles(scene) or answer_from_listing(scene):
        return
    names = [item.name for item in scene.meaning.items if item.name]
    if (
        names
        and all(each.facet == "filler" for each in keywords_in(rest_of_message(scene, *names)))
        and not _has_topic(scene)
    ):
        searching.search(scene)
    else:
        articles.answer_from_articles(scene)


def answer_about_focus(scene: Scene) -> bool:
    """Whether the listing of the one product in focus surely answers."""
    offers = _asked_about(scene).offers if len(scene.state.focus) == 1 else []
    if len(offers) == 1 and (excerpt := _excerpt(scene, offers[0])).is_sure:
        answers.reply(scene, offers, [" / ".join(excerpt.lines)], is_quote=True)
        return True
    return False


def answer_from_listing(scene: Scene) -> bool:
    """Whether the listing surely answers."""
    products = pointed_at(scene, Item())
    offers = _asked_about(scene).offers if products or scene.meaning.items else []
    if not 0 < len(offers) <= MOST_COMPARED or scene.meaning.place:
        return False
    excerpts = [_excerpt(scene, offer) for offer in offers]
    if not any(each.is_sure and each.is_on_topic for each in excerpts):
        return False
    answers.reply(scene, offers, [" / ".join(each.lines) if each.is_sure else "" for each in excerpts], is_quote=True)
    return True


def _are_on_show(scene: Scene, offers: list[Offer]) -> bool:
    return all(offer.product.pk in scene.state.shown for offer in offers)


def _asks_for_options(scene: Scene, offer: Offer) -> bool:
    """The attachments that it comes with are no choice of options, though they may be read as one."""
    if Kind.OPTIONS not in scene.meaning.kinds:
        return False
    return not (
        scene.meaning.aspect and topics_asked(scene.meaning.aspect) - GENERAL and _excerpt(scene, offer).is_sure
    )


def _has_topic(scene: Scene) -> bool:
    return any(glossary().facets[each] == "topic" for each in concepts_in(rest_of_message(scene)))


def _asked_about(scene: Scene) -> Selection:
    """A name that is no product is a part of the one in focus: its lid, its handle, its battery."""
    items = scene.meaning.items or (Item(is_all=Kind.COMPARE in scene.meaning.kinds),)
    asks_if_sold = scene.meaning.kinds & {Kind.PRICE, Kind.STOCK, Kind.OPTIONS, Kind.COMPARE}
    if not asks_if_sold and (in_focus := _in_focus_if_it_says(scene, items[0])):
        return in_focus
    found = [selection_meant(scene, item) for item in items[:MOST_COMPARED]]
    if exact := [each for each in narrowest(found) if each.is_exact]:
        offers = list({offer.product.pk: offer for each in exact for offer in each.offers}.values())
        return replace(exact[0], offers=offers, count=max(len(offers), exact[0].count))
    if not asks_if_sold and (in_focus := selection_meant(scene, Item())).offers:
        return in_focus
    return found[0]


def _in_focus_if_it_says(scene: Scene, item: Item) -> Selection | None:
    """The listing of a cake mix may say how to bake it in an air fryer, though the shop sells those too."""
    if not item.name or item.positions or len(pointed_at(scene, item)) != 1:
        return None
    in_focus = selection_meant(scene, Item())
    excerpt = _excerpt(scene, in_focus.offers[0]) if in_focus.offers else Excerpt()
    return in_focus if excerpt.is_sure and mentions(" ".join(excerpt.lines), item.name) else None


def _find_first(scene: Scene, selection: Selection) -> None:
    """With no product in focus, the message itself may name one."""
    request = new_request(scene)
    if request.is_sentence and selection.is_sold:
        scene.reply(INTENT, _("Sorry, that one is sold out just now."))
        return
    found = searching.find(scene, request) if request.is_sentence else None
    few = found.offers if found and found.is_exact and found.count <= MOST_COMPARED and not found.is_whole_shop else []
    if few and _excerpt(scene, few[0]).is_on_topic:
        scene.state.request = request
        _answer(scene, few)
    elif not found or found.head or (found.offers and found.is_sold and not found.is_whole_shop):
        searching.search(scene)
    elif not articles.try_articles(scene):
        scene.state.context = Context.NARROW
        scene.reply(INTENT, _("Which product do you mean? Tell me its name, and I'll look it up."))


def _answer(scene: Scene, offers: list[Offer]) -> None:
    excerpts = [_excerpt(scene, offer) for offer in offers]
    quotes = [" / ".join(each.lines) if each.is_sure else "" for each in excerpts]
    quotes = [answer or answers.by_ingredients(scene, offer) for offer, answer in zip(offers, quotes, strict=True)]
    is_comparing = Kind.COMPARE in scene.meaning.kinds and len(offers) > 1
    if any(quotes) and (scene.meaning.aspect or not is_comparing):
        answers.reply(scene, offers, quotes, is_quote=excerpts[0].is_sure)
    elif not (scene.meaning.aspect or scene.meaning.purpose or any(each.is_on_topic for each in excerpts)):
        answers.reply(
            scene, offers[:MOST_COMPARED], [answers.summary(scene, offer, offers) for offer in offers[:MOST_COMPARED]]
        )
    elif len(offers) == 1 and (things := answers.substances_asked(scene)):
        answers.say_not_mentioned(scene, offers[0], things)
    elif scene.response.passages or articles.try_articles(scene):
        scene.state.focus = [offer.product.pk for offer in offers]
    else:
        answers.admit_silence(scene, offers, excerpts[0])


def _excerpt(scene: Scene, offer: Offer) -> Excerpt:
    meaning, product = scene.meaning, offer.product
    names = [item.name for item in meaning.items if item.name.casefold() in product.title.casefold()]
    return search_listing(
        product, rest_of_message(scene, *names), meaning.aspect or meaning.purpose, answers.options_of(offer)
    )
