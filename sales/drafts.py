"""The bill before the shopper agrees to it. A shopper has one draft, which follows the cart and today's prices."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.db import transaction

from catalog.models import Shop
from infrastructure.sql import execute_prepared
from memory.models import Conversation, Shopper
from sales.cart import Cart, read_cart
from sales.discounts import why_not_usable
from sales.models import Bill, BillLine, Selling
from sales.totals import NOTHING, Totals, work_out_totals

FIRST_NUMBER = 1000
LINE_FIELDS = ("variant_id", "title", "sku", "quantity", "price")
_HAS_CART_AND_BILL = """
    SELECT EXISTS (SELECT FROM orders_cartline WHERE shopper_id = $1),
        EXISTS (SELECT FROM orders_bill WHERE conversation_id = $2)
"""


def draft_of(shopper: Shopper) -> Bill | None:
    return shopper.bills.filter(status=Bill.Status.DRAFT).order_by("pk").last()


def cart_and_bill(conversation: Conversation) -> tuple[Cart, Bill | None]:
    """The cart, and this conversation's latest bill, brought up to date. One query when there is neither."""
    [(has_cart, has_bill)] = execute_prepared(_HAS_CART_AND_BILL, conversation.shopper_id, conversation.pk)
    cart = read_cart(conversation.shopper) if has_cart else Cart()
    if not has_bill:
        return cart, None
    bills = Bill.objects.filter(conversation=conversation)
    if cart.lines and bills.filter(status=Bill.Status.DRAFT).exists():
        return cart, open_draft(conversation)
    return cart, bills.placed().order_by("agreed_at").last()


@transaction.atomic
def open_draft(conversation: Conversation, **details: Any) -> Bill:
    """The shopper's draft, up to date and moved to this conversation. `details` are fields of `Bill` to change."""
    shopper = conversation.shopper
    shopper.lock()
    if (bill := draft_of(shopper)) is None:
        bill = Bill.objects.create(shopper=shopper, conversation=conversation)
        details["number"] = f"{Bill.NUMBER_PREFIX}{FIRST_NUMBER + bill.pk}"
    refresh_draft(bill, {**details, "conversation_id": conversation.pk})
    return bill


def refresh_draft(bill: Bill, details: Mapping[str, Any] | None = None) -> None:
    """Saves the draft under a new version if anything on it differs. The caller holds the shopper's lock."""
    assert bill.shopper is not None
    before, cart = _contents(bill), read_cart(bill.shopper)
    if cart.total < bill.subtotal:
        # Staff gave their terms for a larger order.
        bill.staff_discount, bill.staff_shipping = NOTHING, None
    for name, value in (details or {}).items():
        setattr(bill, name, value)
    bill.subtotal, bill.currency = cart.total, Shop.current().currency
    if bill.code and why_not_usable(bill.code):
        bill.code = None
    ways = ways_to_pay(bill)
    if bill.payment not in ways:
        bill.payment = ways[0]
    for name, amount in asdict(totals_for(bill, bill.payment)).items():
        setattr(bill, name, amount)
    if _copy_lines(bill, cart) or _contents(bill) != before:
        bill.save_change()


def totals_for(bill: Bill, payment: str) -> Totals:
    return work_out_totals(
        bill.subtotal,
        Selling.in_force(),
        payment=payment,
        code=bill.code,
        staff_discount=bill.staff_discount,
        staff_shipping=bill.staff_shipping,
    )


def ways_to_pay(bill: Bill) -> list[Bill.Payment]:
    """The usual way first. Never empty: where the shop offers no way, its staff arrange one."""
    selling = Selling.in_force()
    ways = [Bill.Payment.TRANSFER] if selling.takes_transfers else []
    within_limit = selling.cod_limit is None or totals_for(bill, Bill.Payment.COD).total <= selling.cod_limit
    if selling.cod_fee is not None and within_limit:
        ways.append(Bill.Payment.COD)
    return ways or [Bill.Payment.ARRANGED]


def _contents(bill: Bill) -> list[object]:
    return [getattr(bill, field.attname) for field in Bill._meta.concrete_fields]


def _copy_lines(bill: Bill, cart: Cart) -> bool:
    """Returns whether they differed."""
    rows = [
        (each.variant_id, each.title, each.variant.sku, each.quantity, each.variant.current_price)
        for each in cart.lines
    ]
    if rows == list(bill.lines.values_list(*LINE_FIELDS)):
        return False
    bill.lines.all().delete()
    BillLine.objects.bulk_create(BillLine(bill=bill, **dict(zip(LINE_FIELDS, row, strict=True))) for row in rows)
    return True
