"""Reads misspelt, run-together and half-typed words as the catalogue's own."""

from bisect import bisect_left

from rapidfuzz import process
from rapidfuzz.distance import OSA

from catalog.search.word_index import WordIndex
from language.words import stem

_SHORTEST_REPAIRED = 4
_TWO_TYPOS_FROM = 7
_SHORTEST_PART = 3
_MOST_COMPLETIONS = 8


def closest(term: str, index: WordIndex, *, most_typos: int = 2) -> str | None:
    """The catalogue's term fewest typos away. Of several, one with the same first letter, then the commonest."""
    if index.frequency(term):
        return term
    if not most_typos or len(term) < _SHORTEST_REPAIRED or not term[0].isalpha():
        return None
    allowed = min(most_typos, 2 if len(term) >= _TWO_TYPOS_FROM else 1)
    near = process.extract(term, index.vocabulary, scorer=OSA.distance, score_cutoff=allowed, limit=20)
    ranked = [
        (typos, word[0] != term[0], -frequency, word)
        for word, typos, _ in near
        # A short word with another first letter is usually another word.
        if (frequency := index.frequency(word)) and (word[0] == term[0] or len(term) > _SHORTEST_REPAIRED + 1)
    ]
    return min(ranked)[-1] if ranked else None


def halves(term: str, index: WordIndex) -> list[str]:
    """The two catalogue terms that `term` runs together, or nothing."""
    if not term[0].isalpha():
        return []
    cuts = range(_SHORTEST_PART, len(term) - _SHORTEST_PART + 1)
    pairs = [[stem(term[:cut]), term[cut:]] for cut in cuts]
    known = [pair for pair in pairs if all(map(index.frequency, pair))]
    return max(known, key=lambda pair: min(map(index.frequency, pair)), default=[])


def respell(term: str, index: WordIndex) -> list[str]:
    """One typo is likelier than a missing space, and that is likelier than two typos."""
    if near := closest(term, index, most_typos=1):
        return [near]
    return halves(term, index) or [closest(term, index) or term]


def completions(term: str, index: WordIndex) -> list[str]:
    """Longer terms that start with this one: "bath" may mean "bathroom"."""
    if len(term) < _SHORTEST_REPAIRED:
        return []
    start = bisect_left(index.vocabulary, term)
    return [word for word in index.vocabulary[start : start + _MOST_COMPLETIONS] if word.startswith(term)]
