"""Django's Redis cache, made to keep its connections.

Under ASGI every request gets a cache object of its own, which would connect anew and build a client for each command.
"""

from functools import cache
from typing import Any

from django.core.cache.backends import redis
from redis import Redis

_INCREASE_IF_SET = "return redis.call('exists', KEYS[1]) == 1 and redis.call('incrby', KEYS[1], ARGV[1])"


class RedisCache(redis.RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._cache = _shared_client(server, **params.get("OPTIONS", {}))


class _Client(redis.RedisCacheClient):
    def __init__(self, server: str, **options: Any) -> None:
        super().__init__([server], **options)
        self._redis: Redis = super().get_client(write=True)

    def get_client(self, key: Any = None, *, write: bool = False) -> Redis:
        return self._redis

    def incr(self, key: Any, delta: int) -> Any:
        """In one round trip, where Django takes two."""
        if (count := self._redis.eval(_INCREASE_IF_SET, 1, key, str(delta))) is None:
            raise ValueError(f"Key '{key}' not found.")
        return count


_shared_client = cache(_Client)
