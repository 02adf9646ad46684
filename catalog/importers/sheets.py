"""The one reader of CSV and Excel files, as people really save them."""

import csv
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from django.utils.translation import gettext as _

from catalog.importers import workbooks
from catalog.importers.encoding import encoding_of, open_text
from catalog.records import BadInput, row_place
from language.text import UNSTORABLE

MAX_FILE_BYTES = 100 * 2**20
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
HEADER_WITHIN_ROWS = 30
DELIMITERS = ",;\t|"
# Added as a last line. It is read as a row of its own, unless an open quote has swallowed the rest of the file.
END = "\uffff"
NOT_A_LETTER = re.compile(r"[^\wก-๎]|_")
BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]")

# Each field's possible headers, the likeliest first.
Columns = Mapping[str, Sequence[str]]

csv.field_size_limit(2**20)


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[str, str]
    # The filled cells of columns that no field claimed, by header.
    others: dict[str, str]
    worksheet: str = ""

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")

    def get(self, field: str) -> str | None:
        """`None` when the sheet has no such column."""
        return self.cells.get(field)

    @property
    def place(self) -> str:
        return f"{self.worksheet}, {row_place(self.number)}" if self.worksheet else row_place(self.number)

    def error(self, cause: str) -> BadInput:
        return BadInput(cause, self.place)


@dataclass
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


@dataclass
class Table:
    grid: Grid
    header_row: int
    fields: dict[int, str]

    @property
    def headers(self) -> list[str]:
        return self.grid.top[self.header_row]

    def rows(self) -> Iterator[Row]:
        headers = self.headers
        others = {index: header for index, header in enumerate(headers) if header and index not in self.fields}
        for number, raw in enumerate(islice(self.grid.read(), self.header_row + 1, None), self.header_row + 2):
            if number > MAX_ROWS:
                raise BadInput(_("The file has more than %(limit)d rows. Split it.") % {"limit": MAX_ROWS})
            cells = [cell and _tidy(cell) for cell in raw] + [""] * (len(headers) - len(raw))
            if not any(cells) or cells == headers:
                continue
            row = Row(
                number,
                {field: cells[index] for index, field in self.fields.items()},
                {header: cells[index] for index, header in others.items() if cells[index]},
                self.grid.name,
            )
            if any(cells[len(headers) :]):
                raise row.error(_("There are more cells than headers. Put quotes around a value that has a comma."))
            yield row


class Sheet:
    def __init__(self, path: Path) -> None:
        check_size(path)
        self.is_workbook = workbooks.is_workbook(path)
        if self.is_workbook:
            sheets = workbooks.worksheets(path)
            self.grids = [Grid(partial(workbooks.worksheet_rows, s), s.name if sheets[1:] else "") for s in sheets]
        else:
            encoding = encoding_of(path)
            self.grids = [Grid(partial(_csv_rows, path, encoding, delimiter)) for delimiter in DELIMITERS]

    def tables(
        self, columns: Columns, required: Collection[str], chosen: Mapping[str, str] | None = None
    ) -> list[Table]:
        """Each worksheet's table that has the required fields. `chosen` maps headers to fields, or to "" for none."""
        found = []
        for grid in self.grids:
            tables = (Table(grid, index, match(row, columns, chosen or {})) for index, row in enumerate(grid.top))
            if fitting := [table for table in tables if set(required) <= set(table.fields.values())]:
                found.append(max(fitting, key=lambda table: len(table.fields)))
        return found if self.is_workbook else sorted(found, key=lambda table: -len(table.fields))[:1]

    def required_tables(self, columns: Columns, required: Collection[str], chosen: Mapping[str, str]) -> list[Table]:
        if tables := self.tables(columns, required, chosen):
            return tables
        raise MissingColumns(self, columns, required, chosen)

    def likely_headers(self) -> list[str]:
        rows = [[cell for cell in row if cell] for grid in self.grids for row in grid.top]
        return max(rows, key=len, default=[])


class MissingColumns(BadInput):
    def __init__(self, sheet: Sheet, columns: Columns, required: Collection[str], chosen: Mapping[str, str]) -> None:
        headers = sheet.likely_headers()
        fields = match(headers, columns, chosen)
        self.columns = {header: fields.get(index, "") for index, header in enumerate(headers)}
        missing = [field for field in required if field not in fields.values()]
        cause = _("No column was found for: %(missing)s. The headers are: %(headers)s.")
        super().__init__(cause % {"missing": ", ".join(missing), "headers": ", ".join(headers)[:300]})


def read_rows(path: Path, *, columns: Columns, required: Collection[str]) -> Iterator[Row]:
    return rows_of(Sheet(path).required_tables(columns, required, {}))


def rows_of(tables: Iterable[Table]) -> Iterator[Row]:
    return (row for table in tables for row in table.rows())


def check_size(path: Path) -> None:
    if not path.is_file():
        raise BadInput(_("There is no file at %(path)s.") % {"path": path})
    if not path.stat().st_size:
        raise BadInput(_("The file is empty."))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise BadInput(_("The file is larger than %(limit)d MB. Split it.") % {"limit": MAX_FILE_BYTES // 2**20})


def label(header: str) -> str:
    """The same for "Unit_Price", "unit price" and "UNIT PRICE *"."""
    return NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", header).casefold())


def match(headers: Sequence[str], columns: Columns, chosen: Mapping[str, str]) -> dict[int, str]:
    """Which field each column holds. Its whole header counts before a part, as in "ราคา (บาท)" or "ชื่อ / Name"."""
    fields = {index: chosen[header] for index, header in enumerate(headers) if header in chosen}
    for spellings in (_whole, _parts):
        positions: dict[str, list[int]] = {}
        for index, header in enumerate(headers):
            for spelling in spellings(header[:100]):
                positions.setdefault(spelling, []).append(index)
        for field, names in columns.items():
            free = (index for name in names for index in positions.get(label(name), []) if index not in fields)
            if field not in fields.values() and (found := next(free, None)) is not None:
                fields[found] = field
    return {index: field for index, field in fields.items() if field in columns}


def _whole(header: str) -> list[str]:
    return [label(header)]


def _parts(header: str) -> list[str]:
    # "Price (cost)" and "Price / Wholesale" must not pass for the price.
    if re.search("cost|wholesale|ทุน|ส่ง", header, re.IGNORECASE):
        return []
    return [label(part) for part in re.split(r"[/\n]", BRACKETED.sub("", header))]


def _csv_rows(path: Path, encoding: str, delimiter: str) -> Iterator[list[str]]:
    number = 0
    with open_text(path, encoding) as file:
        try:
            for row in csv.reader(_lines(file), delimiter=delimiter, skipinitialspace=True):
                if row and row[-1].endswith(END):
                    if row != [END]:
                        raise csv.Error
                    return
                number += 1
                yield row
        except csv.Error as error:
            raise BadInput(
                _("A quotation mark is never closed, or a cell is too long."), row_place(number + 1)
            ) from error


def _lines(file: Iterable[str]) -> Iterator[str]:
    yield from (line.rstrip("\x1a") for line in file)
    yield END


def _tidy(cell: str) -> str:
    if isinstance(cell, workbooks.ExactNumber):
        return cell
    text = unicodedata.normalize("NFC", UNSTORABLE.sub("", cell)).replace("\xa0", " ").replace("\r\n", "\n")
    text = text.strip().strip("\ufeff\u200b").strip()
    # How spreadsheets are told to keep leading zeros.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
