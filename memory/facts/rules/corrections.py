""" "No, I meant blue": the new value takes over the wrong fact's meaning, which the message does not repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from language.lexicon import Token, glossary
from language.lexicon.sizes import plain_number, system_of
from memory.facts.nodes import entity_of
from memory.facts.reconcile import statement_of
from memory.facts.rules.avoidances import retraction
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact

# A slip in an allergy is only taken back unnamed when it has just been made.
JUST_NOW = timedelta(hours=1)


def corrections(said: Utterance, found: Sequence[Statement]) -> Iterator[Statement]:
    """`found` is what the other rules made of the message."""
    if not said.known or not said.has("corrects", "not", "now"):
        return
    asserted = [token for clause in said.clauses if said.is_asserted(clause) for token in clause.tokens]
    values = [(token, _is_denied(asserted, place)) for place, token in enumerate(asserted) if _value(token)]
    latest_first = sorted(said.known, key=lambda fact: fact.last_said_at, reverse=True)
    denied = {_value(token) for token, is_denied in values if is_denied}
    wrong = [fact for fact in latest_first if fact.value in denied and not _is_restated(fact, found)]
    # In "oily is wrong, I meant dry", the first value is the old one again.
    still_said = {fact.value for fact in said.known} if said.has("slip") and len(values) > 1 else set()
    for token in (token for token, is_denied in values if not is_denied and _value(token) not in denied | still_said):
        stated = next((each for each in found if each.value == _value(token)), None)
        if stated and stated.stance == Fact.Stance.RETRACTS:
            continue
        suspects = wrong or [
            f for f in latest_first if said.has("slip") or (said.has("corrects") and _is_just_said(f, said))
        ]
        suspects = suspects or [
            fact for fact in latest_first if said.has("now") and _is_nearby_size(fact, token) and not stated
        ]
        # Any word could be a name, so a name is corrected only when the wrong one is denied.
        old = next(
            (
                f
                for f in suspects
                if _is_alike(said, f, token, stated)
                and (
                    f.slot != "name"
                    or f in wrong
                    or (token.capitalised and _is_just_said(f, said) and token is said.tokens[-1])
                )
            ),
            None,
        )
        if old and old.value != _value(token) and (old in wrong or _is_recent(old, said)):
            yield from _replacement(said, old, token, stated)
            wrong = [fact for fact in wrong if fact is not old]
    if said.has("corrects", "stopped"):
        yield from (_withdrawal(fact, said.text) for fact in wrong if fact.slot != "avoid")


def _replacement(said: Utterance, old: Fact, token: Token, stated: Statement | None) -> Iterator[Statement]:
    label = said.span(token)
    if old.slot == "avoid" or not old.slot.startswith(("size", "budget")):
        yield _withdrawal(old, "")
    if stated is None or (stated.slot == old.slot and stated.scope != old.scope and not said.of_facet("kind")):
        value = token.word if old.slot == "name" else _value(token)
        yield replace(statement_of(old), value=value, label=label, quote=label, target=None)


def _withdrawal(fact: Fact, quote: str) -> Statement:
    withdrawn = retraction(fact.slot, fact.value, fact.label, quote if len(quote) < 200 else "")
    return replace(withdrawn, subject=entity_of(fact.subject), scope=fact.scope)


def _value(token: Token) -> str:
    if token.facet == "pick":
        return token.word
    if token.size or token.facet not in ("", "topic", "need", "kin"):
        return token.size or token.concept
    if token.is_plain or token.has("known-name"):
        return token.word
    return plain_number(token.number) if token.number is not None and token.word[0].isdigit() else ""


def _is_denied(tokens: Sequence[Token], place: int) -> bool:
    lead = [
        token for token in tokens[max(place - 3, 0) : place] if not token.has("size", "size-lead", "body", "allergy")
    ]
    is_no = bool(lead) and lead[-1].has("plain-no")  # "No 400" answers; "not 400" denies.
    return bool(lead) and lead[-1].has("not", "instead-of") and not lead[-1].has("shuns", "removes") and not is_no


def _is_restated(fact: Fact, found: Sequence[Statement]) -> bool:
    return any(each.value == fact.value and each.stance == fact.stance and each.slot == fact.slot for each in found)


def _is_nearby_size(fact: Fact, token: Token) -> bool:
    """ "It's 56 now", after a ring size of 52."""
    return (
        fact.slot == "size-number"
        and not token.cues
        and abs(float(token.number or 0) - float(fact.value)) < 0.15 * float(fact.value)
    )


def _is_just_said(fact: Fact, said: Utterance) -> bool:
    return abs(said.said_at - fact.last_said_at) < JUST_NOW


def _is_recent(fact: Fact, said: Utterance) -> bool:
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
        return token.number is not None and not token.size and token.number >= 50
    return fact.slot.partition("-")[2] == system_of(_value(token)) and (token.number or 0) < 160
