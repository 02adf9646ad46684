"""Shopify's order export: a row for each line item, with the order's own fields on the first."""

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import first, holder
from catalog.importers.plain_orders import lines_of, phone_of
from catalog.importers.sheets import Row, Sheet, Table
from catalog.models import Order
from catalog.records import OrderRecord

COLUMNS = {
    "number": ["Name"],
    "email": ["Email"],
    "phone": ["Phone"],
    "billing_phone": ["Billing Phone"],
    "shipping_phone": ["Shipping Phone"],
    "financial": ["Financial Status"],
    "fulfilment": ["Fulfillment Status"],
    "currency": ["Currency"],
    "total": ["Total"],
    "cancelled_at": ["Cancelled at"],
    "date": ["Created at"],
    "quantity": ["Lineitem quantity"],
    "item": ["Lineitem name"],
    "price": ["Lineitem price"],
    "sku": ["Lineitem sku"],
}


def find(sheet: Sheet) -> list[Table]:
    return sheet.tables(COLUMNS, ("number", "item"))


def status_of(*, financial: str | None, fulfilment: str | None, is_cancelled: bool) -> str:
    financial, fulfilment = (financial or "").lower(), (fulfilment or "").lower()
    if is_cancelled or financial == "voided":
        return Order.Status.CANCELLED
    if financial == "refunded":
        return Order.Status.REFUNDED
    if fulfilment == "fulfilled":
        return Order.Status.SHIPPED
    return Order.Status.PAID if financial in ("paid", "authorized", "partially_refunded") else Order.Status.PENDING


def order_of(rows: list[Row], dates: DateReader) -> OrderRecord:
    phones = (phone_of(holder(rows, field), field) for field in ("phone", "shipping_phone", "billing_phone"))
    financial, fulfilment, cancelled_at = (first(rows, field) for field in ("financial", "fulfilment", "cancelled_at"))
    status = status_of(financial=financial, fulfilment=fulfilment, is_cancelled=bool(cancelled_at))
    return OrderRecord(
        number=values.code(rows[0], "number") or "",
        email=first(rows, "email") or None,
        phone=next(filter(None, phones), None),
        status=status if financial or fulfilment or cancelled_at else None,
        total=values.money(holder(rows, "total"), "total"),
        currency=first(rows, "currency"),
        placed_at=dates.read(holder(rows, "date"), "date"),
        lines=lines_of(rows),
        place=rows[0].place,
    )
