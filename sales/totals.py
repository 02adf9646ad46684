"""How a total is worked out. No other code adds up money for a bill."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from sales.models import Bill, DiscountCode, Selling

NOTHING = Decimal("0.00")


@dataclass(frozen=True)
class Totals:
    subtotal: Decimal
    discount: Decimal
    shipping: Decimal
    fee: Decimal
    total: Decimal


def work_out_totals(
    subtotal: Decimal,
    selling: Selling,
    *,
    payment: str = Bill.Payment.TRANSFER,
    code: DiscountCode | None = None,
    staff_discount: Decimal = NOTHING,
    staff_shipping: Decimal | None = None,
) -> Totals:
    discount = min(subtotal, staff_discount + _code_discount(code, subtotal))
    goods = subtotal - discount
    ships_free = selling.free_shipping_from is not None and goods >= selling.free_shipping_from
    shipping = NOTHING if ships_free else selling.shipping_fee
    if staff_shipping is not None:
        shipping = staff_shipping
    fee = (selling.cod_fee or NOTHING) if payment == Bill.Payment.COD else NOTHING
    return Totals(subtotal, discount, shipping, fee, goods + shipping + fee)


def short_of_free_shipping(bill: Bill, selling: Selling) -> Decimal | None:
    """How much more the shopper would have to buy, if that would save anything."""
    if selling.free_shipping_from is None or bill.staff_shipping is not None or not bill.shipping:
        return None
    return Decimal(selling.free_shipping_from - (bill.subtotal - bill.discount))


def _code_discount(code: DiscountCode | None, subtotal: Decimal) -> Decimal:
    if code is None or subtotal < code.minimum:
        return NOTHING
    if code.percent:
        return (subtotal * code.percent / 100).quantize(NOTHING, ROUND_HALF_UP)
    return code.amount or NOTHING
