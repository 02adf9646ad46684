"""Allergies, diets and health: what must never be offered."""

from collections.abc import Iterator
from dataclasses import replace

from language.lexicon import Token, glossary
from language.lexicon.clauses import VERBS, Clause
from language.lexicon.stances import Attitude, attitude_to
from language.words import fold
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

RELIGIOUS = {"halal", "muslim", "kosher", "hindu", "jay"}
LIST_WORDS = ("and", "comma", "filler", "size-lead")


def allergy(value: str, label: str, quote: str) -> Statement:
    return Statement(Fact.Kind.AVOIDANCE, "avoid", value, label, quote, Fact.Stance.ALLERGIC, sensitive=True)


def retraction(slot: str, value: str, label: str, quote: str) -> Statement:
    return Statement(Fact.Kind.NOTE, slot, value, label, quote, Fact.Stance.RETRACTS)


def allergies(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if clause.has("allergy") and clause.has("gone") and said.is_asserted(clause) and not clause.has("not", "causes"):
        named = clause.of_facet("substance") or said.of_facet("substance")
        yield from (retraction("avoid", token.concept, said.span(token), said.span(token)) for token in named[:1])
        return
    is_told = clause.has("allergy", "reaction") and _is_told(said, clause)
    for token in allergens(said, clause) if is_told else further_allergens(said, clause):
        yield allergy(
            token.value_of("in-food") or token.concept or fold(said.span(token)), said.span(token), said.span(token)
        )


def further_allergens(said: Utterance, clause: Clause) -> list[Token]:
    """ "And eggs too", when an allergy was the last thing that she told of."""
    earlier = said.before(clause)[:1]
    latest = max(said.known, key=lambda fact: fact.last_said_at, default=None)
    follows = (
        earlier[0].has("allergy")
        if earlier and said.has("allergy")
        else latest and latest.stance == Fact.Stance.ALLERGIC
    )
    is_bare = not clause.has(*VERBS, "not", "fine", "request", "adds", "takes", "only") and not clause.of_facet("kind")
    return (
        clause.of_facet("substance") if follows and is_bare and clause.has("too") and said.is_asserted(clause) else []
    )


def allergens(said: Utterance, clause: Clause) -> list[Token]:
    """What a clause says that someone reacts to, even if it was named in the clause before."""
    cue = next((place for place, token in enumerate(clause.tokens) if token.has("allergy", "reaction")), None)
    if cue is None:
        return []
    marked = [
        t for n, t in enumerate(clause.tokens) if _may_harm(t) and attitude_to(clause.tokens, n) == Attitude.ALLERGIC
    ]
    substances = [token for token in marked if token.facet != "kind"]
    lead = clause.tokens[max(cue - 3, 0) : cue]
    if any(
        token.has("not") and (token.has("afterwards") or not token.has("cannot")) for token in lead[-2:]
    ) and not clause.has("disagrees"):
        return substances
    if clause.has("allergy") and (found := substances + _unlisted(clause, cue) or marked):
        return found
    if not clause.has("allergy", "causes") and not said.before(clause):
        return []
    for other in [clause, *said.before(clause)[:1]]:
        culprits = [
            token
            for place, token in enumerate(other.tokens)
            if token.facet == "substance"
            and (clause.has("allergy") or attitude_to(other.tokens, place) not in (Attitude.FINE, Attitude.LIKES))
        ]
        was_asked = other is not clause and other.is_question and not other.has("looks-back")
        if culprits and not was_asked and (other is clause or clause.has("allergy") or other.has("uses", "causes")):
            return culprits
    return []


def _may_harm(token: Token) -> bool:
    return token.facet in ("substance", "kind") or token.has("in-food")


def _unlisted(clause: Clause, cue: int) -> list[Token]:
    """An allergen that the glossary lacks is kept in the shopper's own words, and looked for as text."""
    if not clause.tokens[cue].has("allergy"):
        return []
    is_noun = clause.tokens[cue].has("allergy-noun")
    if is_noun and not any(token.has("to") for token in clause.tokens[cue + 1 : cue + 2]):
        return [token for token in clause.tokens[:cue][-1:] if _is_unlisted(token)]
    found: list[Token] = []
    last = clause.tokens[cue]
    for token in clause.tokens[cue + 1 :]:
        continues = last.concept or last.is_plain if not (token.is_thai and token.spaced) else False
        if _is_unlisted(token) and not continues:
            found.append(token)
        elif _is_unlisted(token) and found and found[-1].end == last.end:
            found.append(replace(found.pop(), end=token.end))
        elif token.has(*VERBS, "reaction", "question") or not (
            token.concept or token.is_plain or token.has(*LIST_WORDS)
        ):
            break
        last = token
    return found


def _is_unlisted(token: Token) -> bool:
    return token.is_plain or token.facet in ("animal", "colour")


def _is_told(said: Utterance, clause: Clause) -> bool:
    """ "ผมแพ้กุ้งกินอันนี้ได้ไหม" asks, but tells too. "Can people be allergic to wool?" only asks."""
    if (clause.has("forget", "someone") and clause not in said.cast.explicit) or clause.has("forget"):
        return False
    cue = next(place for place, token in enumerate(clause.tokens) if token.has("allergy", "reaction"))
    lead = clause.tokens[:cue]
    if any(token.has("supposing", "asks", "opens-question", "looks-back") for token in lead):
        return not clause.is_question and (clause.has("reaction", "remember") or not clause.has("supposing"))
    asked_what = any(token.has("any-at-all") for token in clause.tokens[cue + 1 : cue + 2])
    return not asked_what and (not clause.is_question or clause in said.cast.explicit or not lead)


def diets_and_conditions(said: Utterance, clause: Clause) -> Iterator[Statement]:
    if not said.is_asserted(clause):
        return
    for place, token in enumerate(clause.tokens):
        if token.facet not in ("diet", "condition") or token.concept == "illness":
            continue
        label, lead = said.span(token), clause.tokens[:place]
        if any(each.has("not", "stopped", "past", "avoids") for each in lead) or clause.has("stopped"):
            yield retraction(token.facet, token.concept, label, label)
        elif _describes_someone(said, clause, place):
            yield diet_or_condition(token.concept, label, label)


def diet_or_condition(concept: str, label: str, quote: str) -> Statement:
    facet = glossary().facets[concept]
    kind = Fact.Kind.AVOIDANCE if glossary().related(concept, "bars") else Fact.Kind.ATTRIBUTE
    return Statement(kind, facet, concept, label, quote, sensitive=facet == "condition" or concept in RELIGIOUS)


def _describes_someone(said: Utterance, clause: Clause, place: int) -> bool:
    """ "I'm vegan" and "vegan here" do; "vegan cookies" does not."""
    beside = [*clause.tokens[max(place - 1, 0) : place], *clause.tokens[place + 1 : place + 3]]
    if any(token.facet == "kind" for token in beside) or clause.is_request:
        return clause.has("habit", "only") and not said.is_one_off(clause)
    told = clause.has("be", "uses", "has", "habit") or clause in said.cast.explicit
    is_all_it_says = len(clause.words) == 1 and len(said.clauses) > 1 and not any(c.is_request for c in said.clauses)
    return (told or is_all_it_says or any(token.has("here") for token in beside)) and not (
        clause.has("one-off") and not said.expires_at
    )
