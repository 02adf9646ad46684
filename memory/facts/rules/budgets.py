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
    is_habit = clause.has("habit") or (said.has("habit", "remember") and not clause.is_request)
    is_change = bool(known) and said.has("now")
    if is_habit or said.expires_at or (not _is_shopping(said) and (is_change or _is_a_rule(said, clause))):
        scope = _scope(said, clause) or (known[0].scope if is_change and len(known) == 1 else "")
        yield budget(limit.highest, said.span(limit.token), scope, quote=said.span(*clause.words))


def _is_shopping(said: Utterance) -> bool:
    """Asking to change "my budget" is not shopping."""
    return any(clause.is_request and not (clause.has("my") and clause.has("about:budget")) for clause in said.clauses)


def _is_a_rule(said: Utterance, clause: Clause) -> bool:
    """As in "I don't go over 900" and "spend 500 a pair"."""
    is_personal = said.is_explicit(clause) and clause.has("per", "not", "uses", "be", "has", "counter")
    refuses_more = clause.has("over") and clause.has("not")
    return is_personal or ((refuses_more or clause.has("per")) and clause.has("uses", "spends"))


def budget(amount: Decimal, label: str, scope: str, quote: str) -> Statement:
    return Statement(Fact.Kind.PREFERENCE, "budget", plain_number(amount), label, quote, scope=scope)


def _scope(said: Utterance, clause: Clause) -> str:
    if clause.has("everything", "any-at-all"):
        return ""
    told = [each for each in [clause, *said.before(clause)] if not each.is_question]
    for other in told:
        for token in other.tokens:
            if token.has("gift"):
                return "gift-set"
            if _is_goods(token, other) and said.vocabulary.covers(token.concept):
                return token.concept
    return ""


def _is_goods(token: Token, clause: Clause) -> bool:
    if token.facet != "kind" or token.has("uses", "at-most"):
        return False
    # In "350 for a bag of coffee", the bag is only what it comes in.
    holds_something = clause.has("of") and token is not clause.tokens[-1]
    return not token.has("counter") or (token.is_plural and not holds_something)
