"""What is worked out from shoppers' words, kept between turns. It names no shopper, and is emptied on a timer."""

from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

LIFETIME = timedelta(minutes=10)

_emptiers: list[Callable[[], None]] = []


def word_cache(size: int) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        cached = lru_cache(size)(function)
        _emptiers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def empty_word_caches() -> None:
    """So that words which a shopper has had erased do not stay in a process for as long as it runs."""
    for empty in _emptiers:
        empty()
