"""Facts in plain words, in the active language."""

from datetime import timedelta
from decimal import Decimal

from django.utils import formats
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext_lazy, pgettext
from django.utils.translation import gettext as _

from catalog.models import Shop
from language.lexicon import glossary
from language.lexicon.sizes import plain_number, system_of
from language.text import space_scripts
from language.words import is_thai
from memory.models import Fact, Node

Stance = Fact.Stance
THOUSANDS = {"g": "kg", "ml": "L"}
BY_STANCE = {
    Stance.ALLERGIC: gettext_lazy("allergic to %(value)s"),
    Stance.AVOIDS: gettext_lazy("avoids %(value)s"),
    Stance.DISLIKES: gettext_lazy("doesn't like %(value)s"),
    Stance.LIKES: gettext_lazy("likes %(value)s"),
    Stance.ONLY: gettext_lazy("always chooses %(value)s"),
    Stance.RETRACTS: gettext_lazy("took back: %(value)s"),
}
BY_SLOT = {
    "name": gettext_lazy("called %(value)s"),
    "size": gettext_lazy("size %(value)s"),
    "budget": gettext_lazy("budget up to %(value)s"),
    "home": gettext_lazy("lives in %(value)s"),
    "job": gettext_lazy("works as %(value)s"),
    "employer": gettext_lazy("works at %(value)s"),
    "plan": gettext_lazy("going to %(value)s"),
    "option": gettext_lazy("uses %(value)s"),
    "owns": gettext_lazy("already has %(value)s"),
    "bought": gettext_lazy("bought %(value)s"),
    "length": gettext_lazy("wants short answers"),
    "language": gettext_lazy("wants answers in %(value)s"),
    "diet": gettext_lazy("%(value)s diet"),
    "condition": gettext_lazy("%(value)s (health)"),
}


def name_of(value: str, label: str = "") -> str:
    """Her own word for a thing if it is in the language being spoken, else the glossary's."""
    language = (get_language() or "en")[:2]
    translated = glossary().name(value, language)
    is_shade = glossary().facets.get(value) == "colour" and label.istitle()
    if translated and label and (is_shade or any(map(str.isdigit, label)) or is_thai(label) == (language == "th")):
        return label
    if translated and glossary().facets[value] == "place" and not is_thai(translated):
        return translated.title()
    return translated or label or value


def size_name(size: str) -> str:
    system = system_of(size)
    amount = size.removesuffix(system)
    if system == "pack":
        return _("pack of %(count)s") % {"count": amount}
    if system == "mo":
        return _("%(count)s months") % {"count": amount}
    if system in THOUSANDS and Decimal(amount) >= 1000:
        return plain_number(Decimal(amount) / 1000) + THOUSANDS[system]
    return size if system in ("g", "ml", "cm", "mm") else size.upper()


def describe_subject(node: Node | None, *, owned: bool = False) -> str:
    if node is None:
        return pgettext("whom a fact is about", "you")
    if not owned:
        return " ".join(filter(None, [name_of(node.relation), node.name]))
    if node.relation and not node.name:
        return _("your %(relation)s") % {"relation": name_of(node.relation)}
    return node.name


def describe(fact: Fact) -> str:
    """As in "Brother: top size XL"."""
    text = dated_phrase(fact)
    if fact.subject is None:
        return capfirst(text)
    who = capfirst(describe_subject(fact.subject))
    return who if is_in_subject(fact) else f"{who}: {text}"


def is_in_subject(fact: Fact) -> bool:
    """Whether naming its subject, "cat Mochi", says all of it."""
    node = fact.subject
    return node is not None and ((fact.slot == "name" and node.name == fact.label) or fact.value == node.relation)


def dated_phrase(fact: Fact) -> str:
    if not fact.expires_at:
        return phrase(fact)
    last_day = formats.date_format(fact.expires_at.astimezone(Shop.current().zone) - timedelta(seconds=1), "j M")
    return _("%(fact)s, until %(date)s") % {"fact": phrase(fact), "date": last_day}


def phrase(fact: Fact) -> str:
    """The fact alone, without whose it is."""
    return space_scripts(_phrase(fact))


def _phrase(fact: Fact) -> str:
    value, kind = _value(fact), name_of(fact.scope)
    if fact.slot == "size-number" and fact.scope == "bottom":
        return _("waist %(value)s") % {"value": value}
    if not kind:
        return _template(fact) % {"value": value}
    if fact.slot.startswith(("size", "budget")):
        return _("%(kind)s %(fact)s") % {"kind": kind, "fact": _template(fact) % {"value": value}}
    return _template(fact) % {"value": _("%(quality)s %(kind)s") % {"quality": value, "kind": kind}}


def _value(fact: Fact) -> str:
    if fact.slot == "budget":
        return Shop.current().money(Decimal(fact.value))
    if fact.slot.startswith(("size", "pack")):
        return size_name(fact.value)
    if fact.slot in ("name", "note", "bought", "employer") or fact.slot.startswith("option"):
        return fact.label
    if fact.slot == "language":
        return {"th": _("Thai"), "en": _("English")}.get(fact.value, fact.label)
    return name_of(fact.value, fact.label)


def _template(fact: Fact) -> str:
    return str(BY_STANCE.get(Stance(fact.stance), BY_SLOT.get(fact.slot.partition("-")[0], "%(value)s")))
