"""A model reads turns for the facts that rules missed. It only proposes; the reconciler decides."""

from memory.extraction.queueing import due_turn_ids, extract_from, is_waiting, pending_count, queue

__all__ = ["due_turn_ids", "extract_from", "is_waiting", "pending_count", "queue"]
