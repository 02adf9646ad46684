"""How a bill is paid, and the slips that say it was."""

from hashlib import sha256

from django.db import transaction

from memory.models import Shopper, Turn
from sales import promptpay
from sales.models import Bill, Selling, Slip
from sales.steps import claim_paid


def promptpay_text(bill: Bill) -> str | None:
    """The text of the QR code, while there is something to transfer."""
    is_due = bill.status in Bill.UNPAID and bill.payment == Bill.Payment.TRANSFER and bill.total
    if is_due and bill.currency == promptpay.CURRENCY and (account := Selling.in_force().promptpay_id):
        return promptpay.qr_text(account, bill.total)
    return None


def unpaid_bill(shopper: Shopper) -> Bill | None:
    """The bill that "I've paid" or a slip is about: the latest that awaits payment, or else one being checked."""
    unpaid = shopper.bills.order_by("agreed_at")
    return next(filter(None, (unpaid.filter(status=status).last() for status in Bill.UNPAID)), None)


@transaction.atomic
def add_slip(bill: Bill, turn: Turn, *, reference: bytes) -> Slip:
    """`reference` is the text of the slip's own QR code, or the picture itself if it has none."""
    claim_paid(bill)
    return bill.slips.create(turn=turn, fingerprint=sha256(reference).hexdigest())
