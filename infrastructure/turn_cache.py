"""Reads of the shop's own settings and catalogue that a turn would otherwise repeat several times."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar

T = TypeVar("T")

_read: ContextVar[dict[object, Any] | None] = ContextVar("read", default=None)


@contextmanager
def turn_cache() -> Iterator[None]:
    """Within it each `once_a_turn` function runs once. So it must be brief, and change nothing that they read."""
    token = _read.set({})
    try:
        yield
    finally:
        _read.reset(token)


def once_a_turn(read: Callable[[], T]) -> Callable[[], T]:
    @wraps(read)
    def once() -> T:
        if (known := _read.get()) is None:
            return read()
        if read not in known:
            known[read] = read()
        value: T = known[read]
        return value

    return once
