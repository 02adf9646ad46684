"""A model reads messages into the same Meaning as the trained reader does."""

from providers.reading.asking import BATCH, Unread, ask, history_reader, read_history, readers_for, request_for
from providers.reading.labels import with_avoidances

__all__ = ["BATCH", "Unread", "ask", "history_reader", "read_history", "readers_for", "request_for", "with_avoidances"]
