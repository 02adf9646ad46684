"""Facts that arrive as a bare value, from a person's edit or a model's proposal, made canonical by the same rules."""

from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from catalog.vocabulary import vocabulary
from language.lexicon import Token, glossary, scan
from language.lexicon.clauses import Clause
from language.lexicon.concepts import BEINGS
from language.lexicon.sizes import plain_number, system_of
from language.words import fold
from memory.facts.reconcile import statement_of
from memory.facts.rules.allergies import allergy
from memory.facts.rules.budgets import budget
from memory.facts.rules.diets import diet_or_condition
from memory.facts.rules.extraction import ID_NUMBER
from memory.facts.rules.notes import as_note
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.sizes import scope_of, size_statement
from memory.facts.rules.tastes import taste
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

Kind, Stance = Fact.Kind, Fact.Stance
WORDS_FOR_THE_SHOPPER = ("shopper", "self", "user")


class NotAFact(ValueError):
    """The text cannot be this fact's value. The message is for the person who typed it."""


def restate(fact: Fact, text: str) -> Statement:
    """The fact with a value that a person typed in its place."""
    old = replace(statement_of(fact), label=text, quote=text, target=None)
    tokens = scan(text)
    if fact.slot.startswith(("size", "pack")):
        if not (size := _size(tokens)):
            raise NotAFact(_("Type a size, such as M or 42."))
        return replace(old, slot=f"{fact.slot.partition('-')[0]}-{system_of(size)}", value=size)
    if fact.slot == "budget":
        if not (amount := next((token.number for token in tokens if token.number), None)):
            raise NotAFact(_("Type an amount, such as 1,500."))
        return replace(old, value=plain_number(amount))
    if fact.slot.startswith("option"):
        picks = [token for token in vocabulary().mark(tokens, {fact.slot}) if token.value_of("pick") == fact.slot]
        return replace(old, value=picks[0].word if picks else fold(text))
    if fact.slot in ("note", "name", "length"):
        return replace(old, value=fold(text), sensitive=old.sensitive or as_note(text).sensitive)
    facet = glossary().facets.get(fact.value)
    things = sorted((token for token in tokens if token.concept), key=lambda token: token.facet != facet)
    return replace(old, value=things[0].concept if things else fold(text))


def interpret(
    *, kind: str, stance: str, value: str, scope: str, subject: str, quote: str, said_at: datetime
) -> Statement | None:
    """None unless the quote itself tells the fact. Whom it is about is read from the quote, whatever the model says."""
    said = Utterance(quote, said_at=said_at)
    if ID_NUMBER.search(quote) or not (source := _borne_out(said, value)):
        return None
    token, clause = source
    about = said.cast.subject[clause]
    if not _is_told_to_last(said, clause) or about is SOMEONE or (about is None and _names_another(subject)):
        return None
    product = next((each.concept for each in scan(scope) if each.facet == "kind"), "")
    statement = _typed(kind, stance, token, said, product)
    if statement is None:
        return None
    if said.expires_at and statement.stance != Stance.ALLERGIC and statement.kind != Kind.ATTRIBUTE:
        statement = replace(statement, kind=Kind.TEMPORARY, expires_at=said.expires_at)
    return replace(statement, subject=about, quote=quote)


def _is_told_to_last(said: Utterance, clause: Clause) -> bool:
    is_for_today = said.is_one_off(clause) or (clause.is_request and not clause.has("habit"))
    return said.is_asserted(clause) and not is_for_today


def _names_another(subject: str) -> bool:
    is_someone = any(token.facet in BEINGS or token.is_plain for token in scan(subject))
    return is_someone and fold(subject) not in WORDS_FOR_THE_SHOPPER


def _borne_out(said: Utterance, value: str) -> tuple[Token, Clause] | None:
    """The thing in the quote that the value names, in whichever language, and the clause that it is in."""
    wanted = {token.concept or token.size or token.word for token in scan(value) if not token.cues or token.size}
    for clause in said.clauses:
        for token in clause.tokens:
            if (token.concept or token.size or token.word) in wanted:
                return token, clause
    return None


def _typed(kind: str, stance: str, token: Token, said: Utterance, scope: str) -> Statement | None:
    label, quote = said.span(token), said.text
    against = said.has("not", "dislikes", "avoids", "allergy", "reaction", "without")
    if stance == Stance.ALLERGIC:
        return allergy(token.concept or fold(label), label, quote) if against else None
    if token.facet in ("diet", "condition"):
        return None if said.has("not", "stopped") else diet_or_condition(token.concept, label, quote)
    if token.size and kind == Kind.ATTRIBUTE:
        return None if against else size_statement(token.size, label, scope_of(scope), quote)
    if token.number and said.has("at-most", "spends", "currency") and said.has("habit", "period", "per"):
        return budget(token.number, label, scope, quote)
    if stance in (Stance.LIKES, Stance.ONLY, Stance.DISLIKES, Stance.AVOIDS) and token.number is None:
        if against != (stance in (Stance.DISLIKES, Stance.AVOIDS)):
            return None
        if stance == Stance.ONLY and not said.has("only", "habit"):
            stance = Stance.LIKES  # Her words must be as strong as a filter before they become one.
        return taste(token.concept or fold(label), label, stance, quote=quote, scope=scope)
    # Anything else is kept in her own words, which cannot be false and filter nothing.
    return as_note(quote) if len(said.tokens) > 2 else None


def _size(tokens: list[Token]) -> str:
    for token in tokens:
        if size := token.size or token.value_of("letter"):
            return size
        if token.number:
            return plain_number(token.number)
    return ""
