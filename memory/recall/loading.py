"""Reads recalled turns from Postgres, never from a copy, and keeps only what may be used now."""

from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import DateTimeField
from django.utils import timezone

from infrastructure.sql import execute_prepared
from language.words import terms
from memory.models import Conversation, Shopper, Turn
from memory.recall.history import History

_COLUMNS = [field.attname for field in Turn._meta.concrete_fields]
_TIMES = [place for place, field in enumerate(Turn._meta.concrete_fields) if isinstance(field, DateTimeField)]
# Plain SQL and one JSON value, because the ORM, or even psycopg's reading of each column, takes longer than the search.
# Adding 0 keeps Postgres off the index of all the shopper's turns.
_TURNS = f"""
    SELECT json_agg(json_build_array({", ".join(f"turn.{column}" for column in _COLUMNS)}, (
        SELECT json_agg(json_build_array(mention.turn_id, mention.quote))
        FROM memory_mention mention JOIN memory_fact fact ON fact.id = mention.fact_id
        WHERE mention.turn_id IN (turn.id, turn.reply_to_id) AND (fact.ended_at IS NOT NULL OR fact.expires_at <= $2)
    )))
    FROM memory_turn turn
    WHERE turn.id = ANY($3::bigint[]) AND turn.shopper_id + 0 = $1::bigint
        AND (turn.is_remembered OR turn.conversation_id = $4)
"""  # noqa: S608
_CHECKSUM = "SELECT count(*), coalesce(sum(stamp), 0) FROM memory_turnentry WHERE shopper_id = $1"
_TURNS_AND_CHECKSUM = f"SELECT * FROM ({_TURNS}) turns, ({_CHECKSUM}) checksum"  # noqa: S608


class HistoryChanged(Exception):
    """The turns were chosen from a history that Postgres no longer has."""


def usable_turns(
    ids: list[int], shopper: Shopper, conversation: Conversation | None, *, with_outdated: bool, check: History | None
) -> dict[int, Turn]:
    values = [shopper.pk, timezone.now(), ids, conversation.pk if conversation else None]
    [(found, *checksum)] = execute_prepared(_TURNS_AND_CHECKSUM if check else _TURNS, *values)
    if check and checksum != check.checksum:
        raise HistoryChanged
    rows = [(_turn_of(values), outdated) for *values, outdated in found or []]
    return {turn.pk: turn for turn, outdated in rows if with_outdated or _cut_outdated(turn, outdated or [])}


def _turn_of(values: list[Any]) -> Turn:
    for place in _TIMES:
        values[place] = datetime.fromisoformat(values[place])
    return Turn.from_db(DEFAULT_DB_ALIAS, _COLUMNS, values)


def _cut_outdated(turn: Turn, mentions: list[tuple[int, str]]) -> bool:
    """Take outdated quotes out of the turn's text, in memory only. Returns whether anything usable is left."""
    for turn_id, quote in sorted(mentions, key=lambda mention: -len(mention[1])):
        if turn_id != turn.pk:  # A reply to an outdated statement repeats it in words of its own.
            return False
        if quote:
            turn.text = turn.text.replace(quote, "…")
    return bool(terms(turn.text) if mentions else turn.text)
