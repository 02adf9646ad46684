"""Runs every rule on every clause, and settles whose each statement is and how long it lasts."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from language.lexicon.clauses import Clause
from memory.facts.nodes import entity_of
from memory.facts.rules import allergies, belongings, budgets, diets, identity, instructions, pets, sizes, tastes
from memory.facts.rules.corrections import corrections
from memory.facts.rules.notes import notes
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from memory.models import Fact

RULES = (
    identity.names,
    identity.whereabouts,
    pets.needs,
    pets.animals_kept,
    belongings.belongings,
    instructions.instructions,
    sizes.sizes,
    allergies.allergies,
    diets.diets_and_conditions,
    budgets.budgets,
    tastes.tastes,
)
# National ids, passports, bank accounts, and what is left of a masked card.
ID_NUMBER = re.compile(r"(?:\d[ -]?){9,}|\b[A-Za-z]{1,2}\d{6,}|•{4}")
MOST_STATEMENTS = 30
# The rules compare every clause with every other, so a long imported turn is read a piece at a time.
LONGEST_PIECE = 2000


def extract(text: str, *, said_at: datetime, known: Sequence[Fact] = ()) -> list[Statement]:
    pieces = textwrap.wrap(text, LONGEST_PIECE, replace_whitespace=False, expand_tabs=False, break_on_hyphens=False)
    return [each for piece in pieces for each in statements_in(Utterance(piece, said_at=said_at, known=known))]


def statements_in(said: Utterance) -> list[Statement]:
    found = [statement for clause in said.clauses for statement in _in_clause(said, clause)]
    found += corrections(said, found)
    found += pets.new_pet(said, found)
    found = _without_weaker_twins(found) or notes(said)
    return [each for each in found if not ID_NUMBER.search(each.label)][:MOST_STATEMENTS]


def _in_clause(said: Utterance, clause: Clause) -> list[Statement]:
    if not clause.words:
        return []
    found = [statement for rule in RULES for statement in rule(said, clause)]
    if said.cast.subject[clause] is SOMEONE and said.vocabulary.serves != "pet":
        # Whoever "she" is, it is safer to leave her allergen out than to lose it.
        found = [each for each in found if each.stance == Fact.Stance.ALLERGIC]
    subject = _subject(said, clause, found)
    whole = said.span(*clause.words)
    if len(found) == 1 and found[0].quote in whole and not ID_NUMBER.search(whole):
        found = [replace(found[0], quote=whole)]
    return [replace(_dated(each, said), subject=_holder(each, subject, said, clause)) for each in found]


def _subject(said: Utterance, clause: Clause, found: Sequence[Statement]) -> Entity | None:
    is_her_say = any(each.slot == "budget" or each.kind == Fact.Kind.INSTRUCTION for each in found)
    if is_her_say and not said.is_explicit(clause):
        return None  # Whoever was just spoken of, the purse is hers.
    if not said.cast.mentioned and any(each.kind == Fact.Kind.IDENTITY for each in found):
        return None
    subject = said.cast.subject[clause]
    return None if subject is SOMEONE else subject


def _holder(statement: Statement, subject: Entity | None, said: Utterance, clause: Clause) -> Entity | None:
    """With no subject, "eggs too" and "chicken is fine after all" are about whoever the earlier fact was."""
    if subject or said.is_explicit(clause):
        return subject
    if statement.stance == Fact.Stance.ALLERGIC and clause.has("too") and not said.has("allergy") and said.known:
        return entity_of(said.latest_first[0].subject)
    if statement.stance != Fact.Stance.RETRACTS:
        return None
    holders = {fact.subject for fact in said.known if (fact.slot, fact.value) == (statement.slot, statement.value)}
    return entity_of(holders.pop()) if len(holders) == 1 else None


def _dated(statement: Statement, said: Utterance) -> Statement:
    """A stretch of time limits wishes, and things such as a borrowed phone. It does not make an allergy pass."""
    if said.expires_at is None or _is_for_good(statement, said):
        return statement
    if _is_a_wish(statement) or _is_a_stopgap(statement, said):
        return replace(statement, kind=Fact.Kind.TEMPORARY, expires_at=said.expires_at)
    return statement


def _is_a_wish(statement: Statement) -> bool:
    return statement.kind == Fact.Kind.PREFERENCE or statement.stance == Fact.Stance.AVOIDS or statement.slot == "diet"


def _is_a_stopgap(statement: Statement, said: Utterance) -> bool:
    """As in "I'm on a borrowed Android this week"."""
    if statement.kind != Fact.Kind.ATTRIBUTE or not said.has("this", "for-now", "until") or said.has("now"):
        return False
    is_of_the_body = statement.slot.startswith(("size", "condition"))
    return not is_of_the_body or (said.has("only") and not statement.sensitive)


def _is_for_good(statement: Statement, said: Utterance) -> bool:
    """One who says "I'm vegan, and I need snacks for next week" is vegan after next week too."""
    clause = next((each for each in said.clauses if each.words and statement.quote in said.span(*each.words)), None)
    if clause is None or clause.has("period", "until", "for-now"):
        return False
    is_of_herself = statement.slot == "diet" and clause.has("be")
    return is_of_herself or clause.has("habit", "likes", "dislikes")


def _without_weaker_twins(found: Sequence[Statement]) -> list[Statement]:
    """There is one fact in "I can't eat shrimp, I'm allergic"."""
    allergic = {(each.subject, each.value) for each in found if each.stance == Fact.Stance.ALLERGIC}
    kept = [each for each in found if each.stance == Fact.Stance.ALLERGIC or (each.subject, each.value) not in allergic]
    shunned = {(each.subject, each.value) for each in kept if each.stance == Fact.Stance.DISLIKES}
    kept = [each for each in kept if each.slot == "avoid" or (each.subject, each.value) not in shunned]
    return list({(each.subject, each.slot, each.value, each.stance, each.scope): each for each in kept}.values())
