"""Scoring that the searches over turns, products and articles share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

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
        places = self.hashes.searchsorted(other.hashes) + np.arange(len(other.hashes))
        is_own = np.ones(len(self.hashes) + len(places), bool)
        is_own[places] = False
        hashes, documents = np.empty((2, len(is_own)), np.int64)
        hashes[is_own], hashes[places] = self.hashes, other.hashes
        documents[is_own], documents[places] = self.documents, other.documents + len(self)
        return type(self)(hashes, documents, np.concatenate([self.lengths, other.lengths]))

    def debuts(self, *, after: Self) -> Positions:
        """For each document, how many of its terms occur neither in an earlier one nor in `after`."""
        hashes, starts = np.unique(self.hashes, return_index=True)
        is_new = after.hashes.searchsorted(hashes) == after.hashes.searchsorted(hashes, "right")
        return np.bincount(np.minimum.reduceat(self.documents, starts)[is_new], minlength=len(self))

    def occurrences(self, term: str) -> Positions:
        """The document of each occurrence of `term`."""
        key = hash(term)
        return self.documents[self.hashes.searchsorted(key) : self.hashes.searchsorted(key, "right")]

    def find(self, terms: Sequence[str]) -> tuple[Positions, Positions]:
        """For each occurrence of one of `terms`, which term it is and which document it is in."""
        keys = np.fromiter(map(hash, terms), np.int64)
        starts, ends = self.hashes.searchsorted(keys), self.hashes.searchsorted(keys, "right")
        documents = [self.documents[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        return np.arange(len(keys)).repeat(ends - starts), np.concatenate([self.documents[:0], *documents])

    def counts(self, terms: Iterable[str]) -> Scores:
        """How often each term occurs in each document: a row for each distinct term."""
        distinct = list(dict.fromkeys(terms))
        return tally(*self.find(distinct), shape=(len(distinct), len(self)))

    def bm25(self, terms: Iterable[str]) -> Scores:
        return bm25(self.counts(terms), self.lengths)

    @property
    def mean_length(self) -> float:
        return max(len(self.hashes), 1) / max(len(self), 1)


def tally(rows: Positions, columns: Positions, *, shape: tuple[int, int]) -> Scores:
    """A table of how often each pair of a row and a column is given."""
    return np.bincount(rows * shape[1] + columns, minlength=shape[0] * shape[1]).reshape(shape).astype(np.float32)


def bm25(counts: Scores, lengths: NDArray[Any], *, k1: float = 1.2, b: float = 0.75) -> Scores:
    """Each document's score. `k1` is how much a repeat counts, and `b` how much length counts against it."""
    damping = (k1 * (1 - b) + lengths * (k1 * b * len(lengths) / max(lengths.sum(), 1))).astype(np.float32)
    scores: Scores = rarity((counts > 0).sum(axis=1), len(lengths)) @ (counts * (k1 + 1) / (counts + damping))
    return scores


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
