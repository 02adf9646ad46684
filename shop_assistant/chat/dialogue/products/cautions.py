"""Saying what was left out. Nothing is ever called safe: labels change, and a catalogue can be wrong."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from catalog.selection import Selection
from catalog.wishes import Need
from memory.models import Fact
from shop_assistant.chat.dialogue.scene import listed

LABELLED = {
    f"is:{kind}" for kind in ("food", "drink", "skincare", "haircare", "body-care", "makeup", "supplement", "medicine")
}


def cautions_for(selection: Selection, facts: Sequence[Fact]) -> list[str]:
    allergies = {fact.pk for fact in facts if fact.stance == Fact.Stance.ALLERGIC}
    allergens = [need for need in selection.used if need.fact in allergies]
    avoided = _avoided(selection, allergens)
    diets = [need.label for need in avoided if need.unless or len(need.none_of) > 1]
    cautions = []
    if things := [need.label for need in avoided if need.label not in diets]:
        cautions.append(_("I left out anything that lists %(things)s.") % {"things": listed(things)})
    if diets:
        cautions.append(_("I left out what does not suit: %(diets)s.") % {"diets": listed(diets)})
    if selection.offers and (avoided or (allergens and selection.traits & LABELLED)):
        cautions.append(_("Please check the label before you buy."))
    return cautions


def _avoided(selection: Selection, allergens: list[Need]) -> list[Need]:
    """Once one of her allergens matters, all are named, so that none seems overlooked."""
    one_matters = any(need in selection.left_out or not need.none_of for need in allergens)
    needs = [*selection.left_out, *allergens] if one_matters else selection.left_out
    return [need for need in dict.fromkeys(needs) if need.label]
