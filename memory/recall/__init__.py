"""Episodic memory: finds what was said before, within one shopper, by words and meaning together."""

from memory.recall.cache import drop_history
from memory.recall.indexing import embed_pending_turns, entry_for, index_turns, pending_count, wake_embedder
from memory.recall.search import Recalled, recall, recall_turns

__all__ = [
    "Recalled",
    "drop_history",
    "embed_pending_turns",
    "entry_for",
    "index_turns",
    "pending_count",
    "recall",
    "recall_turns",
    "wake_embedder",
]
