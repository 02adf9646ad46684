"""A spreadsheet of orders, the shop's own or a marketplace's, with a row for each order or for each of its items."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, first, holder, read_groups
from catalog.importers.headers import fits, label
from catalog.importers.options import NO_OPTION
from catalog.importers.sheets import Row
from catalog.importers.wording import WORDING
from catalog.importers.workbooks import ExactNumber
from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord, Skipped

REQUIRED = ("number",)
COLUMNS = WORDING["order columns"]
STATUSES = WORDING["order statuses"]
# The words that mean something else on a marketplace.
OWN_STATUSES = {
    "Shopee": {"completed": Order.Status.DELIVERED},
    "TikTok Shop": {"completed": Order.Status.DELIVERED},
    "Lazada": {"pending": Order.Status.PAID, "confirmed": Order.Status.DELIVERED},
}
UNDONE = (Order.Status.CANCELLED, Order.Status.REFUNDED)


def read(rows: Iterable[Row], progress: Progress, marketplace: str = "") -> Iterator[OrderRecord | Skipped]:
    return read_orders(rows, progress, partial(_order, OWN_STATUSES.get(marketplace, {})))


def read_orders(
    rows: Iterable[Row], progress: Progress, order: Callable[[list[Row], DateReader], OrderRecord]
) -> Iterator[OrderRecord | Skipped]:
    dates = DateReader("date")

    def records(key: str, group: list[Row]) -> list[OrderRecord | Skipped]:
        return [order(group, dates)] if key else [Skipped(row.place, _("This row is not an order.")) for row in group]

    yield from read_groups(_keyed(dates.watching(rows)), records, progress)
    yield from dates.notices()


def phone_of(row: Row, field: str) -> str | None:
    if not (phone := _unmasked(values.code(row, field))):
        return None
    # Excel drops the leading zero of a phone number.
    return ("0" if isinstance(row[field], ExactNumber) and len(phone) <= 9 else "") + values.plain_digits(phone)


def lines_of(rows: list[Row]) -> list[OrderLineRecord] | None:
    lines = [_line(row) for row in rows if row["item"] or row["sku"]]
    if "quantity" not in rows[0].cells:
        # Lazada has a row for each piece.
        counts = Counter((line.title, line.sku, line.price) for line in lines)
        lines = [OrderLineRecord(title=t, sku=sku, price=price, quantity=n) for (t, sku, price), n in counts.items()]
    return lines or None


def _keyed(rows: Iterable[Row]) -> Iterator[tuple[str, Row]]:
    """A row with only an item belongs to the order above. The key is empty for a row that is no order."""
    key = ""
    for row in rows:
        if number := values.code(row, "number"):
            key = Order.key_of(values.plain_digits(number)) if _is_order(row) else ""
        elif not (row["item"] or row["sku"]) or row["email"] or row["phone"] or row["customer"]:
            key = ""
        yield key, row


def _is_order(row: Row) -> bool:
    """Not a total, a lone remark, or a row that gives each column's unit or meaning."""
    if values.is_total(row["number"]) or not label(row["number"]) or sum(map(bool, row.cells.values())) == 1:
        return False
    return bool(re.search(r"\d", row["number"] + row["date"] + row["tracking_number"]) or _known_status(row["status"]))


def _order(own_statuses: Mapping[str, str], rows: list[Row], dates: DateReader) -> OrderRecord:
    """An empty cell changes nothing."""
    tracking = first(rows, "tracking_number") or ""
    is_link = tracking.startswith("http")
    currency = (first(rows, "currency") or "").upper()
    # Lazada gives each item a status. The order goes on while any of them does.
    statuses = [_status(row, own_statuses) for row in rows]
    kept = [row for row, status in zip(rows, statuses, strict=True) if status not in UNDONE]
    given = [status for status in statuses if status]
    status = next((each for each in given if each not in UNDONE), given[0] if given else None)
    return OrderRecord(
        number=values.plain_digits(values.code(rows[0], "number") or ""),
        placed_at=dates.read(holder(rows, "date"), "date"),
        customer=values.code(holder(rows, "customer"), "customer") or None,
        email=_unmasked(first(rows, "email")),
        phone=phone_of(holder(rows, "phone"), "phone"),
        status=status,
        total=values.money(holder(rows, "total"), "total"),
        currency="THB" if currency in ("บาท", "฿", "BAHT") else currency or None,
        tracking_number=None if is_link else values.code(holder(rows, "tracking_number"), "tracking_number") or None,
        tracking_url=values.web_address(tracking if is_link else first(rows, "tracking_url")) or None,
        lines=lines_of(rows if status in UNDONE else kept),
        place=rows[0].place,
    )


def _unmasked(contact: str | None) -> str | None:
    """Marketplaces hide most of a contact behind stars, and what is left must never be taken as the contact."""
    return contact if contact and label(contact) and "*" not in contact else None


@lru_cache(maxsize=256)
def _known_status(text: str) -> str | None:
    return next((status for status, words in STATUSES.items() if any(fits(text, word) for word in words)), None)


def _status(row: Row, own_statuses: Mapping[str, str]) -> str | None:
    text = row["status"]
    if not text:
        return None
    if not (status := own_statuses.get(label(text)) or _known_status(text)):
        cause = _("“%(value)s” is not a known status. Use one of: %(known)s.")
        row.refuse(cause % {"value": text[:80], "known": ", ".join(STATUSES)})
    has_arrived = status == Order.Status.SHIPPED and _known_status(row["substatus"]) == Order.Status.DELIVERED
    return Order.Status.DELIVERED if has_arrived else status


def _line(row: Row) -> OrderLineRecord:
    quantity = values.count(row, "quantity")
    if quantity is not None and quantity < 0:
        row.refuse(_("The quantity is below zero."))
    sku, price = values.code(row, "sku") or "", values.money(row, "price")
    if quantity and (paid := values.money(row, "line_total")) is not None:
        price = round(paid / quantity, 2)
    # Lazada writes "Color family:Black, Size:Int:M".
    choice = " / ".join(part.rpartition(":")[2].strip() for part in row["option"].split(","))
    return OrderLineRecord(
        title=" - ".join(filter(None, [row["item"] or sku, "" if label(choice) in NO_OPTION else choice])),
        sku=sku,
        quantity=1 if quantity is None else quantity,
        price=price,
    )
