from catalog.importers.payloads import Count, Id, MaybeMoney, Moment, Payload, Several
from catalog.importers.shopify_orders import status_of
from catalog.importers.values import web_address
from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord


class Contact(Payload):
    id: Id | None = None
    phone: str | None = None


class LineItem(Payload):
    name: str | None = None
    title: str = ""
    sku: str | None = None
    variant_id: Id | None = None
    quantity: Count = 1
    price: MaybeMoney = None

    def record(self) -> OrderLineRecord:
        return OrderLineRecord(
            title=self.name or self.title,
            sku=self.sku or "",
            quantity=self.quantity,
            price=self.price,
            variant_external_id=self.variant_id or "",
        )


class Fulfilment(Payload):
    status: str | None = None
    shipment_status: str | None = None
    tracking_number: str | None = None
    tracking_url: str | None = None


class ShopifyOrder(Payload):
    id: Id
    name: str
    email: str | None = None
    phone: str | None = None
    customer: Contact | None = None
    shipping_address: Contact | None = None
    billing_address: Contact | None = None
    financial_status: str | None = None
    fulfillment_status: str | None = None
    currency: str | None = None
    total_price: MaybeMoney = None
    created_at: Moment | None = None
    updated_at: Moment | None = None
    cancelled_at: Moment | None = None
    line_items: Several[LineItem] = []
    fulfillments: Several[Fulfilment] = []

    def record(self) -> OrderRecord:
        parcels = [parcel for parcel in self.fulfillments if parcel.status not in ("cancelled", "error", "failure")]
        tracked = next((parcel for parcel in reversed(parcels) if parcel.tracking_number), Fulfilment())
        contacts = filter(None, (self.shipping_address, self.billing_address, self.customer))
        return OrderRecord(
            number=self.name,
            customer=self.customer.id if self.customer else None,
            email=self.email or None,
            phone=self.phone or next((contact.phone for contact in contacts if contact.phone), None),
            status=self._status(parcels) if self.has("financial_status") or self.cancelled_at else None,
            total=self.total_price,
            currency=self.currency,
            tracking_number=tracked.tracking_number or "" if self.has("fulfillments") else None,
            tracking_url=web_address(tracked.tracking_url or "") if self.has("fulfillments") else None,
            placed_at=self.created_at,
            lines=[item.record() for item in self.line_items],
        )

    def _status(self, parcels: list[Fulfilment]) -> str:
        status = status_of(
            financial=self.financial_status, fulfilment=self.fulfillment_status, is_cancelled=bool(self.cancelled_at)
        )
        have_arrived = {parcel.shipment_status for parcel in parcels} == {"delivered"}
        return Order.Status.DELIVERED if status == Order.Status.SHIPPED and have_arrived else status
