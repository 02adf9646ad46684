"""Answering a request for products, and the follow-ups to it."""

from dataclasses import replace
from decimal import Decimal

from django.db.models import Min
from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.offers import Offer
from catalog.search import rank, repair
from catalog.selection import Selection, select
from catalog.wishes import Wish
from language.lexicon import glossary, scan
from language.words import is_thai
from memory.facts.wording import describe_subject, name_of
from memory.models import Fact
from shop_assistant.chat.dialogue.pointing import pointed_at
from shop_assistant.chat.dialogue.scene import Scene, listed
from shop_assistant.chat.dialogue.state import Ask, Want
from shop_assistant.chat.dialogue.wishing import wish_for

LABELLED = {
    f"is:{kind}" for kind in ("food", "drink", "skincare", "haircare", "body-care", "makeup", "supplement", "medicine")
}
CENT = Decimal("0.01")
# How well a product must match a request that names nothing the glossary or any title knows.
ENOUGH_WORDS, ENOUGH_MEANING = 0.6, 0.4


def search(scene: Scene, ask: Ask) -> tuple[Ask, Selection]:
    """A message that names no kind of product refines the last request, if there was one."""
    said, state = scene.said, scene.state
    earlier = state.ask
    refines = earlier is not None and is_follow_up(scene, ask)
    if refines and earlier:
        if not earlier.kinds and said.has("cheaper", "dearer", "others"):
            earlier = replace(earlier, kinds=_kind_on_show(scene))
        ask = (
            _without_names(earlier).refined_by(ask)
            if said.has("cheaper", "dearer", "others")
            else earlier.refined_by(ask)
        )
    elif earlier and not ask.recipient and not ask.for_herself and said.has("and", "others", "question"):
        ask = replace(ask, recipient=earlier.recipient) if _is_same_errand(scene) else ask
    if not refines:
        state.seen = []
    ask = _with_price_moved(scene, ask)
    selection = _select(scene, ask, refines)
    if ask.kinds and not selection.offers and not selection.left_out and _is_only_in_passing(scene, ask):
        ask = replace(ask, kinds=[], wants=[*ask.kinds, *ask.wants])
        selection = _select(scene, ask, refines)
    return ask, Selection() if _names_another_thing(scene, ask) else selection


def _kind_on_show(scene: Scene) -> list[Want]:
    """Something cheaper than a product that she asked for by name is another of its kind."""
    shown = Product.objects.filter(pk__in=scene.state.shown[:1]).values_list("category", flat=True)
    kinds = [
        token for name in shown for token in scene.said.vocabulary.mark(scan(name), set()) if token.facet == "kind"
    ]
    return [Want("kind", kind.concept, kind.word) for kind in kinds[-1:]]


def _is_only_in_passing(scene: Scene, ask: Ask) -> bool:
    """In "the cat has shredded the sofa, anything for that?" no sofa is wanted."""
    return bool(scene.asking) and not any(ask.kinds[0].label in scene.said.span(*c.tokens) for c in scene.asking)


def _select(scene: Scene, ask: Ask, refines: bool) -> Selection:
    said, state = scene.said, scene.state
    wish = wish_for(ask, scene.facts, scene.shop, scene.said.vocabulary)
    wish.cheapest_first = said.has("cheap") and not said.has("cheaper")
    wish.among = pointed_at(scene, ask, refines=refines)
    if refines and said.has("others") and not said.has("facet", "size"):
        wish.without = state.seen
    selection = select(wish, scene.vector)
    if not ask.kinds and wish.among is None and not _is_relevant(ask, wish, selection):
        wish.among = _by_meaning(scene, ask)
        selection = select(wish, scene.vector) if wish.among else Selection()
    if said.has("bigger", "smaller") or (
        said.has("everyday") and ask.of_facet("size") and "sized:letter" not in selection.traits
    ):
        _keep_extreme(selection.offers, largest=said.has("bigger", "letter:l"))
    return selection


def _keep_extreme(offers: list[Offer], *, largest: bool) -> None:
    """Where sizes are in grams or millilitres, "the big one" is the dearer."""
    for offer in offers:
        price = offer.prices[-1 if largest else 0]
        offer.variants = [variant for variant in offer.variants if variant.current_price == price]


def is_follow_up(scene: Scene, ask: Ask) -> bool:
    earlier = scene.state.ask
    if earlier is None:
        return False
    if ask.kinds:
        same_kind = any(new.value in glossary().lineage(old.value) for new in ask.kinds for old in earlier.kinds)
        return same_kind and scene.said.has("points", "cheaper", "dearer", "others")
    refining = any(want.facet != "word" and want.facet not in ("place", "animal", "need") for want in ask.wants)
    pointing = scene.said.has("cheaper", "dearer", "others", "points", "ordinal", "facet", "size", "price")
    few_words = len(ask.of_facet("word")) <= 2
    named = (
        bool(ask.wants)
        and all(repair(want.value) for want in ask.of_facet("word"))
        and not scene.said.has("wants-goods")
    )
    return few_words and (refining or pointing or named or bool(ask.highest or ask.lowest or ask.recipient))


def _is_same_errand(scene: Scene) -> bool:
    """ "And shoes?" is still for her brother; a request that starts afresh is not."""
    return len(scene.said.tokens) <= 6 and not scene.said.has("self")


def _without_names(ask: Ask) -> Ask:
    """Something cheaper than the leather pair need not be leather."""
    return replace(
        ask, wants=[w for w in ask.wants if w.against or w.facet not in ("word", "substance", "place", "feature")]
    )


def _with_price_moved(scene: Scene, ask: Ask) -> Ask:
    if not scene.said.has("cheaper", "dearer") or not scene.state.shown or scene.said.has("cheap"):
        return ask
    shown = Variant.objects.for_sale().filter(product__in=scene.state.shown)
    prices = sorted(row["least"] for row in shown.order_by().values("product").annotate(least=Min("current_price")))
    if not prices:
        return ask
    if scene.said.has("dearer"):
        return replace(ask, lowest=str(prices[-1] + CENT), highest="")
    return replace(ask, lowest="", highest=str(prices[0] - CENT))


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
    """Products whose description has what no title has. "Do you sell X?" needs X itself; a problem needs only a cure."""
    wants = [want for want in ask.wants if not want.against and want.facet not in ("size", "colour")]
    if not wants or (ask.of_facet("substance") and not ask.of_facet("need")):
        return []
    is_open = scene.said.has("any-help") or len(scene.said.clauses) > len(scene.asking)
    query = " ".join(want.label for want in wants if want.facet not in ("animal", "audience"))
    hits = rank(query, limit=5, vector=scene.vector) if query else []
    close = [hit for hit in hits if hit.coverage >= ENOUGH_WORDS and hit.cosine >= ENOUGH_MEANING / 2]
    if not close and is_open:
        close = [
            hit for hit in hits if hit.cosine >= ENOUGH_MEANING or (hit.coverage and hit.cosine >= ENOUGH_MEANING / 2)
        ]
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


def present(scene: Scene, ask: Ask, selection: Selection) -> bool:
    response, state = scene.response, scene.state
    used = {need.fact for need in selection.used}
    response.used_facts += [fact for fact in scene.facts if fact.pk in used]
    response.offers, response.unmet_wishes = selection.offers, [wish for wish in selection.unmet if wish]
    response.notices += filter(None, [" ".join(_left_out(scene, selection))])
    if not selection.offers:
        return _nothing(scene, ask, selection)
    state.ask, state.shown = ask, [offer.product.pk for offer in selection.offers]
    state.seen = [*state.seen, *state.shown][-50:]
    for offer in selection.offers:
        offer.reasons = offer.reasons or [
            _("From our range") if ask.is_empty or offer.nearest else _("Matches your request")
        ]
    return scene.reply("products", _lead(scene, ask, selection), _from_memory(scene, selection))


def _lead(scene: Scene, ask: Ask, selection: Selection) -> str:
    offers = selection.offers
    if selection.unmet:
        wish = listed(scene.response.unmet_wishes) or _("exactly that")
        return _("I found nothing in stock for “%(wish)s”. This is the nearest we have.") % {"wish": wish}
    if ask.is_empty and not scene.response.used_facts and len(offers) > 1:
        return _("Here is a taste of what we have. What kind of thing are you after?")
    if len(offers) == 1 and (options := ask.of_facet("size", "colour")) and not ask.kinds and scene.asking:
        named = {"product": offers[0].product, "options": listed(want.label for want in options)}
        return _("Yes, %(product)s comes in %(options)s, at %(price)s.") % {
            **named,
            "price": price_of(scene, offers[0]),
        }
    if (
        len(offers) == 1
        and scene.said.has("facet", "size")
        and scene.said.has("any-at-all", "asks")
        and offers[0].variants[0].options
    ):
        values = [
            value
            for name in offers[0].variants[0].options
            for value in (each.options.get(name, "") for each in offers[0].variants)
        ]
        named = {"product": offers[0].product, "options": ", ".join(dict.fromkeys(values))}
        return _("%(product)s is in stock in %(options)s, at %(price)s.") % {
            **named,
            "price": price_of(scene, offers[0]),
        }
    if len(offers) == 1:
        return _("Here is %(product)s, at %(price)s. Just say if you would like it in your cart.") % {
            "product": offers[0].product,
            "price": price_of(scene, offers[0]),
        }
    if scene.said.has("price"):
        return _("Here are the prices:") + "".join(f"\n• {each.product}: {price_of(scene, each)}" for each in offers)
    if ask.kinds:
        kinds = listed(name_of(kind.value, kind.label if kind.label.count(" ") < 2 else "") for kind in ask.kinds)
        return _("Here are %(count)s matches for “%(kind)s”.") % {"count": len(offers), "kind": kinds}
    return _("Here are %(count)s that should suit.") % {"count": len(offers)}


def price_of(scene: Scene, offer: Offer) -> str:
    return "–".join(dict.fromkeys(scene.shop.money(price) for price in (offer.prices[0], offer.prices[-1])))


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


def _left_out(scene: Scene, selection: Selection) -> list[str]:
    """Nothing is ever called safe: labels change, and a catalogue can be wrong."""
    facts = {fact.pk: fact for fact in scene.facts}
    allergens = [
        need for need in selection.used if need.fact in facts and facts[need.fact or 0].stance == Fact.Stance.ALLERGIC
    ]
    is_eaten = any(need in selection.left_out or not need.none_of for need in allergens)
    avoided = [need for need in dict.fromkeys([*selection.left_out, *(allergens if is_eaten else [])]) if need.label]
    diets = [need.label for need in avoided if need.unless or len(need.none_of) > 1]
    things = [need.label for need in avoided if need.label not in diets]
    return [
        *([_("I left out anything that lists %(things)s.") % {"things": listed(things)}] if things else []),
        *([_("I left out what does not suit: %(diets)s.") % {"diets": listed(diets)}] if diets else []),
        *(
            [_("Please check the label before you buy.")]
            if selection.offers and (avoided or (allergens and selection.traits & LABELLED))
            else []
        ),
    ]


def _nothing(scene: Scene, ask: Ask, selection: Selection) -> bool:
    if scene.said.has("others") and scene.state.seen:
        return scene.reply("products", _("That is everything we have that fits."))
    if any(need.label for need in selection.left_out):
        return scene.reply("products", _("Sorry, we have nothing of that kind in stock that suits."))
    asked: list[Want] = ask.kinds or [want for want in ask.wants if not want.against]
    scene.response.unmet_wishes = [" ".join(name_of(want.value, want.label) for want in asked)] if asked else []
    scene.state.failures += 1
    return scene.reply("products", _("Sorry, I couldn't find that in the shop. Is there anything else you are after?"))
