"""The product files of Shopee, Lazada and TikTok Shop, which are sheets with rows of instructions under the header."""

import re
from collections.abc import Iterator
from decimal import Decimal

from catalog.importers import values
from catalog.importers.headers import label
from catalog.importers.options import named_options
from catalog.importers.plain_products import SheetReader
from catalog.importers.sheets import Row, Sheet, Table
from catalog.importers.wording import WORDING

COLUMNS = WORDING["marketplace product columns"]
MARKS = WORDING["marketplace headers"]
# TikTok Shop follows a category, brand or status with its number.
NUMBERED = re.compile(r"\s*\(\d+\)$")
NO_BRAND = {"nobrand", "ไม่มีแบรนด์", "ไม่มียี่ห้อ"}


def marketplace_of(table: Table) -> str:
    """Empty if its headers are those of none. Shopee has its codes in a row above the headers that people read."""
    labels = {label(header) for row in table.grid.top[: table.header_row + 1] for header in row}
    return next((name for name, marks in MARKS.items() if labels & set(map(label, marks))), "")


def find(sheet: Sheet) -> list[Table]:
    """Only the first worksheet. The others hold instructions and examples."""
    tables = [table for table in sheet.tables(COLUMNS, ("group", "name")) if marketplace_of(table)][:1]
    for table in tables:
        # Lazada names the stock column after the warehouse, and puts it straight after the price.
        price = next((index for index, field in table.fields.items() if field == "price"), None)
        if marketplace_of(table) == "Lazada" and price and table.headers[price + 1 :] and not table.has("stock"):
            table.fields.setdefault(price + 1, "stock")
    return tables


class MarketplaceReader(SheetReader):
    def rows(self, table: Table) -> Iterator[Row]:
        prefix, has_begun = marketplace_of(table).split()[0].lower(), False
        for row in table.rows():
            has_begun = has_begun or row["group"].lstrip("'")[:1].isdecimal()
            if has_begun:
                number = values.code(row, "group") or ""
                cells = {field: NUMBERED.sub("", row[field]) for field in ("category", "brand", "status") if row[field]}
                row.cells |= cells | {"group": number and f"{prefix}-{number}"}
                if label(row["brand"]) in NO_BRAND:
                    row.cells["brand"] = ""
                if row["status"] and not values.is_among(row["status"], values.SHOWN | values.SOLD_OUT):
                    row.cells["status"] = "hidden"
                if not (row["sku"] or row["option"]) and row["price"]:
                    row.cells["sku"] = row["parent_sku"]
                yield row

    def options(self, rows: list[Row]) -> list[list[dict[str, str]]]:
        return [[each] for each in named_options([row["option"] for row in rows])]

    def check_sale(self, row: Row, price: Decimal | None, sale_price: Decimal) -> None:
        """The marketplace has checked it."""
