"""What time, and changes made elsewhere, do to bills."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from catalog.models import Order
from sales import steps
from sales.models import Bill

DRAFT_LIFETIME = timedelta(days=3)
UNDONE = (Order.Status.CANCELLED, Order.Status.REFUNDED)


def overdue_bills() -> QuerySet[Bill]:
    return Bill.objects.filter(status=Bill.Status.AWAITING_PAYMENT, pay_by__lte=timezone.now())


def bills_behind_their_orders() -> QuerySet[Bill]:
    """An import or the API can ship, deliver or cancel the `Order` of a bill."""
    over = Q(order__status__in=[*UNDONE, Order.Status.DELIVERED])
    unpaid = Q(status__in=Bill.UNPAID) & (over | Q(order__status__in=[Order.Status.PAID, Order.Status.SHIPPED]))
    to_ship = Q(status__in=Bill.TO_SHIP) & (over | Q(order__status=Order.Status.SHIPPED))
    return Bill.objects.filter(unpaid | to_ship | (Q(status=Bill.Status.SHIPPED) & over))


def follow_order(bill: Bill) -> None:
    with steps.locked(bill, [*Bill.NOT_SHIPPED, Bill.Status.SHIPPED]):
        order = Order.objects.get(bill=bill)
        if order.status in UNDONE:
            steps.cancel(bill, by=Bill.CancelledBy.STAFF)
            return
        if bill.status in Bill.UNPAID and order.status != Order.Status.PENDING:
            steps.mark_paid(bill)
        if order.status in (Order.Status.SHIPPED, Order.Status.DELIVERED):
            steps.ship(bill, tracking_number=order.tracking_number, tracking_url=order.tracking_url)
        if order.status == Order.Status.DELIVERED:
            steps.deliver(bill)


def drop_unneeded_details() -> None:
    """An abandoned draft holds an address, and so does an erased customer's order that has since ended."""
    Bill.objects.filter(status=Bill.Status.DRAFT, changed_at__lt=timezone.now() - DRAFT_LIFETIME).delete()
    Bill.objects.filter(shopper=None).forget_customer()
