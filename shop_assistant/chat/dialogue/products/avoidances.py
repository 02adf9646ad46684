"""What must be avoided. Nothing is ever called safe: labels change, and a catalogue can be wrong."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from catalog.models import Variant
from catalog.offers import Offer
from catalog.query import Avoidance
from catalog.search.word_index import current_index
from catalog.traits import LABELLED
from language.lexicon import glossary
from language.text import listed
from memory.models import Fact
from shop_assistant.chat.avoidances import avoidances_in, conflicts
from shop_assistant.chat.dialogue.products.people import People, people_for
from shop_assistant.chat.dialogue.scene import Scene


def avoidances_of(people: People) -> list[Avoidance]:
    return avoidances_in(fact for fact in people.facts if fact.subject in people.sharers)


def conflicts_today(scene: Scene, variant: Variant) -> list[Fact]:
    """The avoidances that rule the variant out, of everyone whom it may be for."""
    found = conflicts(scene.facts, variant)
    return [fact for fact in found if fact.subject in people_for(scene).sharers]


def cautions(people: People, offers: Sequence[Offer], left_out: Sequence[Avoidance]) -> str:
    """Something is said to be left out only if it was."""
    allergies = [f for f in people.facts if f.stance == Fact.Stance.ALLERGIC and f.subject in people.sharers]
    diets = {fact.pk for fact in people.facts if glossary().related(fact.value, "bars")}
    sentences = []
    if things := [each.label for each in left_out if each.fact not in diets and not each.unless]:
        sentences.append(_("I left out anything that lists %(things)s.") % {"things": listed(things)})
    if suiting := [each.label for each in left_out if each.label not in things]:
        sentences.append(_("I left out what does not suit: %(diets)s.") % {"diets": listed(suiting)})
    own = avoidances_in(fact for fact in people.facts if fact.subject is None and None not in people.sharers)
    if kept := [each.label for each in own if any(each.is_in(v) for offer in offers for v in offer.variants)]:
        sentence = _("As this is for someone else, I have not left out %(things)s, which you avoid yourself.")
        sentences.append(sentence % {"things": listed(kept)})
    traits = {trait for offer in offers for trait in offer.product.traits}
    allergens = [each for each in left_out if each.is_allergy]
    if passed_over := [each.label for each in allergens if current_index().products_having(each.unchecked).any()]:
        sentence = _("I can't check listings in another language for %(things)s, so only our staff can offer those.")
        sentences.append(sentence % {"things": listed(passed_over)})
    elif unchecked := [each.label for each in avoidances_of(people) if each.unchecked & traits]:
        sentence = _("⚠ I could not check listings in another language for %(things)s. Our staff can check for you.")
        sentences.append(sentence % {"things": listed(unchecked)})
    is_labelled = not LABELLED.isdisjoint(traits)
    if offers and (any(each.fact for each in left_out) or (allergies and is_labelled)):
        sentences.append(_("Please check the label before you buy."))
    return " ".join(sentences)
