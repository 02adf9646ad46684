"""Shopify's product export, in both generations of headers."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.grouping import Progress, first, holder, read_groups
from catalog.importers.headers import label
from catalog.importers.markup import plain_text, unescaped
from catalog.importers.other_columns import OtherColumns, name_of
from catalog.importers.sheets import Row, Sheet, Table, rows_of
from catalog.records import ProductRecord, Skipped, VariantRecord

OPTIONS = (1, 2, 3)
OWN_HEADERS = ("variant", "option1", "urlhandle", "bodyhtml")
COLUMNS = {
    "handle": ["Handle", "URL handle"],
    "title": ["Title"],
    "description": ["Body (HTML)", "Description"],
    "brand": ["Vendor"],
    "type": ["Type"],
    "category": ["Product Category"],
    "tags": ["Tags"],
    "published": ["Published", "Published on online store"],
    "status": ["Status"],
    "sku": ["Variant SKU", "SKU"],
    "price": ["Variant Price", "Price"],
    "compare_at": ["Variant Compare At Price", "Compare-at price"],
    "tracker": ["Variant Inventory Tracker", "Inventory tracker"],
    "stock": ["Variant Inventory Qty", "Inventory quantity", "Available"],
    "backorders": ["Variant Inventory Policy", "Continue selling when out of stock"],
    "image": ["Image Src", "Product image URL"],
    **{f"option{n}_{part}": [f"Option{n} {part}"] for n in OPTIONS for part in ("name", "value")},
}


def find(sheet: Sheet) -> list[Table]:
    tables = sheet.tables(COLUMNS, ("handle",))
    return [table for table in tables if any(label(header).startswith(OWN_HEADERS) for header in table.headers)]


def read(tables: list[Table], others: OtherColumns, progress: Progress) -> Iterator[ProductRecord | Skipped]:
    # An empty metafield is one that the product no longer has.
    metafields = {name_of(header): "" for table in tables for header in table.headers if ".metafields." in header}
    keyed = ((row["handle"], row) for row in rows_of(tables))
    return read_groups(keyed, partial(_records, others, metafields), progress)


def priced(variant: VariantRecord, price: Decimal | None, compare_at: Decimal | None) -> VariantRecord:
    """Shopify's price is the one that is paid. During a sale, the regular one is the price to compare it with."""
    if price is not None:
        is_on_sale = compare_at and 0 < price < compare_at
        variant.price, variant.sale_price = (compare_at, price) if is_on_sale else (price, None)
    return variant


def real_options(options: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Shopify gives a product without options the option "Title: Default Title"."""
    return {name: value for name, value in options if value and value.casefold() not in ("default title", "default")}


def _records(
    others: OtherColumns, metafields: dict[str, str], handle: str, rows: list[Row]
) -> Iterator[ProductRecord | Skipped]:
    if handle and any(_is_product(row) for row in rows):
        product = _product(handle, rows)
        product.specifications = metafields | others.of_variants((row["option1_value"], row.others) for row in rows)
        yield product
        return
    for row in rows:
        if row["title"] and row["price"]:
            row.refuse(_("The product has no handle."))
        yield Skipped(row.place, _("This row is not a product."))


def _product(handle: str, rows: list[Row]) -> ProductRecord:
    names = [first(rows, f"option{n}_name") or f"Option {n}" for n in OPTIONS]
    main = holder(rows, "title")
    category = first(rows, "type") or (first(rows, "category") or "").rpartition(">")[2].strip() or first(rows, "type")
    description, brand, tags = (first(rows, field) for field in ("description", "brand", "tags"))
    return ProductRecord(
        handle=handle,
        title=unescaped(main["title"]),
        description=description and plain_text(description),
        brand=brand and unescaped(brand),
        category=category and unescaped(category),
        tags=values.listed(tags and unescaped(tags)),
        image=values.web_address(first(rows, "image")),
        published=_published(main),
        source="shopify",
        variants=[_variant(row, names) for row in rows if row is main or not _is_only_an_image(row)],
        # A file that was cut down to a few columns may have been cut down to a few rows too.
        lists_all_variants={"title", "price", "option1_value"} <= main.cells.keys(),
        has_prices="price" in main.cells,
        place=main.place,
    )


def _published(row: Row) -> bool | None:
    flags = {values.flag(row, field, yes=values.SHOWN, no=values.HIDDEN) for field in ("published", "status")} - {None}
    return all(flags) if flags else None


def _is_product(row: Row) -> bool:
    return bool(row["title"]) or not (values.is_total(row["handle"]) or _is_only_an_image(row))


def _is_only_an_image(row: Row) -> bool:
    return not (row["option1_value"] or row["sku"] or row["price"])


def _variant(row: Row, names: list[str]) -> VariantRecord:
    chosen = zip(names, (unescaped(row[f"option{n}_value"]) for n in OPTIONS), strict=True)
    variant = VariantRecord(
        options=None if row.get("option1_value") is None else real_options(chosen),
        sku=values.code(row, "sku"),
        is_tracked=None if row.get("tracker") is None else bool(row["tracker"]),
        backorders=values.flag(row, "backorders", yes=values.YES | {"continue"}, no=values.NO | {"deny"}),
        place=row.place,
    )
    if variant.is_tracked is False:
        variant.stock = None
    # A shop with several locations exports no quantities.
    elif (count := values.count(row, "stock")) is not None:
        variant.stock = count
    return priced(variant, values.money(row, "price"), values.money(row, "compare_at"))
