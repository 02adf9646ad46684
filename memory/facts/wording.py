"""Facts in plain words, in the active language."""

import re
from datetime import timedelta
from decimal import Decimal

from django.utils import formats
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext_lazy, pgettext
from django.utils.translation import gettext as _

from catalog.models import Shop
from language.lexicon import glossary, scan
from language.lexicon.sizes import plain_number, system_of
from language.text import space_scripts
from language.words import is_thai
from memory.facts.nodes import OWNED, TELLING_APART
from memory.facts.size_scope import WORN
from memory.facts.values import kind_in
from memory.models import Fact, Node

Stance = Fact.Stance
THOUSANDS = {"g": "kg", "ml": "L"}
UNCOUNTED = {"food", "drink", "skincare", "haircare", "body-care", "makeup"}
UNCOUNTED_ENDING = re.compile(r"(s|wear|ware|ing|ery|ture|ment|litter|paint|paper|oil|care|gage|mouse|fe?)$")
TEMPLATES = {
    "allergic": gettext_lazy("allergic to %(value)s"),
    "avoids": gettext_lazy("avoids %(value)s"),
    "dislikes": gettext_lazy("doesn't like %(value)s"),
    "likes": gettext_lazy("likes %(value)s"),
    "only": gettext_lazy("always chooses %(value)s"),
    "retracts": gettext_lazy("took back: %(value)s"),
    "name": gettext_lazy("called %(value)s"),
    "age": gettext_lazy("age %(value)s"),
    "size": gettext_lazy("size %(value)s"),
    "code": gettext_lazy("size %(value)s"),
    "budget": gettext_lazy("budget up to %(value)s"),
    "home": gettext_lazy("lives in %(value)s"),
    "job": gettext_lazy("work: %(value)s"),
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
    """The shopper's own word for a thing if it is in the language being spoken, else the glossary's."""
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
    return size if system in ("g", "ml", "cm", "mm", "m", "ft", "oz", "lb") else size.upper()


def describe_subject(node: Node | None, *, owned: bool = False, by_name: bool = True) -> str:
    if node is None:
        return pgettext("whom a fact is about", "you")
    if node.name in TELLING_APART and by_name:
        return _("your %(relation)s") % {"relation": node.name} if owned else node.name
    owner, _joint, relation = node.relation.rpartition(OWNED)
    called = name_of(relation)
    if owner:
        called = _("%(owner)s's %(relation)s") % {"owner": name_of(owner), "relation": called}
    if not owned:
        return " ".join(filter(None, [called, node.name])) or (
            _("pet") if node.type == Node.Type.PET else _("someone else")
        )
    unknown = _("your pet") if node.type == Node.Type.PET else _("the person you mentioned")
    return (node.name if by_name else "") or (_("your %(relation)s") % {"relation": called} if called else unknown)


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
    return node is not None and (
        (fact.slot == "name" and node.name == fact.label) or fact.value == node.relation.split(OWNED)[-1]
    )


def dated_phrase(fact: Fact) -> str:
    return with_end_date(phrase(fact), fact)


def with_end_date(text: str, fact: Fact) -> str:
    if not fact.expires_at:
        return text
    last_day = formats.date_format(fact.expires_at.astimezone(Shop.current().zone) - timedelta(seconds=1), "j M")
    return _("%(fact)s, until %(date)s") % {"fact": text, "date": last_day}


def phrase(fact: Fact) -> str:
    """The fact alone, without whose it is."""
    return space_scripts(_phrase(fact))


def _phrase(fact: Fact) -> str:
    value, kind = value_name(fact), name_of(fact.scope)
    if wording_key(fact) == "waist":
        return _("waist %(value)s") % {"value": value}
    if kind and fact.slot.startswith(("size", "budget")):
        return _("%(kind)s %(fact)s") % {"kind": kind, "fact": _template(fact) % {"value": value}}
    return _template(fact) % {"value": scoped_value(fact)}


def scoped_value(fact: Fact) -> str:
    """As in "black for shoes". Words such as "black shoes" already say what they are for."""
    value = value_name(fact)
    if not fact.scope or (value == fact.label and kind_in(value)):
        return value
    return _("%(value)s for %(kind)s") % {"value": value, "kind": kind_name(fact.scope)}


def kind_name(scope: str) -> str:
    general = {"top": _("tops"), "bottom": _("trousers and skirts"), "dress": _("dresses"), "ring": _("rings")}
    return general.get(scope) or _in_general(scope)


def _in_general(kind: str) -> str:
    """English speaks of "nappies" and "tents", but of "coffee"."""
    name = name_of(kind)
    if is_thai(name) or UNCOUNTED_ENDING.search(name) or not glossary().lineage(kind).isdisjoint(UNCOUNTED):
        return name
    return re.sub(r"(?<=[^aeiou])y$", "ie", name) + ("es" if name.endswith(("ch", "sh", "x")) else "s")


def value_name(fact: Fact) -> str:
    if fact.is_age or (fact.target_id and fact.stance == Stance.IS):
        return fact.label
    if fact.slot == "budget":
        return Shop.current().money(Decimal(fact.value))
    if fact.slot.startswith("pack") or (fact.slot.startswith("size") and fact.value.isascii()):
        return size_name(fact.value)
    if fact.slot in ("name", "note", "bought", "employer") or fact.slot.startswith(("option", "measure")):
        return fact.label
    if fact.slot == "language":
        return {"th": _("Thai"), "en": _("English")}.get(fact.value, fact.label)
    return name_of(fact.value, fact.label)


def wording_key(fact: Fact) -> str:
    """Which sentence says this fact."""
    if fact.is_age:
        return "age"
    if fact.stance != Stance.IS and (fact.slot != "condition" or fact.stance == Stance.RETRACTS):
        return fact.stance
    if fact.slot == "size-number" and fact.scope == "bottom":
        return "waist"
    if fact.slot.startswith("size") and not _is_worn(fact):
        return "code"
    if fact.slot == "owns" and not _is_a_product(fact.label):
        is_model = any(letter.isupper() for letter in fact.label[1:]) or fact.label.istitle()
        return "option" if is_model else "trait"
    family = "body" if fact.slot in ("skin-type", "skin-tone", "hair-type") else fact.slot.partition("-")[0]
    return "option" if fact.target_id and family not in TEMPLATES else family


def _is_worn(size: Fact) -> bool:
    """One takes a shade of foundation, or a 12V battery, and does not wear it."""
    if size.scope:
        return not WORN.isdisjoint(glossary().lineage(size.scope))
    return size.slot.removeprefix("size-") in ("letter", "number", "y", "range")


def _is_a_product(words: str) -> bool:
    """Unlike "balcony faces west". The main noun comes last in English and first in Thai."""
    tokens = scan(words)
    return bool(tokens) and tokens[0 if is_thai(words) else -1].facet == "kind"


def _template(fact: Fact) -> str:
    return str(TEMPLATES.get(wording_key(fact), "%(value)s"))
