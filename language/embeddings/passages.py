"""Splits long text into passages that the local model can read whole."""

import re

from language.words import segment

PASSAGE_CHARACTERS = 400  # About 100 of the model's 128 tokens, in Thai and in English.

# Best first: a paragraph, a line, a sentence, a space between Thai words (which ends a sentence), any space.
_BREAKS = [re.compile(mark) for mark in (r"\n\s*\n", r"\n", r"[.!?]\s", r"[ก-๎] (?=[ก-๎])", r"\s")]


def split_passages(text: str, size: int = PASSAGE_CHARACTERS) -> list[str]:
    """Consecutive pieces of `text`, each at most `size` characters. Only white space is lost between them."""
    passages = []
    start = 0
    while start < len(text):
        window = text[start : start + size]
        length = _best_break(window) if start + size < len(text) else size
        passages.append(window[:length].strip())
        start += length
    return [passage for passage in passages if passage]


def _best_break(window: str) -> int:
    earliest = len(window) // 3
    for pattern in _BREAKS:
        if ends := [match.end() for match in pattern.finditer(window, earliest)]:
            return ends[-1]
    return max((start for start, _ in segment(window) if start > earliest), default=len(window))
