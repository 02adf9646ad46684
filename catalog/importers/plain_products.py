"""A shop's own spreadsheet of products, with Thai or English headers."""

import re
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.grouping import Progress, continuing, first, grouped, holder
from catalog.importers.markup import plain_text, with_details
from catalog.importers.sheets import Row, label
from catalog.importers.wording import WORDING
from catalog.records import ProductRecord, Skipped, VariantRecord

REQUIRED = ("name", "price")
COLUMNS = WORDING["product columns"]
OPTION_NAMES = {"size": "Size", "colour": "Color", "option": "Option"}
# Any other column may be private, such as a supplier or a margin, and is left out.
DETAIL = re.compile(
    "ingredient|allerg|contain|material|fabric|composition|dietary|halal|vegan|gluten|dairy|peanut|\\bnuts?\\b|features|specification|warranty|"
    "dimension|^model|^care|^weight(?! value)|ส่วนประกอบ|ส่วนผสม|วัตถุดิบ|ภูมิแพ้|แพ้อาหาร|วัสดุ|เนื้อผ้า|ฮาลาล|คุณสมบัติ|สรรพคุณ|วิธีใช้|"
    "รับประกัน|^รุ่น|^น้ำหนัก",
    re.IGNORECASE,
)
COST = re.compile("cost|margin|profit|wholesale|supplier|ทุน|กำไร|ราคาส่ง", re.IGNORECASE)


def read(rows: Iterable[Row], progress: Progress) -> Iterator[ProductRecord | Skipped]:
    for handle, group in grouped(continuing(rows, _key), progress):
        if handle:
            yield _product(handle, group)
        else:
            yield from (Skipped(row.place, _("This row is not a product.")) for row in group)


def handle_from(name: str) -> str:
    # Not `slugify`, which drops Thai vowels and tone marks.
    return re.sub(r"[\s/?#%\\]+", "-", name.casefold())[:255]


def details_of(row: Row) -> dict[str, str]:
    return {
        # Shopify follows a metafield's name with its key in brackets.
        header.partition(" (product.")[0]: value
        for header, value in row.others.items()
        if is_detail(header)
    }


def is_detail(header: str) -> bool:
    return bool(DETAIL.search(header)) and not COST.search(header) and "unit" not in header.lower()


def _key(row: Row) -> str | None:
    """`None` for another size or colour of the product above."""
    sku, name = values.code(row, "sku"), row["name"]
    if not (name or row["price"]) or (values.is_total(sku or name) and not (sku and name)):
        return ""
    if sku or name:
        return sku or handle_from(name)
    return None if _options(row) else ""


def _product(handle: str, rows: list[Row]) -> ProductRecord:
    main = holder(rows, "name")
    for row in rows:
        if row["name"] and label(row["name"]) != label(main["name"]) and _options(row) == _options(main):
            cause = _("The SKU “%(sku)s” already belongs to another product (%(place)s).")
            raise row.error(cause % {"sku": handle, "place": main.place})
    description = "\n".join(filter(None, (plain_text(first(rows, field)) for field in ("description", "details"))))
    details = {name: value for row in reversed(rows) for name, value in details_of(row).items()}
    shown = {_is_shown(row) for row in rows} - {None}
    return ProductRecord(
        handle=handle,
        title=main["name"],
        description=with_details(description or first(rows, "description"), details),
        brand=first(rows, "brand"),
        category=first(rows, "category"),
        tags=values.listed(first(rows, "tags")),
        url=values.web_address(first(rows, "url")),
        image=values.web_address(first(rows, "image")),
        published=any(shown) if shown else None,
        source="sheet",
        tells_options=not OPTION_NAMES.keys().isdisjoint(main.cells),
        variants=[_variant(row) for row in rows if True not in shown or _is_shown(row) is not False],
        place=main.place,
    )


def _is_shown(row: Row) -> bool | None:
    if _status_says_sold_out(row):
        return True
    return values.flag(row, "status", yes=values.SHOWN | values.AVAILABLE, no=values.HIDDEN)


def _status_says_sold_out(row: Row) -> bool:
    return values.is_among(row["status"], values.SOLD_OUT - values.NO)


def _options(row: Row) -> dict[str, str]:
    return {name: row[field] for field, name in OPTION_NAMES.items() if label(row[field])}


def _variant(row: Row) -> VariantRecord:
    price, sale_price = values.money(row, "price"), values.money(row, "sale_price")
    is_available = _is_available(row)
    return VariantRecord(
        options=_options(row),
        sku=values.code(row, "sku"),
        price=sale_price if price is None else price,
        sale_price=sale_price if price and sale_price and sale_price != price else None,
        stock=values.stock(row, "stock"),
        tells_stock=row.get("stock") is not None,
        is_available=None if is_available and row["stock"] else is_available,
        place=row.place,
    )


def _is_available(row: Row) -> bool | None:
    if _status_says_sold_out(row):
        return False
    if row["available"]:
        count = values.stock(row, "available")
        return count is None or count > 0
    return values.is_among(row["status"], values.AVAILABLE - values.YES) or None
