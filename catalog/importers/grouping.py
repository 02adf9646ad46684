import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby

from catalog.importers.sheets import Row

# Told how many rows are done, and how many there are.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """Progress that nobody is shown."""


def grouped(keyed_rows: Iterable[tuple[str, Row]], progress: Progress) -> Iterator[tuple[str, list[Row]]]:
    """The rows of each key together, in order of first appearance, however the sheet was sorted.

    They wait in a temporary database, so that the file is never held in memory.
    """
    keys: dict[str, int] = {}
    with closing(sqlite3.connect("")) as spool:
        spool.execute("CREATE TABLE rows (rank INTEGER, key TEXT, row BLOB)")
        entries = ((keys.setdefault(key, len(keys)), key, pickle.dumps(row)) for key, row in keyed_rows)
        total, done = spool.executemany("INSERT INTO rows VALUES (?, ?, ?)", entries).rowcount, 0
        spool.execute("CREATE INDEX ranked ON rows (rank)")
        for key, group in groupby(
            spool.execute("SELECT key, row FROM rows ORDER BY rank, rowid"), lambda entry: entry[0]
        ):
            rows = [pickle.loads(entry[1]) for entry in group]  # noqa: S301 - pickled just above
            yield key, rows
            done += len(rows)
            progress(done, total)


def continuing(rows: Iterable[Row], key: Callable[[Row], str | None]) -> Iterator[tuple[str, Row]]:
    """A row whose key is `None` belongs with the one above it, as under a merged cell."""
    current = ""
    for row in rows:
        current = current if (own := key(row)) is None else own
        yield current, row


def first(rows: list[Row], field: str) -> str | None:
    """A group's value, which is usually on its first row only."""
    return holder(rows, field).get(field)


def holder(rows: list[Row], field: str) -> Row:
    return next((row for row in rows if row[field]), rows[0])
