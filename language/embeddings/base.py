"""What every source of embeddings has in common."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


class EmbeddingUnavailable(Exception):
    """No vector can be had just now. Callers go on by words alone."""


class Embedder(Protocol):
    def prepare(self) -> None: ...

    def embed(self, texts: Sequence[str], *, urgent: bool) -> Vector:
        """A row for each text, of any length. `urgent` says that a person is waiting."""
