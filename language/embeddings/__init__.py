"""Turns text into unit vectors, with the local model or an OpenAI-compatible endpoint."""

from language.embeddings.base import EmbeddingUnavailable, Vector
from language.embeddings.model import embed, model_name, prepare, warm_up
from language.embeddings.passages import split_passages
from language.embeddings.query_cache import CacheStats, cache_stats, embed_query, embed_query_or_none, uncache

__all__ = [
    "CacheStats",
    "EmbeddingUnavailable",
    "Vector",
    "cache_stats",
    "embed",
    "embed_query",
    "embed_query_or_none",
    "model_name",
    "prepare",
    "split_passages",
    "uncache",
    "warm_up",
]
