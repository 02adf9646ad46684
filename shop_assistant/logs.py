"""An exception message often quotes its input: a shopper's message, a row, a key. So it stays out of logs."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

import psycopg
import redis

# These speak only of the program or of a server.
QUOTABLE = (ConnectionError, ImportError, NameError, psycopg.OperationalError, redis.ConnectionError)


class DiscreetFormatter(logging.Formatter):
    """Logs each exception's kind and the lines that it came through."""

    def format(self, record: logging.LogRecord) -> str:
        if not (record.exc_info and record.exc_info[1]):
            return super().format(record)
        # Another handler may have left its own rendering on the record.
        discreet = logging.makeLogRecord({**vars(record), "args": None, "exc_text": None})
        discreet.msg = record.getMessage()
        for error in _chain(record.exc_info[1]):
            # Celery, asyncio and the MCP server repeat the exception in the message.
            for words in filter(None, (repr(error), str(error))):
                discreet.msg = discreet.msg.replace(words, _summary(error))
        return super().format(discreet)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return "\nwhich led to:\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(error.__traceback__))}{_summary(error)}"
            for error in reversed(list(_chain(ei[1])))
        )


def _chain(error: BaseException) -> Iterator[BaseException]:
    """The exception, then all that lies behind it."""
    waiting, seen = [error], set()
    while waiting:
        if id(error := waiting.pop()) not in seen:
            seen.add(id(error))
            yield error
            if cause := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
                waiting.append(cause)
            if isinstance(error, BaseExceptionGroup):
                waiting.extend(error.exceptions)


def _summary(error: BaseException) -> str:
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, QUOTABLE):
        return f"{kind}: {error}"
    if isinstance(error, psycopg.Error):
        names = (error.diag.table_name, error.diag.column_name, error.diag.constraint_name)
        return " ".join(filter(None, (kind, *names)))
    return kind
