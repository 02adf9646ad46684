"""One shopper's turns as arrays, which can be scored all at once. It holds no text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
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
        ("conversation", "i8"),
        ("at", "f8"),
        ("role", "i8"),
        ("name", "i8"),
        ("asks", "?"),
        ("tells_time", "?"),
    ],
    align=True,
)
NO_VECTOR = -1
MOST_RECENT_VECTORS = 64
_WINDOW = np.arange(5)[:, None]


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
class Vectors:
    """In two blocks, so that adding a few does not copy the many."""

    earlier: Vector
    recent: Vector

    def __len__(self) -> int:
        return len(self.earlier) + len(self.recent)

    @property
    def dimensions(self) -> int:
        return int(self.recent.shape[1])

    def extended(self, added: Sequence[NDArray[Any]]) -> Self:
        recent = np.vstack([self.recent, *added], dtype=np.float32)
        if len(recent) <= MOST_RECENT_VECTORS:
            return type(self)(self.earlier, recent)
        return type(self)(np.concatenate([self.earlier, recent]), recent[:0].copy())


@dataclass(frozen=True)
class History:
    """It only grows. When a turn is rewritten or removed, the history is loaded afresh."""

    # In the order of their ids. Role and name are hashed, like the terms, and conversations are numbered from 0.
    turns: NDArray[np.void] = field(default_factory=lambda: np.zeros(0, _COLUMNS))
    conversation_numbers: dict[int, int] = field(default_factory=dict)
    names: frozenset[int] = frozenset()
    words: TermIndex = field(default_factory=lambda: TermIndex.of([]))
    # How many of each turn's terms occur in no earlier one, on a log scale.
    novelty: Scores = field(default_factory=lambda: np.zeros(0, np.float32))
    vectors: Vectors | None = None
    vector_rows: Positions = field(default_factory=lambda: np.zeros(0, np.intp))
    stamps: int = 0

    def __len__(self) -> int:
        return len(self.turns)

    @property
    def checksum(self) -> list[int]:
        return [len(self), self.stamps]

    @cached_property
    def last_id(self) -> int:
        return int(self.turns["id"][-1]) if len(self) else 0

    @cached_property
    def awaiting_vectors(self) -> list[int]:
        return list(self.turns["id"][self.vector_rows == NO_VECTOR].tolist())

    def extended(self, rows: Sequence[Row]) -> Self:
        """`rows` are later turns, in order, and turns already held whose vectors have come."""
        return self._with_turns([row for row in rows if row.id > self.last_id])._with_vectors(rows)

    def _with_turns(self, rows: Sequence[Row]) -> Self:
        if not rows:
            return self
        numbers = self.conversation_numbers.copy()
        names = {name: hash(next(iter(terms(name)), "")) for name in {row.name for row in rows}}
        columns = []
        for row in rows:
            conversation = numbers.setdefault(row.conversation, len(numbers))
            columns.append((row.id, conversation, row.at, hash(row.role), names[row.name], row.asks, row.tells_time))
        words = TermIndex.of(row.terms.split() for row in rows)
        return replace(
            self,
            turns=np.concatenate([self.turns, np.array(columns, _COLUMNS)]),
            conversation_numbers=numbers,
            names=self.names.union(names.values()),
            words=self.words + words,
            novelty=np.concatenate([self.novelty, np.log1p(words.debuts(after=self.words), dtype=np.float32)]),
            vector_rows=np.concatenate([self.vector_rows, [NO_VECTOR] * len(rows)]),
            stamps=self.stamps + sum(row.stamp for row in rows),
        )

    def _with_vectors(self, rows: Sequence[Row]) -> Self:
        if not (come := {row.id: row.vector for row in rows if row.vector is not None}):
            return self
        none = np.zeros((0, len(next(iter(come.values())))), np.float32)
        held = self.vectors or Vectors(none, none)
        come = {pk: vector for pk, vector in come.items() if len(vector) == held.dimensions}
        vector_rows = self.vector_rows.copy()
        vector_rows[self.turns["id"].searchsorted(list(come))] = range(len(held), len(held) + len(come))
        return replace(self, vectors=held.extended(list(come.values())), vector_rows=vector_rows)

    def cosines(self, vector: Vector | None) -> Scores:
        """A turn whose vector is still to come gets the average, so that its words decide."""
        if vector is None or not self.vectors or len(vector) != self.vectors.dimensions:
            return np.zeros(len(self), np.float32)
        cosines = np.concatenate([self.vectors.earlier @ vector, self.vectors.recent @ vector, [0]], dtype=np.float32)
        cosines[NO_VECTOR] = cosines.sum() / len(self.vectors)
        return cosines[self.vector_rows]

    @cached_property
    def conversations(self) -> Positions:
        return np.ascontiguousarray(self.turns["conversation"])

    @cached_property
    def windows(self) -> Positions:
        """Five rows: the positions from two turns before each turn to two after. `len(self)` stands for none."""
        order = np.lexsort((self.turns["at"], self.conversations))
        # The turns in a row, with two empty places before each conversation and after the last.
        places = np.empty(len(self), np.intp)
        places[order] = np.arange(len(self)) + 2 * self.conversations[order]
        row = np.full(len(self) + 2 * len(self.conversation_numbers) + 2, len(self))
        row[places + 2] = np.arange(len(self))
        windows: Positions = row[places + _WINDOW]
        return windows
