"""What she asks to have remembered, and fits no slot, is kept as it was said."""

from itertools import dropwhile

from language.lexicon import Token, scan
from language.lexicon.clauses import Clause
from language.lexicon.window import find
from language.words import fold
from memory.facts.rules.diets import RELIGIOUS
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Statement
from memory.models import Fact


def as_note(text: str) -> Statement:
    return Statement(Fact.Kind.NOTE, "note", fold(text), text, text, sensitive=any(map(_is_sensitive, scan(text))))


def _is_sensitive(token: Token) -> bool:
    is_of_health = token.has("allergy", "reaction", "about:condition", "about:diet") or token.facet == "condition"
    return is_of_health or token.concept in RELIGIOUS


def notes(said: Utterance) -> list[Statement]:
    """As in "remember that I collect on Fridays", or "I collect on Fridays, remember that"."""
    asking = next(filter(_asks_to_remember, said.clauses), None)
    if asking is None or any(token.has("not") and not token.has("remember") for token in asking.tokens[:2]):
        return []
    cue = next(token for token in asking.tokens if token.has("remember"))
    told = [token for clause in said.clauses if not clause.is_question for token in clause.words]
    after = [token for token in told if token.start > cue.start]
    before = [token for token in told if token.start < cue.start]
    content = next(filter(_says_something, [after, before]), None)
    if content is None:
        return []
    return [as_note(said.span(*dropwhile(lambda token: token.has("filler", "the", "for", "please"), content)))]


def _asks_to_remember(clause: Clause) -> bool:
    cue = find(clause.tokens, "remember")
    if cue is None or (cue[-1].has("you") and not cue.token.is_thai and not clause.has("request")):
        return False  # "It's odd that you remember my gym" asks for nothing.
    return clause.has("request") or not clause.is_question


def _says_something(tokens: list[Token]) -> bool:
    return any(not token.cues for token in tokens)
