"""Phrases that have come apart: "dry dog food", "my lips are so chapped", "ผิวเราค่อนข้างมัน"."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

from language.lexicon.concepts import glossary, is_scale
from language.lexicon.phrases import key_of
from language.lexicon.tokens import Token
from language.words import is_thai

REACH = 14
BETWEEN_KIND = ("animal", "audience")
BETWEEN_STATE = ("filler", "be", "self", "my", "not", "now", "break", "habit", "particle", "they", "has", "uses")
SPENT = frozenset({"filler"})


def join_parted(tokens: list[Token], in_mind: Collection[str] = ()) -> list[Token]:
    """`in_mind` are scales being spoken of, on which a bare "dry" or "dark" is a value."""
    joined = list(tokens)
    for place, token in enumerate(tokens):
        readings = _halves().get(token.word)
        if not readings or is_scale(token.facet) or (joined[place] is not token):
            continue
        for other in sorted(range(max(place - REACH, 0), min(place + 4, len(tokens))), key=lambda n: abs(n - place)):
            concept = readings.get(tokens[other].word) or readings.get(tokens[other].word.removesuffix("s"))
            if concept and other != place and _belong_together(tokens, place, other, concept):
                keeper, spent = (other, place) if glossary().facets[concept] == "kind" else (place, other)
                joined[keeper] = _as(tokens[keeper], concept)
                joined[spent] = replace(tokens[spent], cues=tokens[spent].cues | SPENT, concept="", facet="")
                break
        else:
            meant = next((each for each in readings.values() if glossary().facets[each] in in_mind), "")
            if meant and not token.concept and not any(t.facet == "kind" for t in tokens[place + 1 : place + 2]):
                joined[place] = _as(token, meant)
    return joined


def _as(token: Token, concept: str) -> Token:
    return replace(token, concept=concept, facet=glossary().facets[concept], cues=frozenset(), size="")


def _belong_together(tokens: list[Token], modifier: int, head: int, concept: str) -> bool:
    between = tokens[min(modifier, head) + 1 : max(modifier, head)]
    facet = glossary().facets[concept]
    in_order = (head < modifier) == tokens[head].is_thai
    if facet == "kind":
        fits = BETWEEN_KIND if tokens[head].is_thai else (*BETWEEN_KIND, "substance", "feature", "colour")
        return in_order and len(between) == 1 and between[0].facet in fits and not tokens[modifier].cues
    if head > modifier:
        return (
            is_scale(facet) and bool(between) and all(token.has("and", "comma") or token.is_plain for token in between)
        )
    stands_alone = not any(token.facet == "kind" for token in tokens[modifier + 1 : modifier + 2])
    if tokens[head].is_thai:
        return (
            len(between) <= 3
            and all(token.has("filler", "self", "be") for token in between)
            and tokens[modifier].is_plain
        )
    # "My skin's oily"
    said_of_it = any(token.has("be", "has", "uses") for token in between) or (tokens[head].is_plural and not between)
    return stands_alone and said_of_it and (is_scale(facet) or all(token.has(*BETWEEN_STATE) for token in between))


@cache
def _halves() -> dict[str, dict[str, str]]:
    """The concepts that a modifier makes, by the head that it goes with."""
    book = glossary()
    halves: dict[str, dict[str, str]] = defaultdict(dict)
    for spellings in book.spellings.values():
        for concept, texts in spellings.items():
            if book.facets[concept] in ("kind", "need") or is_scale(book.facets[concept]):
                for modifier, head in (pair for text in texts for pair in _split(key_of(text))):
                    halves[modifier].setdefault(head, concept)
    return dict(halves)


def _split(key: str) -> Iterator[tuple[str, str]]:
    from language.thai import dictionary

    if not is_thai(key) and key.count(" ") == 1:
        modifier, head = key.split()
        yield modifier, head
    elif is_thai(key):
        heads = [head for head in dictionary().prefixes(key) if 1 < len(head) < len(key) - 1]
        yield from ((key[len(head) :], head) for head in heads if key[len(head) :] in dictionary())
