"""Finds the turns that bear on a query, and returns only what may be used."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from django.utils import timezone

from language.embeddings import Vector, embed_query_or_none
from language.ranking import Positions, Scores, best_first, weigh
from language.words import terms
from memory.models import Conversation, Shopper, Turn
from memory.recall.histories import history_of
from memory.recall.history import History
from memory.recall.scoring import WEIGHTS, signals

# The text always comes from here, never from a copy, and so does whether a turn may be used.
_TURNS = """
    SELECT turn.*, (
        SELECT json_agg(json_build_array(mention.turn_id, mention.quote))
        FROM memory_mention mention JOIN memory_fact fact ON fact.id = mention.fact_id
        WHERE mention.turn_id IN (turn.id, turn.reply_to_id) AND (fact.ended_at IS NOT NULL OR fact.expires_at <= %s)
    ) AS outdated
    FROM memory_turn turn
    WHERE turn.id = ANY(%s::bigint[]) AND turn.shopper_id = %s AND (turn.carries OR turn.conversation_id = %s)
"""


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
    """The turns of `conversation`, and those that carry over from others, best first.

    `asked_in` is the stored turn that holds the query, which would otherwise be its own best match. Statements that
    were superseded or have expired are cut out, unless the caller will present them as past (`with_outdated`).
    """
    history = history_of(shopper.pk, without_turn=asked_in.pk if asked_in else 0)
    eligible = _eligible(history, shopper, conversation, role)
    if not len(eligible) or limit < 1:
        return []
    cosines = history.cosines(embed_query_or_none(query) if vector is None else vector)
    found = signals(history, query, cosines)
    scores = weigh(found, WEIGHTS)
    if not cosines.any():  # With no meaning to go by, a turn far from all of the query's words is just noise.
        eligible = eligible[(found["words_nearby"] + found["near_named_period"])[eligible] > 0]

    def usable() -> Iterator[Recalled]:
        for page in _pages(eligible, scores, limit):
            ids = history.turns["id"][page].tolist()
            parameters = [timezone.now(), ids, shopper.pk, conversation and conversation.pk]
            turns = {turn.pk: turn for turn in Turn.objects.raw(_TURNS, parameters)}
            for position, turn in zip(page, map(turns.get, ids), strict=True):
                if turn and (with_outdated or _cut_outdated(turn, turn.outdated or [])):
                    yield Recalled(
                        turn, float(scores[position]), float(cosines[position]), float(found["words"][position])
                    )

    return list(islice(usable(), limit))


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
        eligible &= history.turns["conversation"] == (conversation.pk if conversation else 0)
    if role:
        eligible &= history.turns["role"] == hash(str(role))
    return np.flatnonzero(eligible)[::-1]


def _pages(eligible: Positions, scores: Scores, size: int) -> Iterator[Positions]:
    """The best `size` positions, then ever more of the rest, for when some turn out to be unusable."""
    while len(eligible):
        best = best_first(scores[eligible], size)
        yield eligible[best]
        eligible, size = np.delete(eligible, best), size * 4


def _cut_outdated(turn: Turn, mentions: list[tuple[int, str]]) -> bool:
    """Take outdated quotes out of the turn's text, in memory only. Returns whether anything usable is left."""
    for turn_id, quote in sorted(mentions, key=lambda mention: -len(mention[1])):
        if turn_id != turn.pk:  # A reply to an outdated statement repeats it in words of its own.
            return False
        if quote:
            turn.text = turn.text.replace(quote, "…")
    return bool(terms(turn.text) if mentions else turn.text)
