from collections.abc import Callable
from contextvars import ContextVar

from django.db import connection

# Called when a request is about to wait on another service. The web server then lets the next request in.
before_long_wait: ContextVar[Callable[[], object]] = ContextVar("before_long_wait", default=lambda: None)


def release_database() -> None:
    """Give the connection back to the pool, which is far smaller than the number of replies being written."""
    if not connection.in_atomic_block:
        connection.close()
        before_long_wait.get()()
