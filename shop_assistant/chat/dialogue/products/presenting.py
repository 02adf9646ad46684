"""Putting the chosen products on cards, and wording the reply above them."""

from dataclasses import replace

from django.utils.translation import gettext as _

from catalog.models import Product
from catalog.offers import Offer
from catalog.query import Filter
from catalog.selection import Selection
from language.reader.meaning import Kind
from language.text import listed, space_scripts
from memory.facts.wording import describe_subject
from shop_assistant.chat.dialogue.products.avoidances import avoidances_of, cautions
from shop_assistant.chat.dialogue.products.narrowing import ask_to_narrow
from shop_assistant.chat.dialogue.products.people import people_for
from shop_assistant.chat.dialogue.scene import Scene
from shop_assistant.chat.state import Request

MOST_CARDS, MOST_CANDIDATES, MOST_SEEN, MOST_VARIANTS = 5, 12, 50, 300
SHORT_TITLE = 11


def present(scene: Scene, request: Request, selection: Selection) -> None:
    response, people = scene.response, people_for(scene, request)
    scene.state.request = request
    response.candidates = selection.offers[:MOST_CANDIDATES]
    _put_on_cards(scene, selection.offers[: 3 if request.cheapest_first else MOST_CARDS])
    scene.state.focus = scene.state.focus[:1] if request.cheapest_first else scene.state.focus
    reason = _("Matches your request") if selection.is_exact and not selection.is_whole_shop else _("From our range")
    for offer in response.candidates:
        offer.reasons = offer.reasons or [reason]
    note_what_was_used(scene, request, selection)
    if not selection.is_exact:
        response.unmet_wishes = [each.label for each in selection.unmet if each.label and not each.fact]
        response.unmet_wishes += [name_asked(request)] if selection.missing or selection.is_guess else []
    question = ask_to_narrow(scene, selection, people) if selection.is_exact and not request.cheapest_first else ""
    lead = _lead(scene, request, selection) if selection.is_exact else _apology(scene, request, selection)
    scene.reply("products", space_scripts(lead), _from_memory(scene, selection), question)


def show(scene: Scene, offers: list[Offer], *, keep_list: bool = False) -> None:
    """Cards that no search chose. With `keep_list`, "the second one" still means the earlier cards."""
    people, earlier = people_for(scene), scene.state.shown
    avoidances = avoidances_of(people)
    allowed = [replace(o, variants=[v for v in o.variants if not any(a.is_in(v) for a in avoidances)]) for o in offers]
    _put_on_cards(scene, [offer for offer in allowed if offer.variants][:MOST_CARDS])
    if keep_list and set(scene.state.shown) <= set(earlier):
        scene.state.shown = earlier
    for offer in scene.response.offers:
        offer.reasons = offer.reasons or [_("Matches your request")]
    found = [each for each in avoidances if any(each.is_in(variant) for offer in offers for variant in offer.variants)]
    scene.response.used_facts += [fact for fact in scene.facts if fact.pk in {each.fact for each in found}]
    if caution := cautions(people, scene.response.offers, found):
        scene.response.notices.append(caution)


def note_what_was_used(scene: Scene, request: Request, selection: Selection) -> None:
    used = {each.fact for each in selection.left_out} | {each.fact for each in selection.used + selection.unmet}
    scene.response.used_facts += [fact for fact in scene.facts if fact.pk in used]
    if caution := cautions(people_for(scene, request), scene.response.candidates, selection.left_out):
        scene.response.notices.append(caution)


def title_of(product: Product) -> str:
    """A title such as "Custom" means little without its brand."""
    is_bare = len(product.title) < SHORT_TITLE and product.title.isascii()
    return f"{product.brand} {product}".strip() if is_bare and product.brand not in product.title else product.title


def price_of(scene: Scene, offer: Offer) -> str:
    return "–".join(dict.fromkeys(scene.shop.money(price) for price in (offer.prices[0], offer.prices[-1])))


def name_asked(request: Request) -> str:
    names = [] if request.is_sentence else [f"{item.name} {item.size}".strip() for item in request.items]
    return " ".join(filter(None, [listed(names), *request.narrowed_by])) or request.purpose


def _put_on_cards(scene: Scene, offers: list[Offer]) -> None:
    state, products = scene.state, [offer.product.pk for offer in offers]
    scene.response.offers = offers
    state.shown, state.focus, state.page = products, products, scene.page_product
    state.seen = list(dict.fromkeys([*state.seen, *products]))[-MOST_SEEN:]
    state.variants_shown = [variant.pk for offer in offers for variant in offer.variants][:MOST_VARIANTS]


def _lead(scene: Scene, request: Request, selection: Selection) -> str:
    offers = scene.response.offers
    details = {"product": title_of(offers[0].product), "price": price_of(scene, offers[0]), "count": selection.count}
    if request.cheapest_first:
        return _("The cheapest is %(product)s, at %(price)s.") % details
    if len(offers) == 1:
        return _("We have %(product)s, at %(price)s. Just say if you would like it in your cart.") % details
    if request.on_sale:
        return _("These are on sale now.")
    if Kind.CHEAPER in scene.meaning.kinds:
        return _("These cost less.")
    if request.skip:
        return _("Here are some others.")
    if selection.is_whole_shop and not selection.used:
        return _("Here is a taste of what we have.")
    if selection.count > MOST_CARDS and selection.is_counted:
        return _("We have %(count)s to choose from. Here are a few to start with.") % details
    return _("Here is what we have for you.")


def _apology(scene: Scene, request: Request, selection: Selection) -> str:
    offers, kinds = scene.response.offers, scene.meaning.kinds
    if selection.is_guess and request.is_sentence:
        return _("I'm not sure that we have just the thing, but this may help.")
    if selection.missing or selection.is_guess:
        sentence = _("Sorry, I can't find “%(thing)s” exactly.") % {"thing": name_asked(request)}
    elif kinds & {Kind.CHEAPER, Kind.DEARER} and not any(test.has for test in selection.unmet):
        if Kind.DEARER in kinds:
            return _("That is the top of our range.")
        return _("We have nothing cheaper, I'm afraid. Our lowest price is %(price)s.") % {
            "price": scene.shop.money(min(offer.prices[0] for offer in offers))
        }
    else:
        sentence = _unmet(scene, selection.unmet[0])
    return f"{sentence} " + _("This is the nearest we have.")


def _unmet(scene: Scene, test: Filter) -> str:
    if test.on_sale:
        return _("None of those is on sale just now.")
    if test.max_price is not None:
        return _("Sorry, we have nothing like that for %(price)s or less.") % {
            "price": scene.shop.money(test.max_price)
        }
    if test.has:
        return _("Sorry, we have none in %(option)s just now.") % {"option": _uncapitalised(test.label)}
    return _("Sorry, nothing that we have suits you exactly.")


def _from_memory(scene: Scene, selection: Selection) -> str:
    fresh = {fact.pk for fact in scene.response.remembered}
    facts = {fact.pk: fact for fact in scene.response.used_facts if fact.pk not in fresh and not fact.sensitive}
    used = [test for test in selection.used if test.fact in facts and test.label and not test.lacks]
    if not used or any(fact.value == "brief" for fact in scene.facts):
        return ""
    details = {"details": listed(_uncapitalised(test.label) for test in used)}
    if subject := next((fact.subject for fact in facts.values() if fact.subject), None):
        who = describe_subject(subject, owned=True)
        return _("I went by what you told me about %(who)s: %(details)s.") % {"who": who, **details}
    return space_scripts(_("I went by what you told me: %(details)s.") % details)


def _uncapitalised(label: str) -> str:
    return label[:1].lower() + label[1:]
