"""Finding the columns of a WooCommerce export, whose headers are in the language of the site."""

import re

from catalog.importers.sheets import Sheet, Table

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
COLUMNS = {
    "id": ["ID"],
    "type": ["Type"],
    "sku": ["SKU"],
    **{field: [header] for field, (header, _offset) in LAYOUT.items()},
    "visibility": ["Visibility in catalog", "Visibility in catalogue"],
    "brand": ["Brands", "แบรนด์"],
    **{f"attribute{n}_name": [f"Attribute {n} name"] for n in ATTRIBUTES},
    **{f"attribute{n}_values": [f"Attribute {n} value(s)"] for n in ATTRIBUTES},
}
# A newer export has a barcode column before it.
WEIGHT_POSITIONS = (18, 19)
UNIT = re.compile(r"\(.+\)$")


def find(sheet: Sheet) -> list[Table]:
    tables = sheet.tables(COLUMNS, ("type", "name", "price")) or _by_position(sheet)
    return [table for table in tables if (row := next(table.rows(), None)) and TYPES.match(row["type"])]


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
            fields |= {start: f"attribute{n}_name", start + 1: f"attribute{n}_values"}
    return fields


def _is_attribute(headers: list[str], number: int) -> bool:
    """Its name, values, visible and global columns share its number, and the word for "attribute"."""
    first, *others = (header.casefold() for header in headers)
    return all(re.findall(r"\d+", header) == [str(number)] for header in headers) and any(
        all(first[start : start + 5] in other for other in others) for start in range(len(first) - 4)
    )
