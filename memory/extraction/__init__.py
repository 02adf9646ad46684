"""A model reads turns for the facts that rules missed. It only proposes; the reconciler decides."""

from memory.extraction.queueing import extract_from, is_waiting, pending_count, queue, work_through_backlog

__all__ = ["extract_from", "is_waiting", "pending_count", "queue", "work_through_backlog"]
