"""Excel files, checked first for the ways in which a small file can unpack into a huge one."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from catalog.importers.cell_formats import Shown, shown_numbers
from catalog.records import BadInput

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_BYTES = 400 * 2**20
MAX_PARTS = 20_000
MAX_CELLS = 12_000_000
# A cell that only has a style closes itself, and takes no room.
FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]{0,200}(?<!/)>""")
ROW = re.compile(
    rb"""row\s[^<>]{0,200}?\br\s*=\s*["'](\d{1,10})["'][^<>]{0,300}>\s*<(?:\w+:)?c(?![^<>]{0,200}\br\s*=)"""
)


class ExactNumber(str):
    """A cell that held a number, so its point is surely a decimal point."""

    __slots__ = ()


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (ZIP, OLD_EXCEL)


@dataclass
class Worksheet:
    name: str
    cells: CalamineSheet
    shown: Shown

    def rows(self) -> Iterator[list[str]]:
        """A cell that is merged downwards, such as one price for all sizes, counts on each of its rows."""
        left = self.cells.start[1] if self.cells.start else 0
        merged = defaultdict(list)
        for (top, column), (bottom, _right) in self.cells.merged_cell_ranges:
            merged[top].append((column - left, bottom))
        above: dict[int, tuple[int, str]] = {}
        for number, cells in enumerate(self.cells.iter_rows()):
            shown = self.shown.get(number, {})
            row = [shown.get(column) or _text(cell) for column, cell in enumerate(cells, left)]
            above = {column: held for column, held in above.items() if held[0] >= number}
            above |= {column: (bottom, row[column]) for column, bottom in merged[number] if 0 <= column < len(row)}
            yield [above[column][1] if column in above else cell for column, cell in enumerate(row)]


def worksheets(path: Path) -> tuple[list[Worksheet], list[str]]:
    """The visible ones that hold anything, and the names of the hidden ones."""
    try:
        shown = {}
        if zipfile.is_zipfile(path):
            _refuse_bombs(path)
            shown = shown_numbers(path)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=True) for name in book.sheet_names if name not in hidden
        )
        return [Worksheet(sheet.name, sheet, shown.get(sheet.name, {})) for sheet in sheets if sheet.height], hidden
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadInput(_("This Excel file is damaged or has a password. Save it again as .xlsx or CSV.")) from error


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Excel keeps 15 digits, so a longer code has already lost its end.
        return ExactNumber(f"{cell:E}" if abs(cell) >= 10**15 else f"{Decimal(f'{cell:.15g}'):f}")
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def _refuse_bombs(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise _too_large()
        if "xl/workbook.xml" not in archive.namelist():
            raise BadInput(_("This is not a CSV or Excel file. Unzip it, or save it as .xlsx or CSV."))
        cells = 0
        for part in parts:
            if not part.filename.startswith("xl/media/"):
                with archive.open(part) as content:
                    cells += _area(content)
            if cells > MAX_CELLS:
                raise _too_large()


def _area(xml: IO[bytes]) -> int:
    """The reader keeps a whole rectangle of cells in memory, however few of them are filled."""
    width = height = 0
    text = b""
    while block := xml.read(2**20):
        text = text[-600:] + block
        if b"<!ENTITY" in text:
            raise _too_large()
        cells = FILLED_CELL.findall(text)
        width = max([width, *map(_column_number, {letters for letters, _row in cells})])
        height = max([height, *(int(row) for _letters, row in cells), *map(int, ROW.findall(text))])
    return max(width, 1) * height


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _too_large() -> BadInput:
    return BadInput(_("This Excel file unpacks into more than can be read. Save it as CSV."))
