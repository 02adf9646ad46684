"""Numbers whose format changes what they mean: 42 shown as the code 00042, and 0.2 shown as 20%."""

import re
import zipfile
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

import openpyxl

# Formats 9 and 10 are Excel's own percentages.
TELLING_STYLE = re.compile(rb'formatCode="[^"]*(?:00(?<![#.,]00)(?<![#.,]000)|%)|<xf [^>]*numFmtId="(?:9|10)"[^>]*xfId')
PADDED = re.compile(r'(?:0|[- ]|"[^"0]*"|\\[^0])+')

# By row, then by column. Both count from 0.
Shown = dict[int, dict[int, str]]


def shown_numbers(path: Path) -> dict[str, Shown]:
    """By worksheet. The fast reader gives no formats, so this slow one runs only on a file that has such a style."""
    with zipfile.ZipFile(path) as archive:
        if "xl/styles.xml" not in archive.namelist() or not TELLING_STYLE.search(archive.read("xl/styles.xml")):
            return {}
    found: dict[str, Shown] = defaultdict(dict)
    with (
        # It is stricter than Excel, and marketplaces write files that it refuses. Their codes are text anyway.
        suppress(ValueError, TypeError, LookupError, SyntaxError, OSError),
        path.open("rb") as file,
        closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book,
    ):
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            for cell in (cell for row in sheet.iter_rows() for cell in row):
                if type(cell.value) in (int, float) and (text := _shown(cell.value, cell.number_format)):
                    found[sheet.title].setdefault(cell.row - 1, {})[cell.column - 1] = text
    return found


def _shown(number: float, pattern: str) -> str:
    if pattern.endswith("%"):
        return f"{number * 100:g}%"
    width = pattern.count("0")
    if width < 2 or not PADDED.fullmatch(pattern) or number < 0 or number % 1:
        return ""
    digits = f"{int(number):0{width}}"
    pieces = iter([digits[: 1 - width], *digits[1 - width :]])
    return re.sub("0", lambda _zero: next(pieces), re.sub(r'["\\]', "", pattern))
