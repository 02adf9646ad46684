"""Bringing together the rows of one product or order."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import groupby
from typing import TypeVar

from catalog.importers.sheets import Row
from catalog.records import Refused

# Told how many rows are done, and how many there are.
Progress = Callable[[int, int], None]

R = TypeVar("R")


def unwatched(done: int, total: int) -> None:
    """Progress that nobody is shown."""


def read_groups(
    keyed_rows: Iterable[tuple[str, Row]],
    read: Callable[[str, list[Row]], Iterable[R]],
    progress: Progress,
    aliases: Mapping[str, str] | None = None,
) -> Iterator[R | Refused]:
    """The records that `read` makes of each key's rows, or the mistakes that it found in them.

    `aliases` gives the keys that stand for others. It is looked at once all rows have been read.
    """
    for key, rows in _grouped(keyed_rows, {} if aliases is None else aliases, progress):
        records = list(read(key, rows))
        yield from [Refused(row.place, cause) for row in rows for cause in row.mistakes] or records


def _grouped(
    keyed_rows: Iterable[tuple[str, Row]], aliases: Mapping[str, str], progress: Progress
) -> Iterator[tuple[str, list[Row]]]:
    """In order of first appearance. The rows wait in a temporary database, since a file may be very large."""
    with closing(sqlite3.connect("")) as spool:
        spool.execute("CREATE TABLE rows (key TEXT, row BLOB)")
        entries = ((key, pickle.dumps(vars(row))) for key, row in keyed_rows)
        total, done = spool.executemany("INSERT INTO rows VALUES (?, ?)", entries).rowcount, 0
        spool.create_function("real_key", 1, lambda key: aliases.get(key, key))
        ordered = "SELECT real_key(key), row FROM rows ORDER BY min(rowid) OVER (PARTITION BY real_key(key)), rowid"
        for key, group in groupby(spool.execute(ordered), lambda entry: entry[0]):
            rows = [Row(**pickle.loads(entry[1])) for entry in group]  # noqa: S301 - pickled just above
            yield key, rows
            done += len(rows)
            progress(done, total)


def first(rows: list[Row], field: str) -> str | None:
    """A group's value, which is usually on its first row only."""
    return holder(rows, field).get(field)


def holder(rows: list[Row], field: str) -> Row:
    return next((row for row in rows if row[field]), rows[0])
