"""Putting the chosen products on cards, and wording the reply above them."""

from django.utils.translation import gettext as _

from catalog.offers import Offer
from catalog.selection import Selection
from memory.facts.wording import describe_subject, name_of
from shop_assistant.chat.dialogue.products.cautions import cautions_for
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.state import Ask, Want

MOST_SEEN = 50


def present(scene: Scene, ask: Ask, selection: Selection) -> bool:
    response, state = scene.response, scene.state
    used = {need.fact for need in selection.used}
    response.used_facts += [fact for fact in scene.facts if fact.pk in used]
    response.offers, response.unmet_wishes = selection.offers, [wish for wish in selection.unmet if wish]
    if cautions := cautions_for(selection, scene.facts):
        response.notices.append(" ".join(cautions))
    if not selection.offers:
        return _nothing(scene, ask, selection)
    state.ask, state.shown = ask, [offer.product.pk for offer in selection.offers]
    state.seen = [*state.seen, *state.shown][-MOST_SEEN:]
    for offer in selection.offers:
        if not offer.reasons:
            offer.reasons = [_("From our range") if ask.is_empty or offer.nearest else _("Matches your request")]
    return scene.reply("products", _lead(scene, ask, selection), _from_memory(scene, selection))


def price_of(scene: Scene, offer: Offer) -> str:
    return "–".join(dict.fromkeys(scene.shop.money(price) for price in (offer.prices[0], offer.prices[-1])))


def _lead(scene: Scene, ask: Ask, selection: Selection) -> str:
    if selection.unmet:
        wish = listed(scene.response.unmet_wishes) or _("exactly that")
        return _("I found nothing in stock for “%(wish)s”. This is the nearest we have.") % {"wish": wish}
    if len(selection.offers) == 1:
        return _lead_for_one(scene, ask, selection.offers[0])
    return _lead_for_several(scene, ask, selection.offers)


def _lead_for_one(scene: Scene, ask: Ask, offer: Offer) -> str:
    details = {"product": str(offer.product), "price": price_of(scene, offer)}
    if (asked := ask.of_facet("size", "colour")) and not ask.kinds and scene.asking:
        details["options"] = listed(want.label for want in asked)
        return _("Yes, %(product)s comes in %(options)s, at %(price)s.") % details
    asks_which_options = scene.said.has("facet", "size") and scene.said.has("any-at-all", "asks")
    if asks_which_options and (names := offer.variants[0].options):
        values = (variant.options.get(name, "") for name in names for variant in offer.variants)
        details["options"] = ", ".join(dict.fromkeys(values))
        return _("%(product)s is in stock in %(options)s, at %(price)s.") % details
    return _("Here is %(product)s, at %(price)s. Just say if you would like it in your cart.") % details


def _lead_for_several(scene: Scene, ask: Ask, offers: list[Offer]) -> str:
    if ask.is_empty and not scene.response.used_facts:
        return _("Here is a taste of what we have. What kind of thing are you after?")
    if scene.said.has("price"):
        return _("Here are the prices:") + "".join(f"\n• {each.product}: {price_of(scene, each)}" for each in offers)
    if ask.kinds:
        kinds = listed(name_of(kind.value, kind.label if kind.label.count(" ") < 2 else "") for kind in ask.kinds)
        return _("Here are %(count)s matches for “%(kind)s”.") % {"count": len(offers), "kind": kinds}
    return _("Here are %(count)s that should suit.") % {"count": len(offers)}


def _from_memory(scene: Scene, selection: Selection) -> str:
    fresh = {fact.pk for fact in scene.response.remembered}
    facts = {fact.pk: fact for fact in scene.response.used_facts if fact.pk not in fresh and not fact.sensitive}
    labels = [need.label for need in selection.used if need.fact in facts and need.label and not need.none_of]
    if not labels or any(fact.value == "brief" for fact in scene.facts):
        return ""
    details = {"details": listed(label[0].lower() + label[1:] for label in labels)}
    if subject := next((fact.subject for fact in facts.values() if fact.subject), None):
        return _("I went by what you told me about %(who)s: %(details)s.") % {
            "who": describe_subject(subject, owned=True),
            **details,
        }
    return _("I went by what you told me: %(details)s.") % details


def _nothing(scene: Scene, ask: Ask, selection: Selection) -> bool:
    if scene.said.has("others") and scene.state.seen:
        return scene.reply("products", _("That is everything we have that fits."))
    if any(need.label for need in selection.left_out):
        return scene.reply("products", _("Sorry, we have nothing of that kind in stock that suits."))
    asked: list[Want] = ask.kinds or [want for want in ask.wants if not want.against]
    scene.response.unmet_wishes = [" ".join(name_of(want.value, want.label) for want in asked)] if asked else []
    scene.state.failures += 1
    return scene.reply("products", _("Sorry, I couldn't find that in the shop. Is there anything else you are after?"))
