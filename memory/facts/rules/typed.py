"""Facts that arrive as a bare value, from a person's edit or a model's proposal, made canonical by the same rules."""

from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from catalog.vocabulary import vocabulary
from language.lexicon import Token, glossary, scan
from language.lexicon.clauses import Clause
from language.lexicon.sizes import plain_number, system_of
from language.words import fold
from memory.facts.reconcile import statement_of
from memory.facts.rules.avoidances import allergy, diet_or_condition
from memory.facts.rules.budgets import budget
from memory.facts.rules.extraction import ID_NUMBER, note
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.sizes import scope_of, size_statement
from memory.facts.rules.tastes import taste
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

Kind, Stance = Fact.Kind, Fact.Stance


class NotAFact(ValueError):
    """The text cannot be this fact's value. The message is for the person who typed it."""


def as_note(text: str) -> Statement:
    return note(text)


def restate(fact: Fact, text: str) -> Statement:

    old = replace(statement_of(fact), label=text, quote=text, target=None)
    tokens = scan(text)
    if fact.slot.startswith(("size", "pack")):
        if not (size := _size(tokens)):
            raise NotAFact(_("Type a size, such as M or 42."))
        return replace(old, slot=f"{fact.slot[:4]}-{system_of(size)}", value=size)
    if fact.slot == "budget":
        if not (amount := next((token.number for token in tokens if token.number), None)):
            raise NotAFact(_("Type an amount, such as 1,500."))
        return replace(old, value=plain_number(amount))
    if fact.slot.startswith("option"):
        picks = [token for token in vocabulary().mark(tokens, {fact.slot}) if token.value_of("pick") == fact.slot]
        return replace(old, value=picks[0].word if picks else fold(text))
    if fact.slot in ("note", "name", "length"):
        return replace(old, value=fold(text), sensitive=old.sensitive or note(text).sensitive)
    facet = glossary().facets.get(fact.value)
    things = sorted((token for token in tokens if token.concept), key=lambda token: token.facet != facet)
    return replace(old, value=things[0].concept if things else fold(text))


def interpret(
    *, kind: str, stance: str, value: str, scope: str, subject: str, quote: str, said_at: datetime
) -> Statement | None:
    """None unless the quote itself tells the fact. Whom it is about is read from the quote, whatever the model says."""
    said = Utterance(quote, said_at=said_at)
    token, told_in = _borne_out(said, value)
    if not told_in or not said.is_asserted(told_in) or said.is_one_off(told_in) or ID_NUMBER.search(quote):
        return None
    about = said.cast.subject[told_in]
    names_another = any(token.facet in ("kin", "animal") or token.is_plain for token in scan(subject))
    if about is SOMEONE or (names_another and about is None and fold(subject) not in ("shopper", "self", "user")):
        return None
    kinds = [each.concept for each in scan(scope) if each.facet == "kind"]
    statement = _typed(kind, stance, token, said, kinds[0] if kinds else "")
    if statement is None or (told_in.is_request and not told_in.has("habit")):
        return None
    if said.expires_at and statement.stance != Stance.ALLERGIC and statement.kind != Kind.ATTRIBUTE:
        statement = replace(statement, kind=Kind.TEMPORARY, expires_at=said.expires_at)
    return replace(statement, subject=about, quote=quote)


def _borne_out(said: Utterance, value: str) -> tuple[Token | None, Clause | None]:
    """The thing in the quote that the value names, in whichever language, and the clause that it is in."""
    wanted = {token.concept or token.size or token.word for token in scan(value) if not token.cues or token.size}
    for clause in said.clauses:
        for token in clause.tokens:
            if (token.concept or token.size or token.word) in wanted:
                return token, clause
    return None, None


def _typed(kind: str, stance: str, token: Token | None, said: Utterance, scope: str) -> Statement | None:
    assert token is not None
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
        agrees = against == (stance in (Stance.DISLIKES, Stance.AVOIDS))
        if agrees and stance == Stance.ONLY and not said.has("only", "habit"):
            stance = Stance.LIKES  # Her words must be as strong as a filter before they become one.
        return taste(token.concept or fold(label), label, stance, quote=quote, scope=scope) if agrees else None
    # Anything else is kept in her own words, which cannot be false and filter nothing.
    return note(quote) if len(said.tokens) > 2 else None


def _size(tokens: list[Token]) -> str:
    sizes = (
        token.size or token.value_of("letter") or (token.number and plain_number(token.number)) for token in tokens
    )
    return str(next(filter(None, sizes), ""))
