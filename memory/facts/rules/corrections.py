"""In "no, I meant blue", the new value takes over the wrong fact's meaning, which the message does not repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from language.lexicon import Token, glossary
from language.lexicon.sizes import LARGEST_NUMBER, plain_number, system_of
from language.lexicon.window import Window, windows
from memory.facts.nodes import entity_of
from memory.facts.reconcile import statement_of
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement, retraction
from memory.models import Fact

# A slip in an allergy is only taken back unnamed when it has just been made.
JUST_NOW = timedelta(hours=1)
LONGEST_QUOTE = 200
LEAST_BUDGET = 50
# A size seldom changes by more than this share of itself.
SIZE_DRIFT = 0.15


def corrections(said: Utterance, found: Sequence[Statement]) -> Iterator[Statement]:
    """`found` is what the other rules made of the message."""
    if not said.known or not said.has("corrects", "not", "now"):
        return
    denied, offered = _denied_and_offered(said)
    wrong = [fact for fact in said.latest_first if fact.value in denied and not _is_restated(fact, found)]
    for token in offered:
        stated = next((each for each in found if each.value == _value(token)), None)
        if stated and stated.stance == Fact.Stance.RETRACTS:
            continue
        old = _corrected_by(said, token, stated, wrong)
        if old and old.value != _value(token) and (old in wrong or _may_go_unnamed(old, said)):
            yield from _replacement(said, old, token, stated)
            wrong = [fact for fact in wrong if fact is not old]
    if said.has("corrects", "stopped"):
        yield from (_withdrawal(fact, said.text) for fact in wrong if fact.slot != "avoid")


def _denied_and_offered(said: Utterance) -> tuple[set[str], list[Token]]:
    """The 4000 and the 400 of "400, not 4000"."""
    asserted = [token for clause in said.clauses if said.is_asserted(clause) for token in clause.tokens]
    values = [here for here in windows(asserted) if _value(here.token)]
    denied = {_value(here.token) for here in values if _is_denied(here)}
    # In "oily is wrong, I meant dry", the first value is the old one again.
    repeated = {fact.value for fact in said.known} if said.has("slip") and len(values) > 1 else set()
    return denied, [here.token for here in values if _value(here.token) not in denied | repeated]


def _corrected_by(said: Utterance, token: Token, stated: Statement | None, wrong: list[Fact]) -> Fact | None:
    for fact in wrong or _suspects(said, token, stated):
        # Any word could be a name, so a name needs more evidence than other facts do.
        is_evident = fact.slot != "name" or fact in wrong or _is_respelt_name(said, fact, token)
        if is_evident and _is_alike(said, fact, token, stated):
            return fact
    return None


def _suspects(said: Utterance, token: Token, stated: Statement | None) -> list[Fact]:
    """The facts that may be meant when none is denied."""
    facts = said.latest_first
    if said.has("slip"):
        return facts
    if said.has("corrects") and (just_said := [fact for fact in facts if _is_just_said(fact, said)]):
        return just_said
    return [fact for fact in facts if _is_nearby_size(fact, token)] if said.has("now") and not stated else []


def _is_respelt_name(said: Utterance, fact: Fact, token: Token) -> bool:
    """As in "sorry, I meant Anna", just after "I'm Ana"."""
    return token.capitalised and token is said.tokens[-1] and _is_just_said(fact, said)


def _replacement(said: Utterance, old: Fact, token: Token, stated: Statement | None) -> Iterator[Statement]:
    label = said.span(token)
    if not old.slot.startswith(("size", "budget")):
        yield _withdrawal(old, "")
    if stated is None or (stated.slot == old.slot and stated.scope != old.scope and not said.of_facet("kind")):
        value = token.word if old.slot == "name" else _value(token)
        yield replace(statement_of(old), value=value, label=label, quote=label, target=None)


def _withdrawal(fact: Fact, quote: str) -> Statement:
    withdrawn = retraction(fact.slot, fact.value, fact.label, quote if len(quote) < LONGEST_QUOTE else "")
    return replace(withdrawn, subject=entity_of(fact.subject), scope=fact.scope)


def _value(token: Token) -> str:
    if token.facet == "pick":
        return token.word
    if token.size or token.facet not in ("", "topic", "need", "kin"):
        return token.size or token.concept
    if token.is_plain or token.has("known-name"):
        return token.word
    return plain_number(token.number) if token.number is not None and token.word[0].isdigit() else ""


def _is_denied(here: Window) -> bool:
    lead = [token for token in here.behind(3) if not token.has("size", "size-lead", "body", "allergy")]
    # "No 400" answers; "not 400" denies.
    return bool(lead) and lead[-1].has("not", "instead-of") and not lead[-1].has("shuns", "removes", "plain-no")


def _is_restated(fact: Fact, found: Sequence[Statement]) -> bool:
    return any(each.value == fact.value and each.stance == fact.stance and each.slot == fact.slot for each in found)


def _is_nearby_size(fact: Fact, token: Token) -> bool:
    """As in "it's 56 now", after a ring size of 52."""
    if fact.slot != "size-number" or token.cues:
        return False
    return abs(float(token.number or 0) - float(fact.value)) < SIZE_DRIFT * float(fact.value)


def _is_just_said(fact: Fact, said: Utterance) -> bool:
    return abs(said.said_at - fact.last_said_at) < JUST_NOW


def _may_go_unnamed(fact: Fact, said: Utterance) -> bool:
    return fact.slot != "avoid" or _is_just_said(fact, said) or fact.stance == Fact.Stance.DISLIKES


def _is_alike(said: Utterance, fact: Fact, token: Token, stated: Statement | None) -> bool:
    if stated and (stated.slot != fact.slot or stated.subject != entity_of(fact.subject)):
        return False
    if token.facet == "pick":
        return fact.slot == token.value_of("pick")
    if fact.slot == "name":
        return token.number is None and not token.size and not token.cues and stated is None
    if fact.slot == "colour" and token.number is None and not token.size:
        return token.facet == "colour" or said.vocabulary.is_shade(token)
    if token.concept or token.is_plain:
        return token.facet not in ("kind", "") and glossary().facets.get(fact.value) == token.facet
    if fact.slot == "budget":
        return token.number is not None and not token.size and token.number >= LEAST_BUDGET
    return fact.slot.partition("-")[2] == system_of(_value(token)) and (token.number or 0) < LARGEST_NUMBER
