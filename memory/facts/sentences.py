"""Facts as they are said back to the shopper: "you live in Phuket", "your brother wears size XL"."""

import re
from collections.abc import Iterable

from django.utils.translation import get_language, gettext_lazy, pgettext
from django.utils.translation import gettext as _

from language.lexicon import glossary
from language.reader.meaning import Topic
from language.text import listed, space_scripts
from language.words import is_thai
from memory.facts.topics import topic_of
from memory.facts.wording import (
    describe_subject,
    is_in_subject,
    kind_name,
    name_of,
    scoped_value,
    with_end_date,
    wording_key,
)
from memory.models import Fact

# About the shopper, and about someone else.
SENTENCES = {
    "allergic": (gettext_lazy("you're allergic to %(value)s"), gettext_lazy("%(who)s is allergic to %(value)s")),
    "avoids": (gettext_lazy("you avoid %(value)s"), gettext_lazy("%(who)s avoids %(value)s")),
    "dislikes": (gettext_lazy("you don't like %(value)s"), gettext_lazy("%(who)s doesn't like %(value)s")),
    "likes": (gettext_lazy("you like %(value)s"), gettext_lazy("%(who)s likes %(value)s")),
    "only": (gettext_lazy("you only want %(value)s"), gettext_lazy("%(who)s only wants %(value)s")),
    "diet": (gettext_lazy("you keep to a %(value)s diet"), gettext_lazy("%(who)s keeps to a %(value)s diet")),
    "size": (gettext_lazy("you wear size %(value)s"), gettext_lazy("%(who)s wears size %(value)s")),
    "code": (gettext_lazy("you take size %(value)s"), gettext_lazy("%(who)s takes size %(value)s")),
    "waist": (gettext_lazy("your waist is %(value)s"), gettext_lazy("%(who)s's waist is %(value)s")),
    "pack": (gettext_lazy("you usually take %(value)s"), gettext_lazy("%(who)s usually takes %(value)s")),
    "body": (gettext_lazy("you have %(value)s"), gettext_lazy("%(who)s has %(value)s")),
    "budget": (gettext_lazy("your budget is %(value)s"), gettext_lazy("the budget for %(who)s is %(value)s")),
    "age": (gettext_lazy("your age is %(value)s"), gettext_lazy("%(who)s's age is %(value)s")),
    "home": (gettext_lazy("you live in %(value)s"), gettext_lazy("%(who)s lives in %(value)s")),
    "job": (gettext_lazy("your work is “%(value)s”"), gettext_lazy("%(who)s's work is “%(value)s”")),
    "owns": (gettext_lazy("you have the %(value)s"), gettext_lazy("%(who)s has the %(value)s")),
    "option": (gettext_lazy("you use the %(value)s"), gettext_lazy("%(who)s uses the %(value)s")),
}
PRONOUN = re.compile(r"\b(?:s?he|him|his|her)\b|น้อง", re.IGNORECASE)
SUBJECTS = {"him": "he", "his": "he", "her": "she"}
OTHERWISE = (gettext_lazy("you mentioned “%(value)s”"), gettext_lazy("you said “%(value)s” about %(who)s"))
TOPICS = {
    Topic.ALLERGY: gettext_lazy("allergy"),
    Topic.AVOID: gettext_lazy("diet or thing to avoid"),
    Topic.LIKE: gettext_lazy("liking"),
    Topic.DISLIKE: gettext_lazy("dislike"),
    Topic.ONLY: gettext_lazy("usual choice"),
    Topic.SIZE: gettext_lazy("size"),
    Topic.BUDGET: gettext_lazy("budget"),
    Topic.NAME: gettext_lazy("name"),
    Topic.AGE: gettext_lazy("age"),
    Topic.TOWN: gettext_lazy("place of residence"),
    Topic.JOB: gettext_lazy("job"),
    Topic.OWNS: gettext_lazy("belonging"),
    Topic.HEALTH: gettext_lazy("health detail"),
    Topic.TRAIT: gettext_lazy("personal detail"),
    Topic.NOTE: gettext_lazy("note"),
}
INSTRUCTIONS = {
    "brief": gettext_lazy("you want short answers"),
    "th": gettext_lazy("you want answers in Thai"),
    "en": gettext_lazy("you want answers in English"),
}


def told_back(facts: Iterable[Fact]) -> list[str]:
    """A clause for each fact. Those that differ in value only share one."""
    groups: dict[object, list[Fact]] = {}
    for fact in facts:
        apart = fact.pk if fact.slot in ("name", "has", "length", "language") else None
        groups.setdefault((fact.subject_id, wording_key(fact), fact.expires_at, apart), []).append(fact)
    clauses, last = [], None
    for alike in groups.values():
        clause = space_scripts(with_end_date(_clause(alike), alike[0]))
        who = _who(alike[0]) if alike[0].subject else pgettext("as a sentence begins", "you")
        # Thai does not repeat the subject.
        clauses.append(clause.removeprefix(who) if who == last and is_thai(who) else clause)
        last = who if clause.startswith(who) else None
    return clauses


def _clause(facts: list[Fact]) -> str:
    first, node = facts[0], facts[0].subject
    if first.kind == Fact.Kind.INSTRUCTION and first.value in INSTRUCTIONS:
        return str(INSTRUCTIONS[first.value])
    if first.slot == "name":
        who = describe_subject(node, owned=True, by_name=False)
        return _("%(who)s is called %(value)s") % {"who": who, "value": first.label}
    if first.slot == "has" and (node is None or is_in_subject(first) or node.type == node.Type.PET):
        return _("you have got %(value)s") % {"value": _one(name_of(first.value))}
    if first.slot == "job" and node is None and glossary().facets.get(first.value) == "occupation":
        return _("you work as %(value)s") % {"value": _one(name_of(first.value, first.label))}
    own, others = SENTENCES.get(wording_key(first), OTHERWISE)
    value = listed(fact.value if wording_key(fact) == "waist" else scoped_value(fact) for fact in facts)
    is_plain_subject = wording_key(first) in SENTENCES.keys() - {"waist", "budget", "age", "job"}
    who = _who(first) if is_plain_subject else describe_subject(node, owned=True)
    return str(others if node else own) % {"who": who, "value": value}


def _who(fact: Fact) -> str:
    """Someone known only by a pronoun is called by it."""
    node, is_in_thai = fact.subject, (get_language() or "").startswith("th")
    pronoun = PRONOUN.search(fact.quote) if node and not (node.name or node.relation) else None
    if pronoun and is_thai(pronoun[0]) == is_in_thai:
        return SUBJECTS.get(pronoun[0].lower(), pronoun[0].lower())
    return describe_subject(node, owned=True)


def _one(noun: str) -> str:
    if not (get_language() or "en").startswith("en"):
        return noun
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def topic_name(fact: Fact) -> str:
    """What a fact was about, without its value. For a reply that is kept after the fact is erased."""
    name = str(TOPICS.get(topic_of(fact), TOPICS[Topic.NOTE]))
    if fact.kind in (Fact.Kind.PURCHASE, Fact.Kind.INSTRUCTION):
        name = _("purchase") if fact.kind == Fact.Kind.PURCHASE else _("standing instruction")
    if fact.scope and topic_of(fact) in (Topic.SIZE, Topic.BUDGET):
        name = _("%(value)s for %(kind)s") % {"value": name, "kind": kind_name(fact.scope)}
    if fact.subject is None:
        return _("the %(topic)s that you told me about") % {"topic": name}
    who = describe_subject(fact.subject, owned=True, by_name=False)
    return _("the %(topic)s of %(who)s") % {"topic": name, "who": who}
