"""Shopify's product export, in both generations of headers."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.grouping import Progress, first, grouped, holder
from catalog.importers.markup import plain_text, with_details
from catalog.importers.plain_products import details_of
from catalog.importers.sheets import Row, Sheet, Table, label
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
    "tracker": ["Variant Inventory Tracker", "Inventory tracker"],
    "stock": ["Variant Inventory Qty", "Inventory quantity"],
    "backorders": ["Variant Inventory Policy", "Continue selling when out of stock"],
    "image": ["Image Src", "Product image URL"],
    **{f"option{n}_{part}": [f"Option{n} {part}"] for n in OPTIONS for part in ("name", "value")},
}


def find(sheet: Sheet) -> list[Table]:
    tables = sheet.tables(COLUMNS, ("handle", "price"))
    return [table for table in tables if any(label(header).startswith(OWN_HEADERS) for header in table.headers)]


def read(rows: Iterable[Row], progress: Progress) -> Iterator[ProductRecord | Skipped]:
    for handle, group in grouped(((row["handle"], row) for row in rows), progress):
        if handle and any(_is_product(row) for row in group):
            yield _product(handle, group)
        elif nameless := next((row for row in group if row["title"] and row["price"]), None):
            raise nameless.error(_("The product has no handle."))
        else:
            yield from (Skipped(row.place, _("This row is not a product.")) for row in group)


def real_options(options: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Shopify gives a product without options the option "Title: Default Title"."""
    return {name: value for name, value in options if value and value.casefold() not in ("default title", "default")}


def _product(handle: str, rows: list[Row]) -> ProductRecord:
    names = [first(rows, f"option{n}_name") or f"Option {n}" for n in OPTIONS]
    main = holder(rows, "title")
    category = first(rows, "type") or (first(rows, "category") or "").rpartition(">")[2].strip()
    return ProductRecord(
        handle=handle,
        title=main["title"],
        description=with_details(plain_text(first(rows, "description")), details_of(main)),
        brand=first(rows, "brand"),
        category=category or first(rows, "type"),
        tags=values.listed(first(rows, "tags")),
        image=values.web_address(first(rows, "image")),
        published=_published(main),
        source="shopify",
        variants=[_variant(row, names) for row in rows if row is main or not _is_only_an_image(row)],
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
    is_tracked = row.get("tracker") != ""
    stock = values.count(row, "stock") if is_tracked else None
    return VariantRecord(
        options=real_options(zip(names, (row[f"option{n}_value"] for n in OPTIONS), strict=True)),
        sku=values.code(row, "sku"),
        price=values.money(row, "price"),
        stock=stock,
        is_tracked=is_tracked,
        # A shop with several locations exports no quantities.
        tells_stock=not is_tracked or stock is not None,
        backorders=bool(values.flag(row, "backorders", yes=values.YES | {"continue"}, no=values.NO | {"deny"})),
        place=row.place,
    )
