"""A shop's own spreadsheet of orders, with a row for each order or for each of its items."""

from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, continuing, first, grouped, holder
from catalog.importers.sheets import Row
from catalog.importers.wording import WORDING
from catalog.importers.workbooks import ExactNumber
from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord, Skipped

REQUIRED = ("number",)
COLUMNS = WORDING["order columns"]
STATUSES = {status: set(words) for status, words in WORDING["order statuses"].items()}


def read(rows: Iterable[Row], progress: Progress) -> Iterator[OrderRecord | Skipped]:
    return read_orders(rows, progress, _order)


def read_orders(
    rows: Iterable[Row], progress: Progress, order: Callable[[list[Row], DateReader], OrderRecord]
) -> Iterator[OrderRecord | Skipped]:
    dates = DateReader("date")
    for key, group in grouped(continuing(dates.watching(rows), _key), progress):
        if key:
            yield order(group, dates)
        else:
            yield from (Skipped(row.place, _("This row is not an order.")) for row in group)
    yield from dates.notices()


def phone_of(row: Row, field: str) -> str | None:
    phone = values.code(row, field)
    # Excel drops the leading zero of a phone number.
    return phone and ("0" if isinstance(row[field], ExactNumber) and len(phone) <= 9 else "") + values.plain_digits(
        phone
    )


def lines_of(rows: list[Row]) -> list[OrderLineRecord] | None:
    return [_line(row) for row in rows if row["item"] or row["sku"]] or None


def _key(row: Row) -> str | None:
    """`None` for a further item of the order above."""
    if number := values.code(row, "number"):
        is_footer = values.is_total(number) or sum(map(bool, row.cells.values())) == 1
        return "" if is_footer else Order.key_of(values.plain_digits(number))
    return None if (row["item"] or row["sku"]) and not (row["email"] or row["phone"] or row["customer"]) else ""


def _order(rows: list[Row], dates: DateReader) -> OrderRecord:
    tracking = first(rows, "tracking_number") or ""
    is_link = tracking.startswith("http")
    currency = (first(rows, "currency") or "").upper()
    return OrderRecord(
        number=values.plain_digits(values.code(rows[0], "number") or ""),
        placed_at=dates.read(holder(rows, "date"), "date"),
        customer=values.code(holder(rows, "customer"), "customer"),
        email=first(rows, "email"),
        phone=phone_of(holder(rows, "phone"), "phone"),
        status=_status(holder(rows, "status")),
        total=values.money(holder(rows, "total"), "total"),
        currency="THB" if currency in ("บาท", "฿", "BAHT") else currency or None,
        tracking_number=None if is_link else values.code(holder(rows, "tracking_number"), "tracking_number"),
        tracking_url=values.web_address(tracking if is_link else first(rows, "tracking_url")),
        lines=lines_of(rows),
        place=rows[0].place,
    )


def _status(row: Row) -> str | None:
    if not row["status"]:
        return None
    for status, words in STATUSES.items():
        if values.is_among(row["status"], words):
            return status
    cause = _("“%(value)s” is not a known status. Use one of: %(known)s.")
    raise row.error(cause % {"value": row["status"][:80], "known": ", ".join(STATUSES)})


def _line(row: Row) -> OrderLineRecord:
    quantity = values.count(row, "quantity")
    if quantity is not None and quantity < 0:
        raise row.error(_("The quantity is below zero."))
    sku = values.code(row, "sku") or ""
    return OrderLineRecord(
        title=row["item"] or sku,
        sku=sku,
        quantity=1 if quantity is None else quantity,
        price=values.money(row, "price"),
    )
