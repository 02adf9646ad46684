"""A shop's own spreadsheet of orders, with a row for each order or for each of its items."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from catalog.importers import values
from catalog.importers.dates import DateReader
from catalog.importers.grouping import Progress, continuing, first, grouped, holder
from catalog.importers.plain_products import TOTAL
from catalog.importers.sheets import Row
from catalog.importers.workbooks import ExactNumber
from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord, Skipped

REQUIRED = ("number",)
COLUMNS = {
    "number": [
        "order number", "order no", "order id", "order", "order code", "เลขที่คำสั่งซื้อ", "หมายเลขคำสั่งซื้อ", "เลขคำสั่งซื้อ",
        "รหัสคำสั่งซื้อ", "เลขที่ออเดอร์", "เลขออเดอร์", "หมายเลขออเดอร์", "ออเดอร์", "เลขที่ใบสั่งซื้อ", "invoice number",
        "invoice no", "เลขที่บิล", "เลขที่", "number",
    ],
    "date": [
        "order date", "date", "created at", "placed at", "placed", "วันที่สั่งซื้อ", "วันที่สั่ง", "วันที่", "วันที่ทำการสั่งซื้อ",
    ],
    "customer": ["customer id", "customer code", "shopper id", "member id", "รหัสลูกค้า", "รหัสสมาชิก"],
    "email": ["email", "email address", "customer email", "billing email", "อีเมล", "อีเมล์"],
    "phone": [
        "phone", "phone number", "telephone", "tel", "mobile", "customer phone", "billing phone", "เบอร์โทร",
        "เบอร์โทรศัพท์", "หมายเลขโทรศัพท์", "โทรศัพท์", "โทร", "เบอร์", "เบอร์มือถือ", "มือถือ", "เบอร์ติดต่อ",
    ],
    "status": ["order status", "status", "สถานะคำสั่งซื้อ", "สถานะการสั่งซื้อ", "สถานะ", "สถานะการจัดส่ง"],
    "total": ["order total", "grand total", "total", "total amount", "ยอดรวม", "ยอดสุทธิ", "ยอดชำระ", "รวม", "ราคารวม"],
    "currency": ["currency", "สกุลเงิน"],
    "tracking_number": [
        "tracking number", "tracking no", "tracking", "tracking code", "เลขพัสดุ", "หมายเลขพัสดุ", "เลขที่พัสดุ",
        "หมายเลขติดตามพัสดุ", "เลขติดตามพัสดุ", "เลขแทร็ก",
    ],
    "tracking_url": ["tracking url", "tracking link", "ลิงก์ติดตาม", "ลิงก์ติดตามพัสดุ"],
    "item": ["product name", "item name", "product", "item", "items", "title", "ชื่อสินค้า", "สินค้า", "รายการสินค้า", "รายการ"],
    "sku": ["sku", "product code", "item code", "รหัสสินค้า"],
    "quantity": ["quantity", "qty", "จำนวน"],
    "price": ["unit price", "price", "item price", "ราคาต่อหน่วย", "ราคา", "ราคาขาย"],
}  # fmt: skip
STATUSES = {
    Order.Status.PENDING: {
        "pending", "new", "unpaid", "awaiting payment", "pending payment", "on hold", "รอชำระ", "รอชำระเงิน",
        "รอการชำระเงิน", "ยังไม่ชำระ", "ยังไม่ชำระเงิน", "ค้างชำระ", "รอโอน", "รอดำเนินการ", "รอตรวจสอบ", "ใหม่",
    },
    Order.Status.PAID: {
        "paid", "processing", "preparing", "packing", "packed", "unfulfilled", "to ship", "ready to ship", "ชำระแล้ว",
        "ชำระเงินแล้ว", "จ่ายแล้ว", "โอนแล้ว", "รอจัดส่ง", "รอส่ง", "เตรียมจัดส่ง", "กำลังเตรียมสินค้า", "กำลังเตรียมจัดส่ง",
        "กำลังแพ็ค", "กำลังดำเนินการ", "ที่ต้องจัดส่ง",
    },
    Order.Status.CONFIRMED: {"confirmed", "accepted", "ยืนยันแล้ว", "รับออเดอร์แล้ว"},
    Order.Status.SHIPPED: {
        "shipped", "sent", "fulfilled", "dispatched", "in transit", "shipping", "out for delivery", "completed",
        "complete", "จัดส่งแล้ว", "ส่งแล้ว", "ส่งของแล้ว", "กำลังจัดส่ง", "อยู่ระหว่างจัดส่ง", "ระหว่างขนส่ง",
    },
    Order.Status.DELIVERED: {
        "delivered", "received", "ได้รับแล้ว", "ได้รับสินค้าแล้ว", "ส่งถึงแล้ว", "จัดส่งสำเร็จ", "ส่งสำเร็จ", "สำเร็จ",
        "สำเร็จแล้ว", "เสร็จสิ้น", "เสร็จสมบูรณ์",
    },
    Order.Status.CANCELLED: {"cancelled", "canceled", "void", "voided", "failed", "ยกเลิก", "ยกเลิกแล้ว"},
    Order.Status.REFUNDED: {"refunded", "returned", "คืนเงิน", "คืนเงินแล้ว", "คืนสินค้า"},
}  # fmt: skip


def read(rows: Iterable[Row], progress: Progress) -> Iterator[OrderRecord | Skipped]:
    dates = DateReader("date")
    for key, group in grouped(continuing(dates.watching(rows), _key), progress):
        if key:
            yield _order(group, dates)
        else:
            yield from (Skipped(row.place, _("The order has no number.")) for row in group)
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
        is_footer = values.is_among(number, TOTAL) or (" " in number and not any(list(row.cells.values())[1:]))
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
