"""Compares short texts by their runs of letters, which survive typos and wrong Thai word breaks."""

import numpy as np

from language import words
from language.ranking import Scores, TermIndex, rarity


class SpellingIndex:
    def __init__(self, texts: list[str]) -> None:
        self.grams = TermIndex.of(map(_grams, texts))
        self.total = sum(map(bool, texts))
        _hashes, holders = np.unique(self.grams.hashes, return_counts=True)
        squares = np.repeat(rarity(holders, self.total) ** 2, holders)
        self.lengths = np.sqrt(np.bincount(self.grams.documents, squares, len(texts))).clip(min=1e-9)

    def similarity(self, text: str) -> Scores:
        """The cosine of `text` with each text, where a rare run counts for more."""
        holders = [self.grams.occurrences(gram) for gram in _grams(text)]
        if not holders:
            return np.zeros(len(self.lengths), np.float32)
        counts = np.array([len(texts) for texts in holders])
        squares = rarity(counts, self.total) ** 2
        shared = np.bincount(np.concatenate(holders), np.repeat(squares, counts), len(self.lengths))
        return np.asarray(shared / self.lengths / np.sqrt(squares.sum()), np.float32)


def _grams(text: str) -> list[str]:
    padded = [f" {word.strip('?!.,')} " for word in words.fold(text).split()]
    return list({word[start : start + n] for word in padded for n in (3, 4) for start in range(len(word) - n + 1)})
