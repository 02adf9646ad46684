"""What else is asked of the product, or against it: a size, a colour, an ingredient, a word of its name."""

from collections.abc import Sequence

from language.lexicon import Token
from language.lexicon.clauses import Clause
from language.lexicon.prices import price_limit
from language.lexicon.stances import AGAINST, attitude_to
from language.lexicon.tokens import NOWHERE
from language.words import stop_words
from memory.facts.rules.utterance import Utterance
from shop_assistant.chat.dialogue.state import Want

NOT_WANTED = ("topic", "kin", "occupation")


def wants_in(said: Utterance, clause: Clause, head: Sequence[Token]) -> list[Want]:
    limit = price_limit(clause.tokens)
    taken = [*head, limit.token] if limit else head
    wants = (
        _want_at(said, clause, place)
        for place, token in enumerate(clause.tokens)
        if token not in taken and not _is_about_someone(said, clause, token) and not _only_counts(clause, token)
    )
    return [want for want in wants if want]


def _is_about_someone(said: Utterance, clause: Clause, token: Token) -> bool:
    """Neither "my sister" nor "I'm bright red" describes a product."""
    if token in said.cast.tokens and token.facet != "animal":
        return True
    if token.facet != "colour" or clause not in said.cast.explicit:
        return False
    return not (clause.is_request or clause.is_question or clause.has("takes", "adds", "changes"))


def _only_counts(clause: Clause, token: Token) -> bool:
    """The bottles of "two bottles"."""
    return token.has("counter") and any(t.number is not None or t.has("per") or t.size for t in clause.tokens)


def _want_at(said: Utterance, clause: Clause, place: int) -> Want | None:
    token = clause.tokens[place]
    before = clause.tokens[place - 1] if place else NOWHERE
    after = clause.tokens[place + 1] if place + 1 < len(clause.tokens) else NOWHERE
    reading = _facet_and_value(said, before, token, after)
    return Want(*reading, said.span(token), _is_refused(clause, place, before)) if reading else None


def _is_refused(clause: Clause, place: int, before: Token) -> bool:
    token = clause.tokens[place]
    if token.is_plain and before.has("without"):
        return True
    return bool(token.concept or token.size) and attitude_to(clause.tokens, place) in AGAINST


def _facet_and_value(said: Utterance, before: Token, token: Token, after: Token) -> tuple[str, str] | None:
    if token.facet == "pick":
        return token.value_of("pick"), token.word
    if token.size:
        return "size", token.size
    if token.facet == "kind" and token.has("counter", "uses", "at-most"):
        return None
    if before.has("facet:colour", "in") and _is_shade(said, token):
        return "colour", token.word
    if token.concept and token.facet not in NOT_WANTED:
        return token.facet, token.concept
    return ("word", token.word) if _could_be_in_a_name(token, after) else None


def _is_shade(said: Utterance, token: Token) -> bool:
    """A colour that only this shop has, as in "in sand"."""
    return token.facet != "colour" and bool(token.is_plain or token.concept) and said.vocabulary.is_shade(token)


def _could_be_in_a_name(token: Token, after: Token) -> bool:
    is_model_number = token.number is not None and token.word.isdigit() and not after.has("counter", "period")
    is_word = token.is_plain and len(token.word) > 1 and token.word not in stop_words()
    return is_word or is_model_number or token.has("code")
