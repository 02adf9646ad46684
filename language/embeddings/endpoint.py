"""Gets embeddings from an OpenAI-compatible server."""

import time
from collections.abc import Iterator, Sequence

import numpy as np
import openai

from language.embeddings.base import EmbeddingUnavailable, Vector

MAX_INPUTS = 100  # Gemini takes no more.
MAX_BYTES = 300_000  # The limit is in tokens, and a token is at least a byte.
URGENT_TIMEOUT = 3.0
BULK_TIMEOUT = 60.0
COOLDOWN_SECONDS = 30.0


class EndpointEmbedder:
    def __init__(self, model: str, base_url: str, api_key: str) -> None:
        self._model = model
        # With no key given, the client would send the chat provider's OPENAI_API_KEY to this server.
        self._client = openai.OpenAI(base_url=base_url, api_key=api_key or "none", max_retries=0)
        self._cooldown_until = 0.0

    def prepare(self) -> None:
        """An endpoint has nothing to download."""

    def embed(self, texts: Sequence[str], *, urgent: bool) -> Vector:
        if urgent and time.monotonic() < self._cooldown_until:
            raise EmbeddingUnavailable("The embedding endpoint failed a moment ago.")
        timeout = URGENT_TIMEOUT if urgent else BULK_TIMEOUT
        try:
            return np.concatenate([self._request(batch, timeout) for batch in _batches(texts)])
        except (openai.OpenAIError, AttributeError, TypeError, ValueError) as error:
            # The client does not check an answer's shape, so a proxy's HTML page fails as it is read.
            self._cooldown_until = time.monotonic() + COOLDOWN_SECONDS
            # A server's message may quote the text or the key, so it stays out of the logs.
            raise EmbeddingUnavailable(f"The embedding endpoint failed ({type(error).__name__}).") from None

    def _request(self, texts: list[str], timeout: float) -> Vector:
        answer = self._client.embeddings.create(
            model=self._model, input=texts, encoding_format="float", timeout=timeout
        )
        items = sorted(answer.data, key=lambda item: item.index or 0)
        vectors = np.array([item.embedding for item in items], np.float32)
        if vectors.ndim != 2 or len(vectors) != len(texts) or not vectors.size or not np.isfinite(vectors).all():
            raise ValueError("Not one vector for each text.")
        return vectors


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        length = len(text.encode())
        if len(batch) == MAX_INPUTS or size + length > MAX_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(text)
        size += length
    yield batch
