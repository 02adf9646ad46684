"""Which kind of product is asked for."""

from collections.abc import Sequence
from itertools import groupby

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.labels import heads
from language.lexicon.phrases import nearest_kind
from language.lexicon.stances import AGAINST, attitude_to
from memory.facts.rules.utterance import Utterance
from memory.facts.wording import name_of
from shop_assistant.chat.dialogue.state import Want


def head_kinds(said: Utterance, clause: Clause) -> list[Token]:
    """In "biscuits to go with my tea" only the biscuits are wanted; in "lattes and mochas", both."""
    tokens = [token for place, token in enumerate(clause.tokens) if not _is_incidental(said, clause, place)]
    found = heads(tokens)
    if not found:
        return []
    place = tokens.index(found[0])
    if place and tokens[place - 1].has("my", "for") and not tokens[place - 1].is_thai and clause.has("any-help"):
        return []  # "Something for my laptop".
    kinds = found[:1]
    for token in found[1:]:
        between = tokens[tokens.index(kinds[-1]) + 1 : tokens.index(token)]
        is_narrower = kinds[-1].concept in glossary().ancestors(token.concept)
        if token.concept in glossary().lineage(kinds[-1].concept):
            continue
        if is_narrower and not any(each.has("and") for each in between):
            kinds[-1] = token
        elif any(each.has("and", "comma") for each in between):
            kinds.append(token)
    return kinds


def guess_kinds(said: Utterance, clauses: Sequence[Clause], asking: Sequence[Clause]) -> list[Want]:
    """For a message that names no kind outright."""
    return _kinds_by_category(said, clauses) or _implied_kinds(asking) or _misspelt_kinds(said, clauses)


def _is_incidental(said: Utterance, clause: Clause, place: int) -> bool:
    """A kind that is a verb, a container or something not wanted."""
    token = clause.tokens[place]
    if token.facet != "kind":
        return False
    before, after = clause.tokens[:place][-1:], clause.tokens[place + 1 : place + 2]
    is_verb = token.has("uses", "at-most", "forget") and any(t.has("self", "only", "habit", "not") for t in before)
    holds = token.has("counter") and (any(t.has("of") for t in after) or any(t.size or t.has("per") for t in before))
    return is_verb or holds or token in said.cast.tokens or attitude_to(clause.tokens, place) in AGAINST


def _kinds_by_category(said: Utterance, clauses: Sequence[Clause]) -> list[Want]:
    """นมผง is an ingredient in a bakery, and a shelf in a baby shop."""
    typed = [token for clause in clauses for token in clause.tokens if token.has("type")]
    return [Want("kind", token.value_of("type"), said.span(token)) for token in typed[:1]]


def _implied_kinds(asking: Sequence[Clause]) -> list[Want]:
    """มีอะไรดื่มบ้าง names no drink, but asks for one."""
    tokens = [token for clause in asking if clause.is_request or clause.has("which") for token in clause.tokens]
    return [Want("kind", kind, name_of(kind)) for token in tokens if (kind := token.value_of("implies"))][:1]


def _misspelt_kinds(said: Utterance, clauses: Sequence[Clause]) -> list[Want]:
    runs = (run for clause in clauses for unread, run in groupby(clause.words, key=_is_unread) if unread)
    for run in runs:
        label = said.span(*run)
        if (kind := nearest_kind(label)) and said.vocabulary.sells(kind):
            return [Want("kind", kind, label)]
    return []


def _is_unread(token: Token) -> bool:
    """A misspelt Thai word falls apart into syllables, some of which look like particles."""
    return token.is_plain or (token.has("filler") and token.is_thai)
