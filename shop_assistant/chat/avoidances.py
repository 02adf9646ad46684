"""Turns allergies, bans and diets into filters on products."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from catalog.keywords import traits_of
from catalog.models import Variant
from catalog.query import Avoidance
from catalog.traits import script_of
from language.lexicon import glossary, scan
from language.words import content_words, fold
from memory.facts.wording import name_of
from memory.models import Fact

SHORTEST_WORD = 4


def avoiding(value: str, label: str) -> Avoidance:
    """`value` is a concept of the glossary, or else the shopper's own words."""
    book = glossary()
    if value in book.facets:
        concepts, words = [value], []
    else:
        tokens = scan(value)
        concepts = [token.concept for token in tokens if token.facet in ("substance", "diet")]
        plain = (
            []
            if any(token.concept and token.facet != "kind" for token in tokens)
            else [token.word for token in tokens if token.is_plain]
        )
        words = [fold(value), *(word for word in content_words(" ".join(plain)) if len(word) >= SHORTEST_WORD)]
    barred = [each for concept in concepts for each in book.related(concept, "bars") or [concept]]
    exempt = traits_of("is", [value] if book.facets.get(value) == "diet" else [])
    unchecked = traits_of("unchecked", [script_of(value)] if words and not barred else [])
    risks = traits_of("risk", barred)
    return Avoidance(name_of(value, label), risks, exempt, tuple(filter(None, words)), unchecked=unchecked)


def avoidances_in(facts: Iterable[Fact]) -> list[Avoidance]:
    return [
        replace(avoiding(fact.value, fact.label), fact=fact.pk, is_allergy=fact.stance == Fact.Stance.ALLERGIC)
        for fact in facts
        if fact.is_avoidance
    ]


def conflicts(facts: Sequence[Fact], variant: Variant) -> list[Fact]:
    """The allergies, bans and diets among the facts that rule the variant out."""
    found = {each.fact for each in avoidances_in(facts) if each.is_in(variant)}
    return [fact for fact in facts if fact.pk in found]
