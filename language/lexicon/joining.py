"""Phrases that have come apart: "dry dog food", "my lips are so chapped", "ผิวเราค่อนข้างมัน"."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from language.lexicon.concepts import glossary, is_scale
from language.lexicon.phrases import key_of, thai_dictionary
from language.lexicon.tokens import Token
from language.lexicon.window import Window, any_has
from language.words import is_thai

REACH_BACK, REACH_AHEAD = 14, 3
NEAREST_FIRST = sorted([*range(-REACH_BACK, 0), *range(1, REACH_AHEAD + 1)], key=abs)
BETWEEN_KIND = ("animal", "audience")
BETWEEN_STATE = ("filler", "be", "not", "break", "uses")


def join_parted(tokens: list[Token]) -> list[Token]:
    joined = list(tokens)
    for place, token in enumerate(tokens):
        readings = _halves().get(token.word)
        if not readings or is_scale(token.facet) or joined[place] is not token:
            continue
        modifier = Window(tokens, place)
        if partner := _nearest_head(modifier, readings):
            head, concept = partner
            keeper, spent = (head, place) if glossary().facets[concept] == "kind" else (place, head)
            joined[keeper], joined[spent] = _as(tokens[keeper], concept), _spent(tokens[spent])
    return joined


def _nearest_head(modifier: Window, readings: Mapping[str, str]) -> tuple[int, str] | None:
    """The place of the word that a modifier goes with, and the concept that they make."""
    for offset in NEAREST_FIRST:
        word = modifier[offset].word
        concept = readings.get(word) or readings.get(word.removesuffix("s"))
        if concept and _belong_together(modifier, modifier.place + offset, glossary().facets[concept]):
            return modifier.place + offset, concept
    return None


def _spent(token: Token) -> Token:
    return replace(token, cues=token.cues | {"filler"}, concept="", facet="")


def _as(token: Token, concept: str) -> Token:
    return replace(token, concept=concept, facet=glossary().facets[concept], cues=frozenset(), size="")


def _belong_together(modifier: Window, head_place: int, facet: str) -> bool:
    head, head_is_first = modifier.tokens[head_place], head_place < modifier.place
    gap = abs(head_place - modifier.place) - 1
    between = modifier.behind(gap) if head_is_first else modifier.ahead(gap)
    if facet == "kind":
        return head_is_first == head.is_thai and not modifier.token.cues and _is_inside_kind(between, head)
    if not head_is_first:  # "dry and sensitive skin"
        return is_scale(facet) and gap > 0 and all(token.has("and", "comma") or token.is_plain for token in between)
    if head.is_thai:  # ผิวเราค่อนข้างมัน
        return modifier.token.is_plain and gap <= 3 and all(token.has("filler", "be") for token in between)
    return modifier[1].facet != "kind" and _is_said_of(head, between, facet)


def _is_inside_kind(between: Sequence[Token], head: Token) -> bool:
    """The "dog" of "dry dog food"."""
    fits = BETWEEN_KIND if head.is_thai else (*BETWEEN_KIND, "substance", "feature", "colour")
    return len(between) == 1 and between[0].facet in fits


def _is_said_of(head: Token, between: Sequence[Token], facet: str) -> bool:
    """As in "my skin is so oily". In "my skin's oily", the verb is inside the head."""
    has_verb = any_has(between, "be", "uses") or (head.is_plural and not between)
    return has_verb and (is_scale(facet) or all(token.has(*BETWEEN_STATE) for token in between))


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
    """The ways to read a phrase as a modifier and a head. In Thai the head comes first."""
    if is_thai(key):
        words = thai_dictionary()
        for head in words.prefixes(key):
            modifier = key.removeprefix(head)
            if len(head) > 1 and len(modifier) > 1 and modifier in words:
                yield modifier, head
    elif key.count(" ") == 1:
        modifier, head = key.split()
        yield modifier, head
