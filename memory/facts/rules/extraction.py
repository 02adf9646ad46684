import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from language.lexicon import scan
from language.lexicon.clauses import Clause
from language.words import fold
from memory.facts.nodes import entity_of
from memory.facts.rules import avoidances, budgets, details, sizes, tastes
from memory.facts.rules.corrections import corrections
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from memory.models import Fact, Node

RULES = (
    details.names,
    details.whereabouts,
    details.pets,
    details.animals_kept,
    details.belongings,
    details.instructions,
    sizes.sizes,
    avoidances.allergies,
    avoidances.diets_and_conditions,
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
    found += _new_pets(said, found)
    found = _without_weaker_twins(found) or _note(said)
    return [each for each in found if not ID_NUMBER.search(each.label)][:MOST_STATEMENTS]


def note(text: str) -> Statement:
    sensitive = any(
        token.has("allergy", "reaction", "about:condition", "about:diet")
        or token.facet == "condition"
        or token.concept in avoidances.RELIGIOUS
        for token in scan(text)
    )
    return Statement(Fact.Kind.NOTE, "note", fold(text), text, text, sensitive=sensitive)


def _in_clause(said: Utterance, clause: Clause) -> list[Statement]:
    if not clause.words:
        return []
    found = [statement for rule in RULES for statement in rule(said, clause)]
    subject = said.cast.subject[clause]
    if subject is SOMEONE:
        # Whoever "she" is, it is safer to leave her allergen out than to lose it.
        is_for_pets = said.vocabulary.serves == "pet"
        found, subject = [each for each in found if each.stance == Fact.Stance.ALLERGIC or is_for_pets], None
    if clause not in said.cast.explicit and any(
        each.slot == "budget" or each.kind == Fact.Kind.INSTRUCTION for each in found
    ):
        subject = None  # Whoever was just spoken of, the purse is hers.
    if not said.cast.mentioned and any(each.kind == Fact.Kind.IDENTITY for each in found):
        subject = None
    whole = said.span(*clause.words)
    if len(found) == 1 and found[0].quote in whole and not ID_NUMBER.search(whole):
        found = [replace(found[0], quote=whole)]
    return [replace(_dated(each, said), subject=_holder(each, subject, said, clause)) for each in found]


def _holder(statement: Statement, subject: Entity | None, said: Utterance, clause: Clause) -> Entity | None:
    """ "Chicken is fine after all" takes it back for whoever it was said of."""
    if subject or clause in said.cast.explicit:
        return subject
    if statement.stance == Fact.Stance.ALLERGIC and clause.has("too") and not said.has("allergy") and said.known:
        return entity_of(max(said.known, key=lambda fact: fact.last_said_at).subject)
    if statement.stance != Fact.Stance.RETRACTS:
        return None
    holders = {fact.subject for fact in said.known if (fact.slot, fact.value) == (statement.slot, statement.value)}
    return entity_of(holders.pop()) if len(holders) == 1 else None


def _dated(statement: Statement, said: Utterance) -> Statement:
    """A stretch of time limits wishes, and things such as a borrowed phone. It does not make an allergy pass."""
    if said.expires_at is None or _is_for_good(statement, said):
        return statement
    is_a_wish = (
        statement.kind == Fact.Kind.PREFERENCE or statement.stance == Fact.Stance.AVOIDS or statement.slot == "diet"
    )
    is_a_stopgap = (
        statement.kind == Fact.Kind.ATTRIBUTE and said.has("this", "for-now", "until") and not said.has("now")
    )
    if statement.slot.startswith(("size", "condition")):
        is_a_stopgap = is_a_stopgap and said.has("only") and not statement.sensitive
    return (
        replace(statement, kind=Fact.Kind.TEMPORARY, expires_at=said.expires_at)
        if is_a_wish or is_a_stopgap
        else statement
    )


def _is_for_good(statement: Statement, said: Utterance) -> bool:
    """ "I'm vegan, and I need snacks for next week" is vegan after next week too."""
    clause = next((each for each in said.clauses if each.words and statement.quote in said.span(*each.words)), None)
    if clause is None or clause.has("period", "until", "for-now"):
        return False
    is_of_herself = statement.slot == "diet" and clause.has("be")
    return is_of_herself or clause.has("habit", "likes", "dislikes")


def _new_pets(said: Utterance, found: Sequence[Statement]) -> list[Statement]:
    """Having a pet is worth knowing even when nothing else was said of it."""
    told_of = {each.subject.relation for each in found if each.subject}
    return [
        Statement(Fact.Kind.IDENTITY, "has", pet.relation, pet.relation, said.span(*clause.words), subject=pet)
        for clause, pet in said.cast.subject.items()
        if pet and pet.type == Node.Type.PET and clause in said.cast.explicit and said.is_asserted(clause)
        if pet.relation not in told_of and not said.known_about(pet) and not clause.has("not", "stopped")
    ][:1]


def _without_weaker_twins(found: Sequence[Statement]) -> list[Statement]:
    """ "I can't eat shrimp, I'm allergic" is one fact."""
    allergic = {(each.subject, each.value) for each in found if each.stance == Fact.Stance.ALLERGIC}
    kept = [each for each in found if each.stance == Fact.Stance.ALLERGIC or (each.subject, each.value) not in allergic]
    shunned = {(each.subject, each.value) for each in kept if each.stance == Fact.Stance.DISLIKES}
    kept = [each for each in kept if each.slot == "avoid" or (each.subject, each.value) not in shunned]
    return list({(each.subject, each.slot, each.value, each.stance, each.scope): each for each in kept}.values())


def _note(said: Utterance) -> list[Statement]:
    """ "Remember that I collect on Fridays": what fits no slot is kept as it was said."""
    asking = [c for c in said.clauses if c.has("remember") and not (c.is_question and not c.has("request"))]
    if not asking or any(token.has("not") for token in asking[0].tokens[:2] if not token.has("remember")):
        return []
    cue = next(token for token in asking[0].tokens if token.has("remember"))
    content = [t for clause in said.clauses if not clause.is_question for t in clause.words if t is not cue]
    rest = [token for token in content if token.start > cue.start]
    if sum(not token.cues for token in rest) == 0:
        rest = [token for token in content if token.start < cue.start]
    while rest and rest[0].has("filler", "the", "for", "please"):
        rest = rest[1:]
    return [note(said.span(*rest))] if any(not token.cues for token in rest) else []
