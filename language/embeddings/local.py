"""Runs a sentence-transformers model on this machine's CPU, with CTranslate2."""

import threading
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np

from language.embeddings import tokenizing
from language.embeddings.base import EmbeddingUnavailable, Vector

TOKENS_PER_BATCH = 512


def folder_of(model: str, cache_dir: Path) -> Path:
    return Path(cache_dir) / "models" / f"{model.replace('/', '--')}-int8"


class LocalEmbedder:
    def __init__(self, model: str, folder: Path) -> None:
        self._model = model
        self._folder = folder
        self._loaded: _Encoder | None = None
        self._loading = threading.Lock()
        # Bulk work takes one of the encoder's two threads at most, so a query never queues behind it.
        self._bulk = threading.Lock()

    def prepare(self) -> None:
        if not self._folder.exists():
            from language.embeddings.conversion import install

            install(self._model, self._folder)

    def embed(self, texts: Sequence[str], *, urgent: bool) -> Vector:
        encoder = self._encoder()
        if urgent:
            return encoder.encode(texts)
        with self._bulk:
            return encoder.encode(texts)

    def _encoder(self) -> "_Encoder":
        with self._loading:
            if self._loaded is None:
                if not self._folder.exists():
                    raise EmbeddingUnavailable(f"{self._model} has not been downloaded yet.")
                self._loaded = _Encoder(self._folder)
            return self._loaded


class _Encoder:
    def __init__(self, folder: Path) -> None:
        self._tokenize = tokenizing.load(folder)
        self._network = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=2, intra_threads=1)

    def encode(self, texts: Sequence[str]) -> Vector:
        """The mean of each text's token vectors."""
        tokens = [self._tokenize(text) for text in texts]
        means = {}
        for batch in _batches_of_like_length(tokens):
            output = self._network.forward_batch([tokens[position] for position in batch])
            for position, states in zip(batch, np.asarray(output.last_hidden_state), strict=True):
                means[position] = states[: len(tokens[position])].mean(axis=0)
        return np.stack([means[position] for position in range(len(texts))])


def _batches_of_like_length(tokens: list[list[int]]) -> list[list[int]]:
    """Positions in `tokens`. A batch is padded to its longest text, so mixing lengths wastes time."""
    batches: list[list[int]] = [[]]
    for position in sorted(range(len(tokens)), key=lambda position: len(tokens[position])):
        if (len(batches[-1]) + 1) * len(tokens[position]) > TOKENS_PER_BATCH:
            batches.append([])
        batches[-1].append(position)
    return batches
