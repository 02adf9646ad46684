"""Diets and conditions of health, most of which bar something."""

from collections.abc import Iterator

from language.lexicon import glossary
from language.lexicon.clauses import Clause
from language.lexicon.window import Window, any_has, any_of_facet
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement, retraction
from memory.models import Fact

RELIGIOUS = {"halal", "muslim", "kosher", "hindu", "jay"}


def diets_and_conditions(said: Utterance, clause: Clause) -> Iterator[Statement]:
    for token in clause.of_facet("diet", "condition"):
        if token.concept == "illness" or not said.is_asserted(clause):
            continue
        here, label = clause.around(token), said.span(token)
        if clause.has("stopped") or any_has(here.behind(), "not", "past", "avoids"):
            yield retraction(token.facet, token.concept, label, label)
        elif _describes_someone(said, clause, here):
            yield diet_or_condition(token.concept, label, label)


def diet_or_condition(concept: str, label: str, quote: str) -> Statement:
    facet = glossary().facets[concept]
    kind = Fact.Kind.AVOIDANCE if glossary().related(concept, "bars") else Fact.Kind.ATTRIBUTE
    return Statement(kind, facet, concept, label, quote, sensitive=facet == "condition" or concept in RELIGIOUS)


def _describes_someone(said: Utterance, clause: Clause, here: Window) -> bool:
    """As in "I'm vegan" and "vegan here", but not "vegan cookies"."""
    beside = [*here.behind(1), *here.ahead(2)]
    if any_of_facet(beside, "kind") or clause.is_request:
        return clause.has("habit", "only") and not said.is_one_off(clause)
    if clause.has("one-off") and not said.expires_at:
        return False
    is_told = clause.has("be", "uses", "has", "habit") or said.is_explicit(clause)
    is_all_it_says = len(clause.words) == 1 and len(said.clauses) > 1 and not said.has_request
    return is_told or is_all_it_says or any_has(beside, "here")
