"""Django's Redis cache, made to keep its connections.

Under ASGI every request gets a cache object of its own, which would connect anew and build a client for each command.
"""

from functools import cache
from typing import Any

from django.core.cache.backends import redis
from redis import Redis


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


_shared_client = cache(_Client)
