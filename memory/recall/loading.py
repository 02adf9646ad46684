"""Reads recalled turns from Postgres, never from a copy, and keeps only what may be used now."""

from django.utils import timezone

from infrastructure.sql import columns, execute_prepared, from_row
from language.words import terms
from memory.models import Conversation, Shopper, Turn
from memory.recall.history import History

# Each turn, the outdated quotes of it or of the turn that it answers, and if $5 the checksum of the shopper's turns.
# Adding 0 keeps Postgres off the index of all the shopper's turns.
_TURNS = f"""
    SELECT {columns(Turn)},
        (
            SELECT json_agg(json_build_array(mention.turn_id, mention.quote))
            FROM memory_mention mention JOIN memory_fact fact ON fact.id = mention.fact_id
            WHERE mention.turn_id IN (memory_turn.id, reply_to_id)
                AND (fact.ended_at IS NOT NULL OR fact.expires_at <= $2)
        ),
        (SELECT ARRAY[count(*), sum(stamp)] FROM memory_turnentry WHERE shopper_id = $1::bigint AND $5)
    FROM memory_turn
    WHERE id = ANY($3::bigint[]) AND shopper_id + 0 = $1 AND (is_remembered OR conversation_id = $4)
"""  # noqa: S608


class HistoryChanged(Exception):
    """The turns were chosen from a history that Postgres no longer has."""


def usable_turns(
    ids: list[int], shopper: Shopper, conversation: Conversation | None, *, with_outdated: bool, check: History | None
) -> dict[int, Turn]:
    rows = execute_prepared(_TURNS, shopper.pk, timezone.now(), ids, conversation and conversation.pk, bool(check))
    if check and (not rows or rows[0][-1] != check.checksum):
        raise HistoryChanged
    found = [(from_row(Turn, row), outdated) for *row, outdated, _checksum in rows]
    return {turn.pk: turn for turn, outdated in found if with_outdated or _cut_outdated(turn, outdated or [])}


def _cut_outdated(turn: Turn, mentions: list[tuple[int, str]]) -> bool:
    """Take outdated quotes out of the turn's text, in memory only. Returns whether anything usable is left."""
    for turn_id, quote in sorted(mentions, key=lambda mention: -len(mention[1])):
        if turn_id != turn.pk:  # A reply to an outdated statement repeats it in words of its own.
            return False
        if quote:
            turn.text = turn.text.replace(quote, "…")
    return bool(terms(turn.text) if mentions else turn.text)
