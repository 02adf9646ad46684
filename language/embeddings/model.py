"""The embedding model that the settings choose."""

import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings

from infrastructure.lending import lendable
from language.embeddings.base import Embedder, EmbeddingUnavailable, Vector
from language.words import terms

logger = logging.getLogger(__name__)

# A Thai character is up to three tokens, so this stays inside an endpoint's 8,192 tokens an input.
MAX_CHARACTERS = 2000


def model_name() -> str:
    """Stored beside every vector, since vectors of different models cannot be compared."""
    return str(settings.EMBEDDING_MODEL)


def prepare() -> None:
    """Download and convert the local model, unless that is done or an endpoint is used."""
    _embedder().prepare()


def warm_up() -> None:
    """Load the Thai dictionary and the model now, so that the first shopper does not wait for them."""
    terms("สวัสดี")
    try:
        embed(["hello"], urgent=True)
    except EmbeddingUnavailable as error:
        logger.warning("Searching by words alone: %s", error)


@lendable
def embed(texts: Sequence[str], *, urgent: bool = False) -> Vector:
    """A unit row for each text. Only the start of a long text counts: see `split_passages`."""
    if not texts:
        return np.zeros((0, 0), np.float32)
    # Tokenizers refuse lone surrogates, and endpoints refuse empty strings.
    readable = [text[:MAX_CHARACTERS].encode(errors="replace").decode().strip() or "." for text in texts]
    vectors = _embedder().embed(readable, urgent=urgent)
    unit: Vector = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12)
    return unit


def _embedder() -> Embedder:
    return _embedder_for(model_name(), settings.EMBEDDING_BASE_URL, settings.EMBEDDING_API_KEY, settings.CACHE_DIR)


@cache
def _embedder_for(model: str, base_url: str, api_key: str, cache_dir: Path) -> Embedder:
    if base_url:
        from language.embeddings.endpoint import EndpointEmbedder

        return EndpointEmbedder(model, base_url, api_key)
    from language.embeddings.local import LocalEmbedder, folder_of

    return LocalEmbedder(model, folder_of(model, cache_dir))
