"""Caches the vectors of queries. The cache is the shared one, so erasing in one process erases in all."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from django.utils.crypto import salted_hmac
from redis import RedisError

from infrastructure.valkey import client
from language.embeddings.base import EmbeddingUnavailable, Vector
from language.embeddings.model import embed, model_name

LIFETIME = 10 * 60
_QUERIES = "embedding:queries"
_MISSES = "embedding:misses"


class CacheStats(NamedTuple):
    hits: int
    misses: int

    @property
    def hit_rate(self) -> float:
        return self.hits / max(self.hits + self.misses, 1)


def embed_query(text: str) -> Vector:
    """The unit vector of a text that someone is waiting on. It works without the cache when that is down."""
    key = _key(text)
    with suppress(RedisError), client().pipeline(transaction=False) as commands:
        commands.get(key)
        commands.incr(_QUERIES)
        if cached := commands.execute()[0]:
            return np.frombuffer(cached, np.float32)
    vector: Vector = embed([text], urgent=True)[0]
    with suppress(RedisError):
        client().set(key, vector.tobytes(), ex=LIFETIME)
        client().incr(_MISSES)
    return vector


def embed_query_or_none(text: str, *, cached: bool = True) -> Vector | None:
    """Personal text that is stored nowhere must not be `cached`, since erasure would not know to uncache it."""
    try:
        return embed_query(text) if cached else embed([text], urgent=True)[0]
    except EmbeddingUnavailable:
        return None


def uncache(texts: Iterable[str]) -> None:
    """Drop these texts' vectors. A cache that is down must not stop an erasure, and its entries expire anyway."""
    with suppress(RedisError):
        if keys := [_key(text) for text in texts]:
            client().delete(*keys)


def cache_stats() -> CacheStats:
    """Hits and misses of all processes since the cache was last emptied."""
    with suppress(RedisError):
        queries, misses = (int(count or 0) for count in client().mget(_QUERIES, _MISSES))
        return CacheStats(max(queries - misses, 0), misses)
    return CacheStats(0, 0)


def _key(text: str) -> str:
    # Keyed with the shop's secret, so that nobody can test a guess at what was said.
    digest = salted_hmac(model_name(), text.strip().encode(errors="replace"), algorithm="sha256")
    return f"embedding:{digest.hexdigest()}"
