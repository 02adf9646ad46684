"""What a turn would otherwise read or work out several times. Nothing outlives the turn, so it may be personal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_known: ContextVar[dict[object, Any] | None] = ContextVar("known", default=None)


@contextmanager
def turn_cache() -> Iterator[None]:
    """Within it each `once_a_turn` function runs once. So it must be brief, and change nothing that they read."""
    token = _known.set({})
    try:
        yield
    finally:
        _known.reset(token)


def once_a_turn(function: Callable[P, T]) -> Callable[P, T]:
    """Once for each set of arguments. Callers share the result, and must not change it."""

    @wraps(function)
    def once(*args: P.args, **kwargs: P.kwargs) -> T:
        if (known := _known.get()) is None:
            return function(*args, **kwargs)
        if (call := (function, args, *kwargs.items())) not in known:
            known[call] = function(*args, **kwargs)
        value: T = known[call]
        return value

    return once
