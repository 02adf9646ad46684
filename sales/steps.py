"""The steps of a sale, from agreeing to delivery.

Each step updates the `Bill` that it is given, or raises `SaleError` and changes nothing. None of them tells anyone.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.models import Shopper
from sales import attempts
from sales.addresses import save_address
from sales.cart import empty_cart
from sales.drafts import refresh_draft
from sales.errors import BillChanged, SaleError
from sales.models import Bill, Selling
from sales.orders import save_with_order
from sales.stock import hold_stock, lock_stock, return_stock

Status = Bill.Status

ORDERS_AN_HOUR_BY_SHOPPER = 5
ORDERS_AN_HOUR_BY_ADDRESS = 30


@contextmanager
def locked(bill: Bill, statuses: Collection[str]) -> Iterator[None]:
    """A transaction in which `bill` is fresh, has one of these statuses, and is changed by nobody else."""
    with transaction.atomic():
        list(Shopper.objects.filter(pk=bill.shopper_id or 0).select_for_update(no_key=True).values("pk"))
        try:
            bill.refresh_from_db(from_queryset=Bill.objects.select_for_update())
        except Bill.DoesNotExist:
            raise SaleError(_("That bill is no longer here.")) from None
        if bill.status not in statuses:
            sentence = _("That cannot be done now. The status of %(number)s is: %(status)s.")
            raise SaleError(sentence % {"number": bill.number, "status": bill.get_status_display()})
        yield


def agree(bill: Bill, *, version: int, client_address: str = "") -> None:
    """Places the order and holds its stock. Raises `BillChanged` unless `version` is still true of the bill."""
    with locked(bill, [Status.DRAFT]):
        lock_stock()
        refresh_draft(bill)
        if bill.version == version:
            _place(bill, client_address)
            return
    # Outside the transaction, which keeps the refreshed draft to be shown.
    raise BillChanged(_("The bill has changed since you saw it, so nothing has been ordered yet."))


def _place(bill: Bill, client_address: str) -> None:
    assert bill.shopper is not None
    if not bill.lines.exists():
        raise SaleError(_("There is nothing in your cart to order."))
    if bill.missing:
        raise SaleError(_("The delivery details are not complete."))
    _count_order(bill.shopper, client_address)
    hold_stock(bill)
    if bill.code and bill.subtotal < bill.code.minimum:
        bill.code = None
    bill.agreed_at = timezone.now()
    if bill.payment == Bill.Payment.COD:
        bill.status = Status.CONFIRMED
    else:
        _await_payment(bill)
    replies = bill.shopper.turns.filter(conversation=bill.conversation_id)
    bill.used_memory = bill.used_memory or replies.filter(trace__fact_ids__len__gt=0).exists()
    save_with_order(bill)
    save_address(bill)
    empty_cart(bill.shopper)


def _count_order(shopper: Shopper, client_address: str) -> None:
    limits = {f"order shopper {shopper.pk}": ORDERS_AN_HOUR_BY_SHOPPER}
    if client_address:
        limits[f"order address {client_address}"] = ORDERS_AN_HOUR_BY_ADDRESS
    if attempts.used_up(limits):
        raise SaleError(_("That is a lot of orders at once. Please try again in an hour."))
    attempts.record(limits)


def _await_payment(bill: Bill) -> None:
    """There is a deadline only when the shopper has been told how to pay."""
    bill.status, bill.pay_by = Status.AWAITING_PAYMENT, None
    if bill.payment == Bill.Payment.TRANSFER and bill.total:
        bill.pay_by = timezone.now() + timedelta(hours=Selling.in_force().hold_hours)


def claim_paid(bill: Bill) -> None:
    """The shopper says so, or has sent a slip. The bill no longer expires, but only staff can mark it paid."""
    with locked(bill, Bill.UNPAID):
        bill.status = Status.PAYMENT_CLAIMED
        save_with_order(bill)


def reject_payment(bill: Bill) -> None:
    """Staff found no such payment. The time to pay starts again."""
    with locked(bill, [Status.PAYMENT_CLAIMED]):
        _await_payment(bill)
        save_with_order(bill)


def mark_paid(bill: Bill) -> None:
    """Money that arrives after the bill expired revives it, if the stock is still there."""
    with locked(bill, [*Bill.UNPAID, Status.CANCELLED]):
        if bill.status == Status.CANCELLED and bill.cancelled_by != Bill.CancelledBy.EXPIRY:
            raise SaleError(_("%(number)s was cancelled.") % {"number": bill.number})
        hold_stock(bill)
        bill.status, bill.paid_at, bill.cancelled_by = Status.PAID, timezone.now(), ""
        save_with_order(bill)


def confirm_cash_on_delivery(bill: Bill) -> None:
    """Staff agree to be paid the same total at the door."""
    with locked(bill, [Status.AWAITING_PAYMENT]):
        hold_stock(bill)
        bill.status, bill.payment, bill.pay_by = Status.CONFIRMED, Bill.Payment.COD, None
        save_with_order(bill)


def pack(bill: Bill) -> None:
    with locked(bill, Bill.TO_SHIP):
        bill.packed_at = bill.packed_at or timezone.now()
        bill.save_change()


def ship(bill: Bill, *, tracking_number: str = "", tracking_url: str = "") -> None:
    """Shipping it again corrects the tracking number."""
    with locked(bill, [*Bill.TO_SHIP, Status.SHIPPED]):
        now = timezone.now()
        bill.status, bill.packed_at, bill.shipped_at = Status.SHIPPED, bill.packed_at or now, bill.shipped_at or now
        bill.tracking_number, bill.tracking_url = tracking_number, tracking_url
        save_with_order(bill)


def deliver(bill: Bill) -> None:
    with locked(bill, [*Bill.TO_SHIP, Status.SHIPPED]):
        bill.status, bill.paid_at = Status.DELIVERED, bill.paid_at or timezone.now()
        save_with_order(bill)


def cancel(bill: Bill, *, by: Bill.CancelledBy) -> None:
    """Returns the stock. Staff may also cancel a parcel that was shipped and came back."""
    with locked(bill, [*Bill.NOT_SHIPPED, Status.SHIPPED]):
        if by == Bill.CancelledBy.SHOPPER and not bill.shopper_may_change:
            raise SaleError(_("%(number)s is already paid or packed.") % {"number": bill.number})
        return_stock(bill)
        bill.status, bill.cancelled_by = Status.CANCELLED, by
        save_with_order(bill)


def expire(bill: Bill) -> None:
    with locked(bill, [Status.AWAITING_PAYMENT]):
        if bill.pay_by is None or timezone.now() < bill.pay_by:
            raise SaleError(_("There is still time to pay %(number)s.") % {"number": bill.number})
        cancel(bill, by=Bill.CancelledBy.EXPIRY)
