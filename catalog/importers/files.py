"""Recognising a file's format, and handing its records to the writer."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from django.utils.translation import gettext as _

from catalog.importers import plain_products, shopify_csv
from catalog.importers.grouping import Progress
from catalog.importers.sheets import Columns, MissingColumns, Row, Sheet, rows_of
from catalog.records import BadInput, ProductRecord, Skipped
from catalog.writer import Report, write_products

R = TypeVar("R")


@dataclass
class Format(Generic[R]):
    name: str
    columns: Columns
    required: Collection[str]
    read: Callable[[Iterable[Row], Progress], Iterator[R | Skipped]]


@dataclass
class Reading(Generic[R]):
    format: str
    records: Iterator[R | Skipped]
    columns: dict[str, str]


# The plain sheet comes last, since a platform's export would also pass for one.
PRODUCT_FORMATS: list[Format[ProductRecord]] = [
    Format("Shopify CSV", shopify_csv.COLUMNS, shopify_csv.REQUIRED, shopify_csv.read),
    Format("CSV / Excel", plain_products.COLUMNS, plain_products.REQUIRED, plain_products.read),
]


def import_products(
    path: Path,
    *,
    columns: Mapping[str, str] | None = None,
    retire_missing: bool = False,
    is_sample: bool = False,
    preview: bool = False,
    progress: Progress = lambda done, total: None,
) -> Report:
    """Raises `BadInput` and changes nothing if the file is bad. `columns` maps a plain sheet's headers to fields."""
    reading = _read_sheet(Path(path), PRODUCT_FORMATS, columns or {}, progress)
    report = write_products(
        reading.records,
        retire_missing=retire_missing,
        remove_samples=not is_sample,
        is_sample=is_sample,
        preview=preview,
    )
    return _finish(report, reading)


def _read_sheet(path: Path, formats: list[Format[R]], chosen: Mapping[str, str], progress: Progress) -> Reading[R]:
    sheet = Sheet(path)
    *exports, plain = formats
    for export in exports:
        if tables := sheet.tables(export.columns, export.required):
            return Reading(export.name, export.read(rows_of(tables), progress), {})
    if not (tables := sheet.tables(plain.columns, plain.required, chosen)):
        raise MissingColumns(sheet, plain.columns, plain.required, chosen)
    columns = {
        header: table.fields.get(index, "") for table in tables for index, header in enumerate(table.headers) if header
    }
    return Reading(plain.name, plain.read(rows_of(tables), progress), columns)


def _finish(report: Report, reading: Reading[R]) -> Report:
    if not report.added + report.changed + report.unchanged:
        raise BadInput(" ".join([_("The file holds nothing to import."), *report.warnings[:3]]))
    report.format, report.columns = reading.format, reading.columns
    return report
