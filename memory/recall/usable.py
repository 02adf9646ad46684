"""Reads recalled turns from Postgres, never from a copy, and keeps only what may be used now."""

from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from language.prepared import execute
from language.words import terms
from memory.models import Conversation, Shopper, Turn

_COLUMNS = [field.attname for field in Turn._meta.concrete_fields]
# Plain SQL, because building it with the ORM takes longer than the whole search.
_TURNS = f"""
    SELECT {", ".join(f"turn.{column}" for column in _COLUMNS)}, (
        SELECT json_agg(json_build_array(mention.turn_id, mention.quote))
        FROM memory_mention mention JOIN memory_fact fact ON fact.id = mention.fact_id
        WHERE mention.turn_id IN (turn.id, turn.reply_to_id) AND (fact.ended_at IS NOT NULL OR fact.expires_at <= %s)
    )
    FROM memory_turn turn
    WHERE turn.id = ANY(%s::bigint[]) AND turn.shopper_id = %s AND (turn.carries OR turn.conversation_id = %s)
"""  # noqa: S608


def usable_turns(
    ids: list[int], shopper: Shopper, conversation: Conversation | None, *, with_outdated: bool
) -> dict[int, Turn]:
    found = execute(_TURNS, [timezone.now(), ids, shopper.pk, conversation.pk if conversation else None])
    rows = [(Turn.from_db(DEFAULT_DB_ALIAS, _COLUMNS, values), outdated) for *values, outdated in found]
    return {turn.pk: turn for turn, outdated in rows if with_outdated or _cut_outdated(turn, outdated or [])}


def _cut_outdated(turn: Turn, mentions: list[tuple[int, str]]) -> bool:
    """Take outdated quotes out of the turn's text, in memory only. Returns whether anything usable is left."""
    for turn_id, quote in sorted(mentions, key=lambda mention: -len(mention[1])):
        if turn_id != turn.pk:  # A reply to an outdated statement repeats it in words of its own.
            return False
        if quote:
            turn.text = turn.text.replace(quote, "…")
    return bool(terms(turn.text) if mentions else turn.text)
