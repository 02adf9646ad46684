"""Wording an answer about a product, and showing its card."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.keywords import keywords_in
from catalog.listing_search import Excerpt, search_listing
from catalog.listings import lines_of
from catalog.offers import Offer
from catalog.query import Query
from catalog.selection import select
from catalog.traits import LABELLED
from language.lexicon import glossary
from language.reader.meaning import Item, Kind
from language.text import listed, space_scripts
from memory.facts.wording import name_of
from memory.models import Trace
from shop_assistant.chat.dialogue.calling_staff import offer_staff
from shop_assistant.chat.dialogue.products.avoidances import conflicts_today
from shop_assistant.chat.dialogue.products.presenting import price_of, show, title_of
from shop_assistant.chat.dialogue.products.requests import new_request
from shop_assistant.chat.dialogue.scene import Scene

INTENT = Trace.PRODUCT_QUESTION
SUMMARY_LINES, MOST_VALUES = 3, 12


def tell_price_and_options(scene: Scene, offers: list[Offer]) -> None:
    if Kind.OPTIONS in scene.meaning.kinds and not any(item.size or item.colour for item in scene.meaning.items):
        offers = select(Query(among=[offer.product.pk for offer in offers])).offers
    answers = []
    for offer in offers:
        options = options_of(offer) if Kind.PRICE not in scene.meaning.kinds or len(offer.prices) > 1 else ""
        price = _("in stock, at %(price)s") % {"price": price_of(scene, offer)}
        answers.append(f"{price} ({options})" if options else price)
    reply(scene, offers, answers)


def options_of(offer: Offer) -> str:
    names = dict.fromkeys(name for variant in offer.variants for name in variant.options)
    values = {name: dict.fromkeys(filter(None, (v.options.get(name) for v in offer.variants))) for name in names}
    return "; ".join(f"{name}: {', '.join(list(each)[:MOST_VALUES])}" for name, each in values.items())


def substances_asked(scene: Scene) -> list[str]:
    asked = keywords_in(" ".join([scene.meaning.aspect, *scene.meaning.without]))
    return [each.concept for each in asked if each.facet in ("substance", "free", "diet")]


def say_not_mentioned(scene: Scene, offer: Offer, things: list[str]) -> None:
    sentences = [_("The listing doesn't mention %(things)s.") % {"things": listed(map(name_of, things))}]
    excerpts = (search_listing(offer.product, topic) for topic in ("ingredients", "material"))
    if made_of := next((each.lines for each in excerpts if each.is_sure), []):
        sentences.append(_("The listing says: %(line)s") % {"line": " / ".join(made_of)})
    scene.response.unanswered = not made_of
    scene.reply(INTENT, *sentences)
    _show(scene, [offer])
    offer_staff(scene)


def by_ingredients(scene: Scene, offer: Offer) -> str:
    """The glossary knows that shrimp paste has shrimp, where no line says so."""
    barred = [c for each in substances_asked(scene) for c in glossary().related(each, "bars") or [each]]
    found = [each for each in barred if f"risk:{each}" in offer.product.traits]
    return (
        _("going by its listing, it may contain %(things)s") % {"things": listed(map(name_of, found))} if found else ""
    )


def summary(scene: Scene, offer: Offer, others: list[Offer]) -> str:
    """When products are compared, the lines that they share tell nothing."""
    shared = {line for other in others if other is not offer for line in lines_of(other.product)}
    lines = [line for line in lines_of(offer.product) if line not in shared]
    return " / ".join([price_of(scene, offer), *lines[:SUMMARY_LINES]])


def reply(scene: Scene, offers: list[Offer], answers: list[str], *, is_quote: bool = False) -> None:
    silent = _("the listing doesn't say")
    lines = [
        answer if answer.startswith(offer.product.title) else f"{title_of(offer.product)}: {answer or silent}"
        for offer, answer in zip(offers, answers, strict=True)
    ]
    if (
        is_quote
        and len(offers) == 1
        and (scene.state.focus == [offers[0].product.pk] or offers[0].product.title in answers[0])
    ):
        lines = [_("The listing says: %(line)s") % {"line": answers[0]}]
    scene.reply(INTENT, lines[0] if len(lines) == 1 else "\n".join(f"• {line}" for line in lines))
    _show(scene, offers)


def admit_silence(scene: Scene, offers: list[Offer], nearest: Excerpt) -> None:
    """The trace keeps the cards, by which the admin sees the question on the product's page."""
    sentences = [_("Sorry, the listing doesn't say.")]
    if nearest.lines and len(offers) == 1:
        sentences.append(_("The nearest it comes is: “%(line)s”") % {"line": nearest.lines[0]})
    scene.response.unanswered = True
    scene.reply(INTENT, *sentences, _("Shall I ask our staff?"))
    _show(scene, offers)
    offer_staff(scene)


def _show(scene: Scene, offers: list[Offer]) -> None:
    """A product that must be avoided is talked about with a warning, and gets no card."""
    state, products = scene.state, [offer.product.pk for offer in offers]
    if not set(products) <= set(state.shown):
        people = scene.meaning.people
        state.request = replace(
            new_request(scene), items=(Item(str(offers[0].product)),), is_sentence=False, people=people
        )
    warned = {offer.product: [f for v in offer.variants for f in conflicts_today(scene, v)] for offer in offers}
    unsuitable = [offer for offer in offers if all(conflicts_today(scene, variant) for variant in offer.variants)]
    show(scene, [offer for offer in offers if offer not in unsuitable], keep_list=True)
    state.focus = products
    for offer in unsuitable:
        things = listed(name_of(fact.value, fact.label) for fact in warned[offer.product])
        warning = _("Careful: going by its listing, %(product)s does not suit what you told me about %(things)s.")
        scene.response.notices.append(space_scripts(warning % {"product": offer.product, "things": things}))
        scene.response.used_facts += warned[offer.product]
    is_ingredient = bool(substances_asked(scene))
    check = _("Please check the label before you buy.")
    if (
        is_ingredient
        and not LABELLED.isdisjoint(offers[0].product.traits)
        and check not in " ".join(scene.response.notices)
    ):
        scene.response.notices.append(check)
