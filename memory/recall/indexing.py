"""Makes turns findable: by their words at once, and by their meaning as soon as there is a vector."""

import secrets
import time
from collections.abc import Iterable, Sequence
from itertools import repeat

from infrastructure.sql import execute_prepared
from infrastructure.workers import wake
from language.embeddings import Vector, embed, model_name
from language.embeddings.stored import BATCH, Half, fill, lacks_vector
from language.words import terms
from memory.models import Turn, TurnEntry
from memory.recall import hints

# A turn redacted in the meantime has a new stamp, and must not get the vector of its old text.
_GIVE_VECTOR = """
    UPDATE memory_turnentry SET embedding = $1, embedding_model = $2 WHERE turn_id = $3 AND stamp = $4
"""
GATHER_SECONDS = 0.5

_embeds_at = 0.0


def wake_embedder() -> None:
    """One message for all the turns of the next moment, which are then embedded as a batch."""
    global _embeds_at  # noqa: PLW0603
    if time.monotonic() >= _embeds_at:
        _embeds_at = time.monotonic() + GATHER_SECONDS
        wake("memory.tasks.embed_turns", after=GATHER_SECONDS)


def index_turns(turns: Iterable[Turn], vectors: Sequence[Vector | None] | None = None) -> None:
    """Call after storing turns, rewriting their text or moving them. Whatever was derived before is replaced."""
    entries = [entry_for(*pair) for pair in zip(turns, repeat(None) if vectors is None else vectors, strict=False)]
    TurnEntry.objects.bulk_create(
        entries,
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["turn"],
        update_fields=["shopper", "terms", "asks", "tells_time", "stamp", "embedding", "embedding_model"],
    )


def entry_for(turn: Turn, vector: Vector | None = None) -> TurnEntry:
    return TurnEntry(
        turn_id=turn.pk,
        shopper_id=turn.shopper_id,
        terms=" ".join(terms(turn.text)),
        asks=hints.is_question(turn.text),
        tells_time=hints.tells_time(turn.text),
        stamp=secrets.randbits(31),
        embedding=None if vector is None else Half(vector),
        embedding_model="" if vector is None else model_name(),
    )


def pending_count() -> int:
    return TurnEntry.objects.filter(lacks_vector()).count()


def embed_pending_turns() -> int:
    """Embed for a while, and return how many turns were done. Call again until that is 0."""
    return fill(_embed_batch)


def _embed_batch() -> int:
    # The index's own order, or Postgres may scan a million finished rows for the few that are not.
    pending = TurnEntry.objects.filter(lacks_vector()).order_by("embedding_model")
    rows = list(pending.values_list("pk", "stamp", "turn__text")[:BATCH])
    for (turn_id, stamp, _), vector in zip(rows, embed([text for _, _, text in rows]), strict=True):
        execute_prepared(_GIVE_VECTOR, Half(vector).to_text(), model_name(), turn_id, stamp)
    return len(rows)
