"""From the clauses of a message to a typed request for products."""

from collections.abc import Sequence
from itertools import groupby

from language.lexicon import Token, glossary
from language.lexicon.clauses import Clause
from language.lexicon.labels import heads
from language.lexicon.phrases import nearest_kind
from language.lexicon.prices import price_limit
from language.lexicon.stances import AGAINST, attitude_to
from language.words import stop_words
from memory.facts.rules.people import SOMEONE
from memory.facts.rules.utterance import Utterance
from memory.facts.statement import Entity, Statement
from memory.facts.wording import name_of
from shop_assistant.chat.dialogue.state import Ask, Want

NOT_WANTED = ("topic", "kin", "occupation")
MOST_WANTS = 16


def understand(said: Utterance, statements: Sequence[Statement] = ()) -> Ask:
    """Clauses that told a fact are left to act as that fact."""
    told = [s.quote for s in statements if s.quote and s.slot not in ("plan", "has")]
    asking = [clause for clause in said.clauses if clause.is_request or clause.is_question]
    rest = [c for c in said.clauses if c not in asking and c.words and not any(q in said.span(*c.tokens) for q in told)]
    head = next((kinds for clause in [*asking, *rest] if (kinds := _head_kinds(said, clause))), [])
    clauses = [clause for clause in said.clauses if clause in asking or clause in rest]
    wants = [want for clause in clauses for want in _wants(said, clause, head)]
    limit = next(filter(None, (price_limit(clause.tokens) for clause in reversed(clauses))), None)
    kinds = [Want("kind", token.concept, said.span(token)) for token in head]
    kinds = kinds or _kinds_by_category(said, clauses) or _implied_kinds(asking) or _misspelt_kinds(said, clauses)
    return Ask(
        kinds=kinds,
        wants=list({want.value: want for want in wants if want.label not in {kind.label for kind in kinds}}.values())[
            :MOST_WANTS
        ],
        lowest=str(limit.lowest or "") if limit else "",
        highest=str(limit.highest or "") if limit else "",
        recipient=_recipient(said, asking),
        for_herself=said.cast.for_herself,
    )


def _kinds_by_category(said: Utterance, clauses: Sequence[Clause]) -> list[Want]:
    """นมผง is an ingredient in a bakery, and a shelf in a baby shop."""
    typed = [token for clause in clauses for token in clause.tokens if token.has("type")]
    return [Want("kind", token.value_of("type"), said.span(token)) for token in typed[:1]]


def _misspelt_kinds(said: Utterance, clauses: Sequence[Clause]) -> list[Want]:
    for clause in clauses:
        for unknown, group in groupby(
            clause.words, key=lambda token: token.is_plain or (token.has("filler") and token.is_thai)
        ):
            if unknown and (kind := nearest_kind(label := said.span(*group))) and said.vocabulary.sells(kind):
                return [Want("kind", kind, label)]
    return []


def _implied_kinds(asking: Sequence[Clause]) -> list[Want]:
    """ "มีอะไรดื่มบ้าง" names no drink, but asks for one."""
    implied = [
        token.value_of("implies")
        for clause in asking
        if clause.is_request or clause.has("which")
        for token in clause.tokens
    ]
    return [Want("kind", kind, name_of(kind)) for kind in implied if kind][:1]


def _recipient(said: Utterance, asking: Sequence[Clause]) -> Entity | None:
    cast = said.cast
    if cast.recipient and cast.recipient is not SOMEONE:
        return cast.recipient
    # "My cat is off her food. Any suggestions?" is for the cat.
    spoken_of = [cast.subject[clause] for clause in [*asking, *said.clauses] if clause in cast.explicit]
    others = [each for each in [*spoken_of, *cast.mentioned] if each and each is not SOMEONE]
    return others[0] if others and not cast.for_herself else None


def _head_kinds(said: Utterance, clause: Clause) -> list[Token]:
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


def _is_incidental(said: Utterance, clause: Clause, place: int) -> bool:
    """A kind that is a verb, a container or something not wanted."""
    token = clause.tokens[place]
    if token.facet != "kind":
        return False
    before, after = clause.tokens[:place][-1:], clause.tokens[place + 1 : place + 2]
    is_verb = token.has("uses", "at-most", "forget") and any(t.has("self", "only", "habit", "not") for t in before)
    holds = token.has("counter") and (any(t.has("of") for t in after) or any(t.size or t.has("per") for t in before))
    return is_verb or holds or token in said.cast.tokens or attitude_to(clause.tokens, place) in AGAINST


def _wants(said: Utterance, clause: Clause, head: Sequence[Token]) -> list[Want]:
    wants = []
    limit = price_limit(clause.tokens)
    for place, token in enumerate(clause.tokens):
        # "I'm bright red" asks for nothing red.
        describes_someone = (
            token.facet == "colour"
            and clause in said.cast.explicit
            and not (clause.is_request or clause.is_question or clause.has("takes", "adds", "changes"))
        )
        if (
            describes_someone
            or token in head
            or (token in said.cast.tokens and token.facet != "animal")
            or (limit and token is limit.token)
        ):
            continue
        before = clause.tokens[:place][-1:]
        counted = token.has("counter") and any(
            each.number is not None or each.has("per") or each.size for each in clause.tokens
        )
        against = attitude_to(clause.tokens, place) in AGAINST if token.concept or token.size else False
        against = against or (token.is_plain and any(each.has("without") for each in before))
        shade = any(each.has("facet:colour", "in") for each in before)
        if (
            want := None
            if counted
            else _want(said, token, against, clause.tokens[place + 1 : place + 2], is_colour_named=shade)
        ):
            wants.append(want)
    return wants


def _want(
    said: Utterance, token: Token, against: bool, after: Sequence[Token], *, is_colour_named: bool
) -> Want | None:
    label = said.span(token)
    if token.facet == "pick":
        return Want(token.value_of("pick"), token.word, label, against)
    if token.size:
        return Want("size", token.size, label, against)
    if token.facet == "kind" and token.has("counter", "uses", "at-most"):
        return None
    if (
        is_colour_named
        and token.facet != "colour"
        and (token.is_plain or token.concept)
        and said.vocabulary.is_shade(token)
    ):
        return Want("colour", token.word, label, against)
    if token.concept and token.facet not in NOT_WANTED:
        return Want(token.facet, token.concept, label, against)
    is_model_number = (
        token.number is not None and token.word.isdigit() and not any(t.has("counter", "period") for t in after)
    )
    is_word = (token.is_plain and len(token.word) > 1 and token.word not in stop_words()) or token.has("code")
    return Want("word", token.word, label, against) if is_word or is_model_number else None
