"""Reading a product's own words: what it is, what is in it, and what it says it is free of."""

from collections.abc import Iterator, Sequence

from language.lexicon.tokens import Token

LIST_LIMIT = 24


def heads(tokens: Sequence[Token], *, name_of_product: bool = False) -> list[Token]:
    """The kinds that a phrase is, not those that describe it: a shirt dress is a dress, and so is เดรสเชิ้ต."""
    found: list[Token] = []
    last: Token | None = None
    in_context = False
    for token in tokens:
        if in_context and not last and token.spaced:
            in_context = False
        if last and (token.has("pause", "stop") or (token.word[0].isalpha() and token.is_thai != last.is_thai)):
            last, in_context = None, False
        elif last and token.has("and") and not token.has("context"):
            last = None
        elif (last and token.has("context")) or (
            token.is_thai and token.has("uses") and token is not tokens[0] and not token.spaced and name_of_product
        ):
            in_context = True
        if token.facet != "kind" or in_context or (last and token.is_thai):
            continue
        if last:
            found.pop()
        found.append(last := token)
    return found


def denied(tokens: Sequence[Token]) -> set[Token]:
    """The things that a label rules out. In doubt a thing is not denied, so that an allergen is never missed."""
    found: set[Token] = set()
    for place, token in enumerate(tokens):
        before = tokens[place - 1] if place else None
        if token.has("without") or (token.has("allergy") and _is_meant_for(tokens, place)):
            found.update(_listed(tokens[place + 1 : place + LIST_LIMIT]))
        elif before and (token.has("free", "removed") or (token.has("afterwards") and before.facet != "substance")):
            found.add(before)
        if before and token.has("allergy") and _is_meant_for(tokens, place - 1) and not token.is_thai:
            found.add(before)
    return found


def _listed(tokens: Sequence[Token]) -> Iterator[Token]:
    """A comma or a Thai space goes on with the list only if "and" or "or" closes it."""
    unconfirmed: list[Token] = []
    paused = joined = False
    for place, token in enumerate(tokens):
        paused = paused or token.has("comma") or (place > 0 and token.is_thai and token.spaced and not joined)
        if token.has("and") and not token.has("stop"):
            paused, joined = False, True
        elif token.concept and paused:
            unconfirmed.append(token)
        elif token.concept:
            yield from [*unconfirmed, token]
            unconfirmed, joined = [], False
        elif not token.has("comma", "filler", "facet") or token.has("contains"):
            return


def _is_meant_for(tokens: Sequence[Token], place: int) -> bool:
    """ "For dogs allergic to chicken" has none; "not for people allergic to nuts" has some."""
    edges = [n for n, token in enumerate(tokens) if token.has("stop")]
    start = max((n for n in edges if n < place), default=-1) + 1
    end = min((n for n in edges if n > place), default=len(tokens))
    lead, rest = tokens[max(start, place - 6) : place], tokens[place : min(end, place + 5)]
    warned = any(token.has("warning", "contains", "pause") and not token.has("comma") for token in [*lead, *rest])
    return any(token.has("suits") for token in lead) and not warned
