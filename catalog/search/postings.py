"""Which products or variants have a term. A large catalogue has millions of such pairs, held in four bytes each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from language.ranking import Positions, TermIndex


@dataclass(frozen=True)
class Postings:
    """A `TermIndex` that keeps each hash once. The documents of `hashes[n]` begin at `starts[n]`."""

    hashes: NDArray[np.int64]
    starts: Positions
    documents: NDArray[np.int32]
    lengths: Positions

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros(0, np.int64), np.zeros(1, np.intp), np.zeros(0, np.int32), np.zeros(0, np.intp))

    def __len__(self) -> int:
        return len(self.lengths)

    def occurrences(self, term: str) -> NDArray[np.int32]:
        key = hash(term)
        first, end = self.hashes.searchsorted(key), self.hashes.searchsorted(key, "right")
        return self.documents[self.starts[first] : self.starts[end]]

    def updated(self, kept: Positions, documents: Iterable[Sequence[str]]) -> Self:
        """The documents at the positions `kept`, followed by these."""
        old, new = self._only(kept), TermIndex.of(documents)
        hashes = np.sort(np.concatenate([old.hashes, new.hashes]), kind="stable")
        hashes = hashes[np.diff(hashes, prepend=hashes[:1] - 1) != 0]  # `np.unique` takes ten times as long.
        starts = old.starts[old.hashes.searchsorted(hashes)] + new.hashes.searchsorted(hashes)
        merged = np.insert(old.documents, old.starts[old.hashes.searchsorted(new.hashes)], new.documents + len(old))
        return type(self)(hashes, np.append(starts, len(merged)), merged, np.concatenate([old.lengths, new.lengths]))

    def _only(self, kept: Positions) -> Self:
        if len(kept) == len(self):
            return self
        renumbered = np.full(len(self), -1, np.int32)
        renumbered[kept] = np.arange(len(kept))
        documents = renumbered[self.documents]
        starts = self.starts - np.flatnonzero(documents < 0).searchsorted(self.starts)
        is_held = np.diff(starts) > 0
        return type(self)(
            self.hashes[is_held], starts[np.append(is_held, True)], documents[documents >= 0], self.lengths[kept]
        )
