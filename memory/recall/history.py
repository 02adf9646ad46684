"""One shopper's turns as arrays, which can be scored all at once. It holds no text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from language.embeddings import Vector
from language.ranking import Positions, Scores, TermIndex
from language.words import terms

_COLUMNS = np.dtype(
    [
        ("id", "i8"),
        ("stamp", "i8"),
        ("conversation", "i8"),
        ("at", "f8"),
        ("role", "i8"),
        ("name", "i8"),
        ("asks", "?"),
        ("tells_time", "?"),
        ("embedded", "?"),
    ],
    align=True,
)


class Row(NamedTuple):
    id: int
    stamp: int
    conversation: int
    at: float
    role: str
    name: str
    asks: bool
    tells_time: bool
    terms: str
    vector: NDArray[Any] | None


@dataclass(frozen=True)
class History:
    turns: NDArray[np.void]  # In the order of their ids. Role and name are hashed, like the terms.
    words: TermIndex
    vectors: Vector
    vector_rows: Positions  # Where each turn's vector is, since sorting the vectors would copy them again.

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros(0, _COLUMNS), TermIndex.of([]), np.zeros((0, 0), np.float32), np.zeros(0, np.intp))

    def __len__(self) -> int:
        return len(self.turns)

    def revised(self, *, kept: Positions, added: Sequence[Row]) -> Self:
        """A new history with the turns at the positions `kept`, and those `added`."""
        names = {name: hash(next(iter(terms(name)), "")) for name in {row.name for row in added}}
        columns = [
            (*row[:4], hash(row.role), names[row.name], row.asks, row.tells_time, row.vector is not None)
            for row in added
        ]
        turns = np.concatenate([self.turns[kept], np.array(columns, _COLUMNS)])
        order = np.argsort(turns["id"], kind="stable")
        sources = np.concatenate([kept, len(self) + np.arange(len(added))])
        words = (self.words + TermIndex.of(row.terms.split() for row in added)).take(sources[order])
        vectors, vector_rows = self._vectors_with(kept, added)
        return type(self)(turns[order], words, vectors, vector_rows[order])

    def _vectors_with(self, kept: Positions, added: Sequence[Row]) -> tuple[Vector, Positions]:
        sizes = [len(row.vector) for row in added if row.vector is not None]
        dimensions = self.vectors.shape[1] or max(sizes, default=0)
        vectors = np.zeros((len(kept) + len(added), dimensions), np.float32)
        if self.vectors.shape[1]:
            self.vectors.take(self.vector_rows[kept], axis=0, out=vectors[: len(kept)], mode="clip")
        for target, row in zip(vectors[len(kept) :], added, strict=True):
            if row.vector is not None and len(row.vector) == dimensions:
                target[:] = row.vector
        return vectors, np.arange(len(vectors))

    def cosines(self, vector: Vector | None) -> Scores:
        """A turn whose vector is still to come gets the average, so that its words decide."""
        embedded = self.turns["embedded"]
        if vector is None or len(vector) != self.vectors.shape[1] or not embedded.any():
            return np.zeros(len(self), np.float32)
        cosines: Scores = (self.vectors @ vector)[self.vector_rows]
        cosines[~embedded] = cosines.sum() / np.count_nonzero(embedded)
        return cosines

    @cached_property
    def checksum(self) -> list[int]:
        return [len(self), int(self.turns["stamp"].sum())]

    @cached_property
    def conversations(self) -> Positions:
        """Each turn's conversation, numbered from 0."""
        return np.unique(self.turns["conversation"], return_inverse=True)[1]

    @cached_property
    def conversation_words(self) -> TermIndex:
        return self.words.grouped(self.conversations)

    @cached_property
    def windows(self) -> Positions:
        """Five rows: the positions from two turns before each turn to two after. `len(self)` stands for none."""
        order = np.lexsort((self.turns["at"], self.conversations))
        padded = np.pad(order, 2, constant_values=len(self))
        conversations = np.append(self.conversations, -1)
        windows = np.empty((5, len(self)), np.intp)
        for offset, row in enumerate(windows):
            neighbours = padded[offset : offset + len(self)]
            row[order] = np.where(conversations[neighbours] == conversations[order], neighbours, len(self))
        return windows

    @cached_property
    def novelty(self) -> Scores:
        return np.log1p(self.words.debuts(), dtype=np.float32)

    @cached_property
    def names(self) -> set[int]:
        return set(np.unique(self.turns["name"]).tolist())
