"""Recognising a file's format, and handing its records to the writer."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from pathlib import Path

from django.utils.translation import gettext as _

from catalog.importers import (
    marketplaces,
    plain_orders,
    plain_products,
    shopify_csv,
    shopify_json,
    shopify_orders,
    woocommerce_columns,
)
from catalog.importers.grouping import Progress, unwatched
from catalog.importers.other_columns import PRIVATE, OtherColumns
from catalog.importers.sheets import Sheet, Table, check_size, rows_of
from catalog.importers.woocommerce_csv import WooCommerceReader
from catalog.models import Shop
from catalog.records import BadInput, Notice, ProductRecord, Skipped
from catalog.writer import Report, write_orders, write_products

PLAIN_SHEET = "CSV / Excel"


class NothingToImport(BadInput):
    """No row of the file could be used."""


class BadSheet(BadInput):
    """A plain sheet that was refused, and may do with other columns. The report lists them."""

    def __init__(self, error: BadInput, report: Report) -> None:
        super().__init__(str(error))
        self.report = report


def import_products(
    path: Path,
    *,
    columns: Mapping[str, str] | None = None,
    retire_missing: bool = False,
    is_sample: bool = False,
    preview: bool = False,
    progress: Progress = unwatched,
) -> Report:
    """Raises `BadInput` and changes nothing if the file is bad. `columns` maps headers to what they are used for."""
    path, others = Path(path), OtherColumns(columns)
    chosen = {**others.chosen, **(columns or {})}

    def write(file_format: str, *parts: Iterator[ProductRecord | Skipped]) -> Report:
        report = write_products(
            chain(*parts),
            retire_missing=retire_missing,
            remove_samples=not is_sample,
            is_sample=is_sample,
            preview=preview,
        )
        report.currency = Shop.current().currency
        report.columns, report.examples = [*others.uses.items()], others.examples
        return _finished(report, file_format)

    check_size(path)
    if shopify_json.is_json(path):
        return write("Shopify products.json", shopify_json.read(path, progress))
    sheet = Sheet(path)
    if tables := shopify_csv.find(sheet):
        return write("Shopify CSV", sheet.left_out(tables), shopify_csv.read(tables, others, progress))
    if tables := marketplaces.find(sheet):
        records = marketplaces.MarketplaceReader(others, lists_everything=retire_missing).read(tables, progress)
        guides = (Notice(each.place, _("This worksheet was not read.")) for each in sheet.left_out(tables))
        return write(marketplaces.marketplace_of(tables[0]), records, guides)
    if tables := woocommerce_columns.find(sheet):
        return write("WooCommerce CSV", sheet.left_out(tables), WooCommerceReader(others).read(tables, progress))
    reader = plain_products.SheetReader(others, lists_everything=retire_missing)
    tables = plain_products.find(sheet, chosen)
    likely = [*sheet.likely_tables(plain_products.COLUMNS, chosen), *tables]

    def write_sheet() -> Report:
        try:
            return write(PLAIN_SHEET, sheet.left_out(tables), reader.read(tables, progress))
        except NothingToImport:
            # If a column is missing, that is the cause to name.
            sheet.required_tables(plain_products.COLUMNS, plain_products.REQUIRED, chosen)
            raise

    return _with_columns(write_sheet, likely, others.use_of)


def import_orders(
    path: Path, *, columns: Mapping[str, str] | None = None, preview: bool = False, progress: Progress = unwatched
) -> Report:
    sheet, chosen = Sheet(Path(path)), columns or {}
    if tables := shopify_orders.find(sheet):
        records = plain_orders.read_orders(rows_of(tables), progress, shopify_orders.order_of)
        return _finished(write_orders(chain(sheet.left_out(tables), records), preview=preview), "Shopify CSV")

    def write_sheet() -> Report:
        tables = sheet.required_tables(plain_orders.COLUMNS, plain_orders.REQUIRED, chosen)
        marketplace = marketplaces.marketplace_of(tables[0])
        records = plain_orders.read(rows_of(tables), progress, marketplace)
        report = write_orders(chain(sheet.left_out(tables), records), preview=preview)
        return _finished(report, marketplace or PLAIN_SHEET)

    return _with_columns(
        write_sheet, sheet.likely_tables(plain_orders.COLUMNS, chosen), lambda _header, _value: PRIVATE
    )


def _finished(report: Report, file_format: str) -> Report:
    if not report.added + report.changed + report.unchanged:
        raise NothingToImport(" ".join([_("The file holds nothing to import."), *report.warnings[:3]]))
    report.format, report.has_fixed_columns = file_format, True
    return report


def _with_columns(write: Callable[[], Report], tables: list[Table], other_use: Callable[[str, str], str]) -> Report:
    """Adds to the report, or to the refusal, what each column of a plain sheet was taken for."""
    try:
        return _describe_columns(write(), tables, other_use)
    except BadInput as error:
        raise BadSheet(error, _describe_columns(Report(), tables, other_use)) from error


def _describe_columns(report: Report, tables: list[Table], other_use: Callable[[str, str], str]) -> Report:
    uses = {}
    for table in tables:
        below = table.grid.top[table.header_row + 1 :]
        for index, header in enumerate(table.headers):
            example = next((row[index] for row in below if any(row[index : index + 1])), "")[:60]
            if header:
                uses[header] = table.fields.get(index) or other_use(header, example)
                report.examples[header] = example
    report.columns, report.has_fixed_columns = list(uses.items()), False
    return report
