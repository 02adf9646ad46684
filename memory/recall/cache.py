"""Keeps the histories of shoppers who are chatting now in this process, and checks them against Postgres on every use.

The queries are plain SQL because building them with the ORM takes longer than the whole search.
"""

import threading
import time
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

# The checksum of the shopper's turns, with each turn after $3, and each among $4 whose vector has come.
_NEWS = """
    SELECT held, stamps, turn.id, stamp, conversation_id, date_part('epoch', at), role, name, asks, tells_time, terms,
        CASE WHEN embedding_model = $5 THEN halfvec_send(embedding) END
    FROM (
        SELECT count(*) held, coalesce(sum(stamp), 0) stamps, array_agg(turn_id) FILTER (WHERE turn_id > $3) later
        FROM memory_turnentry WHERE shopper_id = $1 AND turn_id <> $2
    ) checksum
    LEFT JOIN LATERAL (
        SELECT * FROM memory_turnentry
        WHERE turn_id = ANY(later || $4::bigint[]) AND (turn_id > $3 OR embedding_model = $5)
    ) entry ON true
    LEFT JOIN memory_turn turn ON turn.id = turn_id
    ORDER BY turn.id
"""


class _Held(NamedTuple):
    history: History
    model: str
    used_at: float


_held: dict[int, _Held] = {}  # By shopper, the least recently used first.
_lock = threading.Lock()
_reaper: threading.Thread | None = None


def history_of(shopper_id: int, *, without_turn: int = 0) -> History:
    """The shopper's turns as Postgres has them now. If they have only grown, only the new ones are read."""
    history = _caught_up(unchecked_history(shopper_id), shopper_id, without_turn)
    _hold(shopper_id, history)
    return history


def unchecked_history(shopper_id: int) -> History:
    """What this process holds, which may be out of date. Using it does not make it stay longer."""
    held = _held.get(shopper_id)
    return held.history if held and held.model == model_name() else History()


def drop_history(shopper_id: int) -> None:
    """Frees a shopper's vectors in this process now, and in every other within a second."""
    with _lock:
        _held.pop(shopper_id, None)
    with suppress(RedisError):
        shared_cache.set(_DROPPED.format(shopper_id), True, 5 * CHECK_SECONDS)


def _caught_up(history: History, shopper_id: int, without_turn: int) -> History:
    news = execute_prepared(_NEWS, shopper_id, without_turn, history.last_id, history.awaiting_vectors, model_name())
    # pgvector sends four bytes of header, then the numbers.
    rows = [
        Row._make([*columns, packed and np.frombuffer(packed, ">f2", offset=4)])
        for _held, _stamps, *columns, packed in news
        if columns[0]
    ]
    extended = history.extended(rows)
    if len(history) and extended.checksum != list(news[0][:2]):
        return _caught_up(History(), shopper_id, without_turn)
    return extended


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
