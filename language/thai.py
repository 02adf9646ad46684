"""Cuts Thai into words with PyThaiNLP's `newmm`. Imported on first use, so that commands start quickly."""

from bisect import bisect_left
from functools import cache
from importlib.resources import files

from pythainlp.tokenize import newmm
from pythainlp.util import Trie

from infrastructure.word_cache import word_cache

_WINDOW = 400
_SHORTEST_PART = 3


class SortedDictionary(Trie):
    """Answers newmm's look-ups from a sorted list, in a fraction of the memory and loading time of a real trie."""

    def __init__(self, words: list[str]) -> None:
        self._words = sorted(words)

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, key: str) -> bool:
        position = bisect_left(self._words, key)
        return self._words[position : position + 1] == [key]

    def prefixes(self, text: str, start: int = 0) -> list[str]:
        words, found, position = self._words, [], 0
        for end in range(start + 1, len(text) + 1):
            prefix = text[start:end]
            position = bisect_left(words, prefix, position)
            if position == len(words) or not words[position].startswith(prefix):
                break
            if words[position] == prefix:
                found.append(prefix)
        return found


@cache
def dictionary() -> SortedDictionary:
    lines = files("pythainlp.corpus").joinpath("words_th.txt").read_text(encoding="utf-8-sig").splitlines()
    return SortedDictionary([line.strip() for line in lines if line.strip()])


@word_cache(2048)
def cut(run: str) -> tuple[str, ...]:
    """The words of an unbroken run of Thai letters. Joined, they give the run back."""
    words: list[str] = []
    start = 0
    while start < len(run):
        # newmm is quadratic, so it gets a window at a time. The words at a window's edge may be cut short,
        # and are left for the next one.
        window = newmm.segment(run[start : start + _WINDOW], dictionary())
        if start + _WINDOW < len(run):
            window = window[:-3] or window
        words.extend(window)
        start += sum(map(len, window))
    return tuple(words)


def halves(word: str) -> list[str]:
    """The two words that a compound is made of. Empty for a simple word."""
    known = dictionary()
    for head in reversed(known.prefixes(word[:-_SHORTEST_PART])):
        tail = word[len(head) :]
        if len(head) >= _SHORTEST_PART and tail in known:
            return [head, tail]
    return []


@word_cache(8192)
def parts(word: str) -> tuple[str, ...]:
    """All the words inside a compound, so that กาแฟ (coffee) finds กาแฟเย็น (iced coffee)."""
    return tuple(part for half in halves(word) for part in (half, *parts(half)))
