from typing import Any

from pydantic import field_validator

from catalog.importers.payloads import Count, Id, MaybeMoney, Moment, Payload, Several
from catalog.importers.values import web_address
from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord

STATUSES = {
    "pending": Order.Status.PENDING,
    "on-hold": Order.Status.PENDING,
    "failed": Order.Status.PENDING,
    "processing": Order.Status.PAID,
    "completed": Order.Status.SHIPPED,
    "shipped": Order.Status.SHIPPED,
    "delivered": Order.Status.DELIVERED,
    "cancelled": Order.Status.CANCELLED,
    "trash": Order.Status.CANCELLED,
    "refunded": Order.Status.REFUNDED,
}
# WooCommerce has no tracking of its own. Its shipment tracking extensions keep theirs here.
TRACKING_KEY = "_wc_shipment_tracking_items"


class Billing(Payload):
    email: str | None = None
    phone: str | None = None


class LineItem(Payload):
    name: str
    sku: str | None = None
    product_id: int = 0
    variation_id: int = 0
    quantity: Count = 1
    price: MaybeMoney = None

    def record(self) -> OrderLineRecord:
        return OrderLineRecord(
            title=self.name,
            sku=self.sku or "",
            quantity=self.quantity,
            price=self.price,
            variant_external_id=str(self.variation_id or self.product_id or ""),
        )


class Parcel(Payload):
    tracking_number: str = ""
    custom_tracking_link: str | None = None


class Tracking(Payload):
    key: str
    value: Several[Parcel]


class WooOrder(Payload):
    id: Id
    number: str = ""
    status: str
    payment_method: str = ""
    customer_id: int = 0
    billing: Billing = Billing()
    currency: str | None = None
    total: MaybeMoney = None
    date_created_gmt: Moment | None = None
    date_modified_gmt: Moment | None = None
    line_items: Several[LineItem] = []
    meta_data: Several[Tracking] = []

    @field_validator("meta_data", mode="before")
    @classmethod
    def _only_tracking(cls, given: Any) -> list[Any]:
        entries = given if isinstance(given, list) else []
        return [
            each for each in entries if isinstance(each, dict) and each.get("key") == TRACKING_KEY and each.get("value")
        ]

    def record(self) -> OrderRecord:
        parcel = next((parcel for entry in self.meta_data for parcel in reversed(entry.value)), None)
        is_unpaid = self.status == "processing" and self.payment_method == "cod"
        return OrderRecord(
            number=self.number or self.id,
            customer=str(self.customer_id) if self.customer_id else None,
            email=self.billing.email,
            phone=self.billing.phone,
            status=Order.Status.CONFIRMED if is_unpaid else STATUSES.get(self.status),
            total=self.total,
            currency=self.currency,
            tracking_number=parcel.tracking_number if parcel else None,
            tracking_url=web_address(parcel.custom_tracking_link) if parcel else None,
            placed_at=self.date_created_gmt,
            lines=[item.record() for item in self.line_items],
        )
