"""Which facts "not vegan any more", "I sold my PS5" or "38, not 43" takes back."""

from collections.abc import Sequence
from dataclasses import replace

from language.reader.meaning import Topic
from language.words import terms
from memory.facts import values
from memory.facts.reconcile import statement_of
from memory.facts.statement import Entity, Statement
from memory.facts.topics import statement_for
from memory.models import Fact


def facts_withdrawn(words: str, theirs: Sequence[Fact], everyones: Sequence[Fact]) -> list[Fact]:
    """`theirs` are the facts of whoever the words are about. A ban is lifted only by its own name, for its owner."""
    thing = values.thing_in(words)
    implied = values.implied_by(thing) or thing
    spellings = {values.plain(words), thing.value, values.avoided_in(words).value}
    others = {implied.value, values.size_in(words), values.number_in(words)}
    wanted = set(terms(words))

    def is_named(fact: Fact) -> bool:
        if fact.value in spellings or values.plain(fact.label) in spellings:
            return True
        return not fact.is_avoidance and (fact.value in others or (bool(wanted) and wanted <= set(terms(fact.label))))

    if named := list(filter(is_named, theirs)):
        return named
    # "Sorry, 44, not 43" need not say again that the shoes are a brother's.
    elsewhere = [fact for fact in everyones if is_named(fact) and not fact.is_avoidance]
    return elsewhere if len(elsewhere) == 1 else []


def denial_of(words: str, quote: str, subject: Entity | None) -> list[Statement]:
    """For a ban that is not known yet: the message that told it may be older, and still to be imported."""
    if values.avoided_in(words).facet not in ("substance", "diet", "condition"):
        return []
    ban = statement_for(Topic.AVOID, words, subject)
    return [replace(ban, kind=Fact.Kind.NOTE, stance=Fact.Stance.RETRACTS, quote=quote)]


def retraction_of(fact: Fact, quote: str) -> Statement:
    retraction = replace(statement_of(fact), kind=Fact.Kind.NOTE, stance=Fact.Stance.RETRACTS)
    return replace(retraction, quote=quote, target=None, expires_at=None)
