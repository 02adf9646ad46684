"""One set of connections to Valkey for the whole process."""

from functools import cache
from typing import Any

from django.conf import settings
from redis import ConnectionPool, Redis


@cache
def client() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=2)


class SharedPool(ConnectionPool):
    """For Django's cache, which under ASGI would otherwise connect anew for every request."""

    @classmethod
    def from_url(cls, url: str, **options: Any) -> Any:
        return client().connection_pool
