"""Scoring that the searches over turns, products and articles share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]
Positions = NDArray[np.intp]


@dataclass(frozen=True)
class TermIndex:
    """The terms of many documents, for BM25. It keeps hashes, so it holds no text and is good in this process only."""

    hashes: NDArray[np.int64]  # One for each occurrence of a term, sorted.
    documents: Positions  # The document that each occurrence is in.
    lengths: Positions

    @classmethod
    def of(cls, documents: Iterable[Sequence[str]]) -> Self:
        listed = list(documents)
        lengths = np.fromiter(map(len, listed), np.intp)
        hashes = np.fromiter(map(hash, chain.from_iterable(listed)), np.int64)
        order = np.argsort(hashes)
        return cls(hashes[order], np.repeat(np.arange(len(listed)), lengths)[order], lengths)

    def __len__(self) -> int:
        return len(self.lengths)

    def __add__(self, other: Self) -> Self:
        """This index's documents, followed by the other's."""
        places = self.hashes.searchsorted(other.hashes)
        return type(self)(
            np.insert(self.hashes, places, other.hashes),
            np.insert(self.documents, places, other.documents + len(self)),
            np.concatenate([self.lengths, other.lengths]),
        )

    def take(self, positions: Positions) -> Self:
        """An index of only these documents, in this order. No position may repeat."""
        if np.array_equal(positions, np.arange(len(self))):
            return self
        renumbered = np.full(len(self), -1)
        renumbered[positions] = np.arange(len(positions))
        documents = renumbered[self.documents]
        kept = documents >= 0
        return type(self)(self.hashes[kept], documents[kept], self.lengths[positions])

    def grouped(self, groups: Positions) -> Self:
        """An index whose documents are groups of these. `groups` numbers each document's group, from 0."""
        return type(self)(self.hashes, groups[self.documents], np.bincount(groups, self.lengths).astype(np.intp))

    def debuts(self) -> Positions:
        """For each document, how many of its terms occur in no earlier one."""
        starts = np.flatnonzero(np.diff(self.hashes, prepend=self.hashes[:1] - 1))
        return np.bincount(np.minimum.reduceat(self.documents, starts), minlength=len(self))

    def occurrences(self, term: str) -> Positions:
        """The document of each occurrence of `term`."""
        key = hash(term)
        return self.documents[self.hashes.searchsorted(key) : self.hashes.searchsorted(key, "right")]

    def counts(self, terms: Iterable[str]) -> Scores:
        """How often each term occurs in each document: a row for each distinct term."""
        keys = np.fromiter(map(hash, dict.fromkeys(terms)), np.int64)
        spans = zip(
            self.hashes.searchsorted(keys).tolist(), self.hashes.searchsorted(keys, "right").tolist(), strict=True
        )
        counts = np.zeros((len(keys), len(self)), np.float32)
        for row, (start, end) in enumerate(spans):
            counts[row] = np.bincount(self.documents[start:end], minlength=len(self))
        return counts

    def bm25(self, terms: Iterable[str], *, k1: float = 1.2, b: float = 0.75) -> Scores:
        """Each document's score. `k1` is how much a repeat counts, and `b` how much length counts against it."""
        counts = self.counts(terms)
        damping = (k1 * (1 - b + b * self.lengths / self.mean_length)).astype(np.float32)
        scores: Scores = rarity((counts > 0).sum(axis=1), len(self)) @ (counts * (k1 + 1) / (counts + damping))
        return scores

    @cached_property
    def mean_length(self) -> float:
        return max(len(self.hashes), 1) / max(len(self), 1)


def rarity(holders: int | NDArray[np.intp], total: int) -> Scores:
    """BM25's inverse document frequency of a term that `holders` of `total` documents hold. Always positive."""
    return np.asarray(np.log1p((total - holders + 0.5) / (holders + 0.5)), np.float32)


def standardise(scores: Scores) -> Scores:
    """Scores as deviations from their mean, so that different kinds can be added. All zero when all are equal."""
    if not len(scores):
        return scores
    centred: Scores = scores - scores.sum() / len(scores)
    spread = float(centred @ centred / len(scores)) ** 0.5
    return centred / spread if spread > 1e-5 else np.zeros_like(scores)


def weigh(signals: Mapping[str, Scores], weights: Mapping[str, float]) -> Scores:
    """The weighted sum of named signals."""
    weighted: Scores = np.array([weights[name] for name in signals], np.float32) @ np.array(
        list(signals.values()), np.float32
    )
    return weighted


def best_first(scores: Scores | NDArray[np.float64], limit: int) -> Positions:
    """The positions of the `limit` highest scores, highest first."""
    best = np.sort(np.argpartition(-scores, limit)[:limit]) if limit < len(scores) else np.arange(len(scores))
    return best[np.argsort(-scores[best], kind="stable")]
