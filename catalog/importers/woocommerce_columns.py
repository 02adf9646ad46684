"""Finding the columns of a WooCommerce export, whose headers are in the language of the site."""

import re
from itertools import islice

from catalog.importers.sheets import Sheet, Table
from catalog.importers.wording import WORDING

TYPES = re.compile(r"(simple|variable|variation|grouped|external)\b", re.IGNORECASE)
ATTRIBUTES = range(1, 31)
# Each field's English header, and how far a full export puts it from the weight column.
LAYOUT = {
    "name": ("Name", -15),
    "published": ("Published", -14),
    "visibility": ("Visibility in catalog", -12),
    "summary": ("Short description", -11),
    "description": ("Description", -10),
    "sale_starts": ("Date sale price starts", -9),
    "sale_ends": ("Date sale price ends", -8),
    "tax_status": ("Tax status", -7),
    "tax_class": ("Tax class", -6),
    "in_stock": ("In stock?", -5),
    "stock": ("Stock", -4),
    "backorders": ("Backorders allowed?", -2),
    "sale_price": ("Sale price", 6),
    "price": ("Regular price", 7),
    "categories": ("Categories", 8),
    "tags": ("Tags", 9),
    "images": ("Images", 11),
    "parent": ("Parent", 14),
    "url": ("External URL", 18),
}
ENGLISH = {"id": "ID", "type": "Type", "sku": "SKU", "brand": "Brands"} | {
    field: header for field, (header, _offset) in LAYOUT.items()
}
ATTRIBUTE_PARTS = {"name": "ชื่อ", "values": "ค่า", "visible": "เห็น", "global": "ทั่ว"}
COLUMNS = {field: [header, *WORDING["woocommerce columns"].get(field, [])] for field, header in ENGLISH.items()} | {
    f"attribute{n}_{part}": [f"Attribute {n} {part}", f"{thai}คุณลักษณะ {n}", f"คุณลักษณะ {n} {thai}", f"{thai}คุณสมบัติ {n}"]
    for n in ATTRIBUTES
    for part, thai in ATTRIBUTE_PARTS.items()
}
# A newer export has a barcode column before it.
WEIGHT_POSITIONS = (18, 19)
UNIT = re.compile(r"\(.+\)$")


def find(sheet: Sheet) -> list[Table]:
    tables = [
        table for table in sheet.tables(COLUMNS, ("type",)) if table.has("id") or table.has("sku") or table.has("name")
    ]
    if not any(table.has("name", "price") and "Type" in table.headers for table in tables):
        tables = _by_position(sheet) or tables
    return [table for table in tables if any(TYPES.match(row["type"]) for row in islice(table.rows(), 3))]


def _by_position(sheet: Sheet) -> list[Table]:
    """In any language the order is the same, and weight, length, width and height each end with a unit."""
    return [
        Table(grid, number, _fields(headers, weight))
        for grid in sheet.grids
        for number, headers in enumerate(grid.top)
        for weight in WEIGHT_POSITIONS
        if len(headers) > weight + 20 and all(UNIT.search(header) for header in headers[weight : weight + 4])
    ]


def _fields(headers: list[str], weight: int) -> dict[int, str]:
    fields = {0: "id", 1: "type", 2: "sku"} | {weight + offset: field for field, (_name, offset) in LAYOUT.items()}
    for n in ATTRIBUTES:
        starts = (
            index for index in range(weight + 21, len(headers) - 3) if _is_attribute(headers[index : index + 4], n)
        )
        if (start := next(starts, None)) is not None:
            fields |= {index: f"attribute{n}_{part}" for index, part in enumerate(ATTRIBUTE_PARTS, start)}
    return fields


def _is_attribute(headers: list[str], number: int) -> bool:
    """Its name, values, visible and global columns share its number, and the word for "attribute"."""
    first, *others = (header.casefold() for header in headers)
    return all(re.findall(r"\d+", header) == [str(number)] for header in headers) and any(
        all(first[start : start + 5] in other for other in others) for start in range(len(first) - 4)
    )
