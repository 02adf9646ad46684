"""Downloads that a spreadsheet opens as text, in the right encoding."""

import csv
import re
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
COLUMN_WIDTH = 22


def csv_response(name: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.csv"))
    # Without the byte order mark, Excel garbles Thai.
    response.write("\ufeff")
    writer = csv.writer(response, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    writer.writerows([inert(cell) for cell in row] for row in rows)
    return response


def excel_response(name: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> HttpResponse:
    """For phone numbers and postcodes, whose leading zeros Excel would drop from a CSV."""
    from openpyxl import Workbook

    sheet = (book := Workbook()).active
    for row in (header, *rows):
        sheet.append([CONTROL_CHARACTERS.sub("", cell) if isinstance(cell, str) else cell for cell in row])
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
        # Never a formula, even once the cell has been edited.
        cell.data_type, cell.number_format = "s", "@"
        sheet.column_dimensions[cell.column_letter].width = COLUMN_WIDTH
    response = HttpResponse(content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.xlsx"))
    book.save(response)
    return response


def inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers."""
    if isinstance(cell, str) and (cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(FORMULA_STARTS)):
        return f"'{cell}"
    return cell
