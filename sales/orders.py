"""Every bill that was agreed to is also an `Order`, beside the imported ones. Look-ups and memory read that."""

from itertools import count

from catalog.models import Order, OrderLine
from sales.drafts import LINE_FIELDS
from sales.models import Bill

ORDER_STATUSES: dict[str, Order.Status] = {
    Bill.Status.DRAFT: Order.Status.CANCELLED,  # Taken back, to be changed.
    Bill.Status.AWAITING_PAYMENT: Order.Status.PENDING,
    Bill.Status.PAYMENT_CLAIMED: Order.Status.PENDING,
    Bill.Status.CONFIRMED: Order.Status.CONFIRMED,
    Bill.Status.PAID: Order.Status.PAID,
    Bill.Status.SHIPPED: Order.Status.SHIPPED,
    Bill.Status.DELIVERED: Order.Status.DELIVERED,
    Bill.Status.CANCELLED: Order.Status.CANCELLED,
}


def save_with_order(bill: Bill) -> None:
    """The order holds no contact details of its own, so erasing the shopper leaves none behind."""
    if bill.order is None:
        bill.number = _free_number(bill.number)
    order = bill.order or Order(number=bill.number, customer=(bill.shopper and bill.shopper.external_id) or "")
    if not (order.status == Order.Status.REFUNDED and bill.status == Bill.Status.CANCELLED):
        order.status = ORDER_STATUSES[bill.status]
    order.total, order.currency, order.placed_at = bill.total, bill.currency, bill.agreed_at or bill.created_at
    if bill.shopper and bill.tracking_number:
        order.tracking_number, order.tracking_url = bill.tracking_number, bill.tracking_url
    order.changed = True
    order.save()
    order.lines.all().delete()
    OrderLine.objects.bulk_create(OrderLine(order=order, **line) for line in bill.lines.values(*LINE_FIELDS))
    bill.order = order
    bill.save_change()


def _free_number(number: str) -> str:
    """An imported order may have this number already."""
    numbers = (number if attempt == 1 else f"{number}-{attempt}" for attempt in count(1))
    return next(each for each in numbers if not Order.objects.filter(key=Order.key_of(each)).exists())
