"""Finds the turns that are relevant to a query."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from language.embeddings import Vector, embed_query_or_none
from language.ranking import Positions, Scores, best_first, weigh
from memory.models import Conversation, Shopper, Turn
from memory.recall.cache import history_of, unchecked_history
from memory.recall.history import History
from memory.recall.loading import HistoryChanged, usable_turns
from memory.recall.scoring import WEIGHTS, signals


@dataclass(frozen=True)
class Recalled:
    turn: Turn
    score: float  # Comparable within one query only.
    cosine: float
    coverage: float  # The share of the query's words in the turn, from 0 to 1.


def recall(
    shopper: Shopper,
    query: str,
    *,
    limit: int,
    vector: Vector | None = None,
    conversation: Conversation | None = None,
    role: str | None = None,
    asked_in: Turn | None = None,
    with_outdated: bool = False,
) -> list[Recalled]:
    """The turns of `conversation`, and the remembered ones of others, best first.

    `asked_in` is the stored turn that holds the query, which would otherwise be its own best match. Statements that
    were superseded or have expired are cut out, unless the caller will present them as past (`with_outdated`).
    """

    def search(history: History, *, is_checked: bool) -> list[Recalled]:
        eligible = _eligible(history, shopper, conversation, role)
        check = None if is_checked else history
        read = partial(
            usable_turns, shopper=shopper, conversation=conversation, with_outdated=with_outdated, check=check
        )
        return _best(history, eligible, query, vector, limit, read) if len(eligible) and limit > 0 else []

    # With no new turn known of, the copy is probably current, and is checked as the best turns are read.
    if not asked_in and (held := unchecked_history(shopper.pk)) and not held.awaiting_vectors:
        vector = embed_query_or_none(query, cached=False) if vector is None else vector
        with suppress(HistoryChanged):
            if recalled := search(held, is_checked=False):
                return recalled
    return search(history_of(shopper.pk, without_turn=asked_in.pk if asked_in else 0), is_checked=True)


def _best(
    history: History,
    eligible: Positions,
    query: str,
    vector: Vector | None,
    limit: int,
    read: Callable[[list[int]], dict[int, Turn]],
) -> list[Recalled]:
    cosines = history.cosines(embed_query_or_none(query, cached=False) if vector is None else vector)
    found = signals(history, query, cosines)
    scores = weigh(found, WEIGHTS)
    if not cosines.any():  # With no meaning to go by, a turn far from all of the query's words is just noise.
        eligible = eligible[(found["words_nearby"] + found["near_named_period"])[eligible] > 0]
    recalled = []
    for page in _pages(eligible, scores, limit):
        ids = history.turns["id"][page].tolist()
        turns = read(ids)
        measures = zip(scores[page].tolist(), cosines[page].tolist(), found["words"][page].tolist(), strict=True)
        recalled += [Recalled(turns[pk], *measure) for pk, measure in zip(ids, measures, strict=True) if pk in turns]
        if len(recalled) >= limit:
            break
    return recalled[:limit]


def recall_turns(
    shopper: Shopper,
    query: str,
    *,
    limit: int,
    vector: Vector | None = None,
    conversation: Conversation | None = None,
    role: str | None = None,
    asked_in: Turn | None = None,
) -> list[Turn]:
    found = recall(shopper, query, limit=limit, vector=vector, conversation=conversation, role=role, asked_in=asked_in)
    return [recalled.turn for recalled in found]


def _eligible(history: History, shopper: Shopper, conversation: Conversation | None, role: str | None) -> Positions:
    """Newest first, so that the later of two equal turns wins."""
    eligible = np.ones(len(history), bool)
    if not shopper.is_remembered or (conversation and conversation.is_group):
        eligible &= history.conversations == history.conversation_numbers.get(conversation.pk if conversation else 0)
    if role:
        eligible &= history.turns["role"] == hash(str(role))
    return np.flatnonzero(eligible)[::-1]


def _pages(eligible: Positions, scores: Scores, size: int) -> Iterator[Positions]:
    """The best `size` positions, then ever more of the rest, for when some turn out to be unusable."""
    while len(eligible):
        best = best_first(scores[eligible], size)
        yield eligible[best]
        eligible, size = np.delete(eligible, best), size * 4
