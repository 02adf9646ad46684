"""Keeps the histories of shoppers who are chatting now in this process, and checks them against Postgres on every use.

The queries are plain SQL because building them with the ORM takes longer than the whole search.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from django.core.cache import cache as shared_cache
from redis import RedisError

from infrastructure.sql import execute_prepared
from language.embeddings import model_name
from memory.recall.history import History, Row

IDLE_SECONDS, CHECK_SECONDS = 60.0, 1
_DROPPED = "recall:dropped:{}"
MAX_TURNS_HELD = 40_000

_STAMPS = """
    SELECT string_agg(int8send(turn_id) || int4send(stamp), '') FROM memory_turnentry
    WHERE shopper_id = $1 AND turn_id <> $2
"""
_ROWS = """
    SELECT turn.id, stamp, conversation_id, date_part('epoch', at), role, name, asks, tells_time, terms,
        CASE WHEN embedding_model = $1 THEN halfvec_send(embedding) END
    FROM memory_turnentry JOIN memory_turn turn ON turn.id = turn_id
    WHERE turn_id = ANY($2::bigint[]) AND turn.shopper_id + 0 = $3
"""


class _Held(NamedTuple):
    history: History
    model: str
    used_at: float


_held: dict[int, _Held] = {}  # By shopper, the least recently used first.
_lock = threading.Lock()
_reaper: threading.Thread | None = None


def history_of(shopper_id: int, *, without_turn: int = 0) -> History:
    """The shopper's turns as Postgres has them now. Only those that changed since the last call are read."""
    history = _caught_up(unchecked_history(shopper_id), shopper_id, without_turn)
    _hold(shopper_id, history)
    return history


def unchecked_history(shopper_id: int) -> History:
    """What this process holds, which may be out of date. Using it does not make it stay longer."""
    held = _held.get(shopper_id)
    return held.history if held and held.model == model_name() else History.empty()


def drop_history(shopper_id: int) -> None:
    """Frees a shopper's vectors in this process now, and in every other within a second."""
    with _lock:
        _held.pop(shopper_id, None)
    with suppress(RedisError):
        shared_cache.set(_DROPPED.format(shopper_id), True, 5 * CHECK_SECONDS)


def _caught_up(history: History, shopper_id: int, without_turn: int) -> History:
    [(stamps,)] = execute_prepared(_STAMPS, shopper_id, without_turn)
    stored = np.frombuffer(stamps or b"", [("id", ">i8"), ("stamp", ">i4")])
    if [len(stored), stored["stamp"].sum()] == history.checksum:
        return history
    _, known, current = np.intersect1d(history.turns["id"], stored["id"], assume_unique=True, return_indices=True)
    unchanged = history.turns["stamp"][known] == stored["stamp"][current]
    wanted = np.delete(stored["id"], current[unchanged])
    return history.revised(kept=known[unchanged], added=list(_rows(shopper_id, wanted.tolist())))


def _rows(shopper_id: int, turn_ids: list[int]) -> Iterator[Row]:
    for *columns, packed in execute_prepared(_ROWS, model_name(), turn_ids, shopper_id):
        # pgvector sends four bytes of header, then the numbers.
        yield Row._make([*columns, packed and np.frombuffer(packed, ">f2", offset=4)])


def _hold(shopper_id: int, history: History) -> None:
    global _reaper  # noqa: PLW0603
    with _lock:
        previous = _held.pop(shopper_id, None)
        if not len(history):
            return
        _held[shopper_id] = _Held(history, model_name(), time.monotonic())
        if previous is None or previous.history is not history:
            excess = sum(len(held.history) for held in _held.values()) - MAX_TURNS_HELD
            while excess > 0 and len(_held) > 1:
                excess -= len(_held.pop(next(iter(_held))).history)
        if _reaper is None or not _reaper.is_alive():
            _reaper = threading.Thread(target=_reap, name="recall-reaper", daemon=True)
            _reaper.start()


def _reap() -> None:
    """Runs on a timer, so that what another process erased leaves this one even if no request comes."""
    while True:
        time.sleep(CHECK_SECONDS)
        drop_idle_histories()


def drop_idle_histories() -> None:
    """With those that another process dropped. If the shared cache is down, they go once they are idle."""
    dropped = {}
    with suppress(RedisError):
        dropped = shared_cache.get_many([_DROPPED.format(shopper_id) for shopper_id in list(_held)])
    with _lock:
        for shopper_id, held in list(_held.items()):
            if _DROPPED.format(shopper_id) in dropped or time.monotonic() - held.used_at >= IDLE_SECONDS:
                del _held[shopper_id]
