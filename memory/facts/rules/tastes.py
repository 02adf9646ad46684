"""Likes, dislikes, "only ever", and traits such as a skin type."""

from collections.abc import Iterator
from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.concepts import is_scale
from language.lexicon.prices import price_limit
from language.lexicon.sizes import system_of
from language.text import detect_language
from language.words import fold
from memory.facts.rules.allergies import allergens, allergy, further_allergens
from memory.facts.rules.sizes import scope_of
from memory.facts.rules.taste_objects import (
    TRAITS,
    is_product,
    is_shade,
    is_trait,
    kinds_judged,
    objects_in,
    scale_implied,
)
from memory.facts.rules.taste_stances import stance_on
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement, retraction
from memory.models import Fact, Node

Kind, Stance = Fact.Kind, Fact.Stance
LOOK_BACK = 3


def tastes(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not said.is_asserted(clause) or said.is_one_off(clause):
        return
    if clause.has("adds", "cart") or price_limit(clause.tokens):
        return
    harmful = allergens(said, clause) + further_allergens(said, clause)
    objects = [token for token in objects_in(said, clause) if token not in harmful]
    if not objects:
        yield from _looking_back(said, clause)
    for token in objects:
        if stance := stance_on(said, clause, token):
            yield _statement(said, clause, token, stance)


def taste(value: str, label: str, stance: str, *, quote: str, scope: str = "", facet: str = "") -> Statement:
    facet = facet or glossary().facets.get(value, "")
    # What one will not eat or wear for a reason is never offered; a disliked colour can still be asked for.
    if stance == Stance.AVOIDS and facet == "substance":
        return Statement(Kind.AVOIDANCE, "avoid", value, label, quote, Stance.AVOIDS)
    if stance in (Stance.DISLIKES, Stance.AVOIDS):
        scope = scope if facet in ("colour", "pattern") else ""
        return Statement(Kind.PREFERENCE, "avoid", value, label, quote, Stance.DISLIKES, scope)
    if facet in TRAITS:
        return Statement(Kind.ATTRIBUTE, facet, value, label, quote)
    slot = "taste" if facet in ("", "kind", "feature") else facet
    scope = "" if is_scale(facet) and facet in glossary().members else scope
    return Statement(Kind.PREFERENCE, slot, value, label, quote, stance, scope)


def _looking_back(said: Utterance, clause: Clause) -> Iterator[Statement]:
    """As in "Polyester makes me sweat. Never again" and "it's all black here, no other colour"."""
    stance = _bare_verdict(clause)
    if not stance:
        return
    for earlier in said.before(clause)[:LOOK_BACK]:
        if not said.is_asserted(earlier) or earlier.is_request or earlier.has("likes", "allergy", "only"):
            return
        both = Clause([*earlier.tokens, *clause.tokens])
        for token in objects_in(said, earlier)[:1] or kinds_judged(both, earlier.tokens)[-1:]:
            is_already_told = stance == Stance.ONLY and any(tastes(said, earlier))
            if not is_already_told and not is_trait(token):
                yield _statement(said, earlier, token, stance)
            return


def _bare_verdict(clause: Clause) -> str:
    """The stance of a clause that does not say what it is about."""
    if clause.has("memory") or any(token.concept or token.size or token.is_plain for token in clause.words):
        return ""
    if clause.has("not") and clause.has("other-ones"):
        return Stance.ONLY
    swears_off = clause.has("dislikes") or (clause.has("not") and clause.has("habit", "cannot"))
    return Stance.DISLIKES if swears_off else ""


def _statement(said: Utterance, clause: Clause, token: Token, stance: str) -> Statement:
    label, value = said.span(token), _value(said, clause, token)
    if stance == Stance.RETRACTS:
        return retraction("avoid", value, label, label)
    if stance == Stance.AVOIDS and _is_known_allergen(said, clause, value):
        return allergy(value, label, label)
    if token.facet == "pick":
        return Statement(Kind.ATTRIBUTE, token.value_of("pick"), value, label, label)
    scope = _scope(said, clause, token)
    if token.size:
        return Statement(Kind.PREFERENCE, f"pack-{system_of(token.size)}", value, label, label, Stance.ONLY, scope)
    facet = "colour" if is_shade(said, clause, token) else ""
    scope = scope_of(scope) if "colour" in (facet, token.facet) else scope
    called = glossary().name(value, detect_language(said.text)) if scale_implied(token) else label
    statement = taste(value, called, stance, quote=label, scope=scope, facet=facet)
    brand = "" if token.concept else said.vocabulary.brand_called(*label.split())
    return replace(statement, target=Entity(Node.Type.BRAND, name=brand)) if brand else statement


def _value(said: Utterance, clause: Clause, token: Token) -> str:
    if token.facet == "pick" or is_shade(said, clause, token):
        return token.word
    return scale_implied(token) or token.concept or token.size or fold(said.span(token))


def _is_known_allergen(said: Utterance, clause: Clause, value: str) -> bool:
    known = said.known_about(said.cast.subject[clause])
    return any(fact.value == value and fact.stance == Stance.ALLERGIC for fact in known)


def _scope(said: Utterance, clause: Clause, token: Token) -> str:
    """The shoes of "I like my shoes white"."""
    kinds = (each.concept for each in clause.tokens if is_product(each) and each is not token)
    return next((kind for kind in kinds if kind in glossary().facets and said.vocabulary.covers(kind)), "")
