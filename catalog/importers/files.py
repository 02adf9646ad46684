"""Recognising a file's format, and handing its records to the writer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from django.utils.translation import gettext as _

from catalog.importers import (
    plain_orders,
    plain_products,
    shopify_csv,
    shopify_json,
    shopify_orders,
    woocommerce_columns,
    woocommerce_csv,
)
from catalog.importers.grouping import Progress, unwatched
from catalog.importers.sheets import Sheet, Table, check_size, rows_of
from catalog.models import Shop
from catalog.records import BadInput, OrderRecord, ProductRecord, Skipped
from catalog.writer import Report, write_orders, write_products

PLAIN_SHEET = "CSV / Excel"

R = TypeVar("R")


@dataclass
class Reading(Generic[R]):
    format: str
    records: Iterator[R | Skipped]
    plain_tables: list[Table] = field(default_factory=list)


def import_products(
    path: Path,
    *,
    columns: Mapping[str, str] | None = None,
    retire_missing: bool = False,
    is_sample: bool = False,
    preview: bool = False,
    progress: Progress = unwatched,
) -> Report:
    """Raises `BadInput` and changes nothing if the file is bad. `columns` maps a plain sheet's headers to fields."""
    reading = _read_products(Path(path), columns or {}, progress)
    report = write_products(
        reading.records,
        retire_missing=retire_missing,
        remove_samples=not is_sample,
        is_sample=is_sample,
        preview=preview,
    )
    report.currency = Shop.current().currency
    return _finish(report, reading)


def import_orders(
    path: Path, *, columns: Mapping[str, str] | None = None, preview: bool = False, progress: Progress = unwatched
) -> Report:
    reading = _read_orders(Path(path), columns or {}, progress)
    return _finish(write_orders(reading.records, preview=preview), reading)


def _read_products(path: Path, chosen: Mapping[str, str], progress: Progress) -> Reading[ProductRecord]:
    check_size(path)
    if shopify_json.is_json(path):
        return Reading("Shopify products.json", shopify_json.read(path, progress))
    sheet = Sheet(path)
    if tables := shopify_csv.find(sheet):
        return Reading("Shopify CSV", shopify_csv.read(rows_of(tables), progress))
    if tables := woocommerce_columns.find(sheet):
        return Reading("WooCommerce CSV", woocommerce_csv.read(rows_of(tables), progress))
    tables = sheet.required_tables(plain_products.COLUMNS, plain_products.REQUIRED, chosen)
    return Reading(PLAIN_SHEET, plain_products.read(rows_of(tables), progress), tables)


def _read_orders(path: Path, chosen: Mapping[str, str], progress: Progress) -> Reading[OrderRecord]:
    sheet = Sheet(path)
    if tables := shopify_orders.find(sheet):
        return Reading("Shopify CSV", shopify_orders.read(rows_of(tables), progress))
    tables = sheet.required_tables(plain_orders.COLUMNS, plain_orders.REQUIRED, chosen)
    return Reading(PLAIN_SHEET, plain_orders.read(rows_of(tables), progress), tables)


def _finish(report: Report, reading: Reading[R]) -> Report:
    if not report.added + report.changed + report.unchanged:
        raise BadInput(" ".join([_("The file holds nothing to import."), *report.warnings[:3]]))
    report.format = reading.format
    headed = ((table, index, header) for table in reading.plain_tables for index, header in enumerate(table.headers))
    report.columns = list({header: table.fields.get(index, "") for table, index, header in headed if header}.items())
    return report
