"""The one reader of CSV and Excel files, as people really save them."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from django.utils.translation import gettext as _

from catalog.importers import text_files, workbooks
from catalog.importers.headers import Columns, match
from catalog.records import BadInput, Notice, Skipped
from language.text import UNSTORABLE

MAX_FILE_BYTES = 100 * 2**20
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
HEADER_WITHIN_ROWS = 30


@dataclass
class Row:
    place: str
    cells: dict[str, str]
    # The filled cells of columns that no field claimed, by header.
    others: dict[str, str]
    mistakes: list[str] = field(default_factory=list)

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")

    def get(self, field: str) -> str | None:
        """`None` when the sheet has no such column."""
        return self.cells.get(field)

    def refuse(self, cause: str) -> None:
        """The import will fail, but first the rest of the file is checked."""
        if cause not in self.mistakes:
            self.mistakes.append(cause)


@dataclass(eq=False)
class Grid:
    """A worksheet, or a text file as split by one delimiter."""

    read: Callable[[], Iterator[list[str]]]
    name: str = ""

    def __post_init__(self) -> None:
        self.top: list[list[str]] = []
        # The wrong delimiter makes good quoting look broken. The right one meets any fault again when read.
        with suppress(BadInput):
            self.top.extend(
                [_tidy(cell) for cell in row[:MAX_COLUMNS]] for row in islice(self.read(), HEADER_WITHIN_ROWS)
            )

    def likely_table(self, columns: Columns, chosen: Mapping[str, str]) -> "Table":
        tables = [Table(self, index, match(row, columns, chosen)) for index, row in enumerate(self.top)]
        return max(tables, key=lambda table: (len(table.fields), sum(map(bool, table.headers))))


@dataclass
class Table:
    grid: Grid
    header_row: int
    fields: dict[int, str]

    @property
    def headers(self) -> list[str]:
        return self.grid.top[self.header_row]

    def has(self, *fields: str) -> bool:
        return set(fields) <= set(self.fields.values())

    def rows(self) -> Iterator[Row]:
        headers = self.headers
        worksheet, place = f"{self.grid.name}, " if self.grid.name else "", _("Row %(number)d")
        others = {index: header for index, header in enumerate(headers) if header and index not in self.fields}
        for number, raw in enumerate(islice(self.grid.read(), self.header_row + 1, None), self.header_row + 2):
            if number > MAX_ROWS:
                raise BadInput(_("The file has more than %(limit)d rows. Split it.") % {"limit": MAX_ROWS})
            cells = [cell and _tidy(cell) for cell in raw] + [""] * (len(headers) - len(raw))
            if not any(cells) or cells == headers:
                continue
            row = Row(
                worksheet + place % {"number": number},
                {field: cells[index] for index, field in self.fields.items()},
                {header: cells[index] for index, header in others.items() if cells[index]},
            )
            if any(cells[len(headers) :]):
                row.refuse(_("There are more cells than headers. Put quotes around a value that has a comma."))
            yield row


class Sheet:
    def __init__(self, path: Path) -> None:
        check_size(path)
        self.is_workbook = workbooks.is_workbook(path)
        self.hidden: list[str] = []
        if self.is_workbook:
            shown, self.hidden = workbooks.worksheets(path)
            grids = [Grid(each.rows, each.name if shown[1:] else "") for each in shown]
        else:
            grids = [Grid(dialect.rows) for dialect in text_files.dialects(path)]
        self.grids = [grid for grid in grids if grid.top]

    def tables(self, columns: Columns, required: Collection[str]) -> list[Table]:
        """Each worksheet's table that has the required fields."""
        return [table for table in self.likely_tables(columns, {}) if table.has(*required)]

    def likely_tables(self, columns: Columns, chosen: Mapping[str, str]) -> list[Table]:
        """One for each worksheet, whatever its headers are."""
        tables = [grid.likely_table(columns, chosen) for grid in self.grids]
        if self.is_workbook:
            return tables
        return sorted(tables, key=lambda table: (-len(table.fields), -len(table.headers)))[:1]

    def required_tables(self, columns: Columns, required: Collection[str], chosen: Mapping[str, str]) -> list[Table]:
        likely = self.likely_tables(columns, chosen)
        if tables := [table for table in likely if table.has(*required)]:
            return tables
        if not likely:
            raise BadInput(_("The file is not text that can be read. Save it as “CSV UTF-8” or as an Excel workbook."))
        best = max(likely, key=lambda table: len(table.fields))
        missing, headers = (field for field in required if not best.has(field)), filter(None, best.headers)
        cause = _("No column was found for: %(missing)s. The headers are: %(headers)s.")
        raise BadInput(cause % {"missing": ", ".join(missing), "headers": ", ".join(headers)[:300]})

    def left_out(self, tables: Iterable[Table]) -> Iterator[Skipped]:
        """The worksheets that none of these tables is on."""
        read = {table.grid for table in tables}
        for grid in self.grids if self.is_workbook else []:
            if grid not in read and (rows := sum(map(any, grid.read()))):
                reason = _("This worksheet was not read, because its headers are not known: %(headers)s.")
                headers = ", ".join(filter(None, grid.likely_table({}, {}).headers))[:200]
                yield Skipped(grid.name, reason % {"headers": headers}, rows=max(rows - 1, 1))
        yield from (Notice(name, _("This worksheet is hidden, so it was not read.")) for name in self.hidden)


def rows_of(tables: Iterable[Table]) -> Iterator[Row]:
    return (row for table in tables for row in table.rows())


def check_size(path: Path) -> None:
    if not path.is_file():
        raise BadInput(_("There is no file at %(path)s.") % {"path": path})
    if not path.stat().st_size:
        raise BadInput(_("The file is empty."))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise BadInput(_("The file is larger than %(limit)d MB. Split it.") % {"limit": MAX_FILE_BYTES // 2**20})


def _tidy(cell: str) -> str:
    if isinstance(cell, workbooks.ExactNumber) or (cell.isascii() and cell.isalnum()):
        return cell
    text = unicodedata.normalize("NFC", UNSTORABLE.sub("", cell)).replace("\xa0", " ").replace("\r\n", "\n")
    text = text.strip().strip("\ufeff\u200b").strip()
    # How spreadsheets are told to keep leading zeros.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
