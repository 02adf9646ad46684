"""Standing budgets. "Under 800" in a request is for that request alone."""

from collections.abc import Iterator
from decimal import Decimal

from language.lexicon import Token
from language.lexicon.clauses import Clause
from language.lexicon.prices import price_limit
from language.lexicon.sizes import plain_number
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact


def budgets(said: Utterance, clause: Clause) -> Iterator[Statement]:
    limit = price_limit(clause.tokens)
    if not limit or limit.highest is None or not said.is_asserted(clause) or said.is_one_off(clause):
        return
    known = [fact for fact in said.known_about(said.cast.subject[clause]) if fact.slot == "budget"]
    shopping = any(other.is_request and not (other.has("my") and other.has("about:budget")) for other in said.clauses)
    personal = clause in said.cast.explicit and clause.has("per", "not", "uses", "be", "has", "counter")
    changed = bool(known) and said.has("now")
    habitual = clause.has("habit") or (said.has("habit", "remember") and not clause.is_request)
    if (
        habitual
        or said.expires_at
        or (not shopping and (personal or changed or (clause.has("per") and clause.has("uses", "spends"))))
    ):
        scope = _scope(said, clause) or (known[0].scope if len(known) == 1 and said.has("now") else "")
        yield budget(limit.highest, said.span(limit.token), scope, quote=said.span(*clause.words))


def budget(amount: Decimal, label: str, scope: str, quote: str) -> Statement:
    return Statement(Fact.Kind.PREFERENCE, "budget", plain_number(amount), label, quote, scope=scope)


def _scope(said: Utterance, clause: Clause) -> str:
    if any(token.has("everything", "any-at-all") for token in clause.tokens):
        return ""
    for other in [clause, *said.before(clause)]:
        kinds = [token for token in other.tokens if _is_scope(token, other) and not other.is_question]
        kinds = [token for token in kinds if token.has("gift") or said.vocabulary.covers(token.concept)]
        if kinds:
            return "gift-set" if kinds[0].has("gift") else kinds[0].concept
    return ""


def _is_scope(token: Token, clause: Clause) -> bool:
    """In "350 for a bag of coffee", the bag is only what it comes in."""
    place = clause.tokens.index(token)
    is_container = token.has("counter") and (
        not token.is_plural or (clause.tokens[place + 1 :][:1] and clause.has("of"))
    )
    return token.has("gift") or (token.facet == "kind" and not is_container and not token.has("uses", "at-most"))
