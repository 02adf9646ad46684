"""Changing a bill. A change to what an order costs makes it a draft again, since the shopper must agree to it."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from catalog.models import Variant
from sales.addresses import save_address
from sales.cart import add_to_cart, set_quantity
from sales.drafts import refresh_draft
from sales.errors import BillChanged, SaleError
from sales.models import Bill, Recipient
from sales.orders import save_with_order
from sales.steps import locked
from sales.stock import return_stock

FREE_TO_CHANGE = {*Recipient.FIELDS, "wants_tax_invoice", "tax_invoice", "note"}


def edit(
    bill: Bill, *, version: int | None = None, quantities: Mapping[Variant, int] | None = None, **details: Any
) -> None:
    """`details` are fields of `Bill`. `quantities` names only the lines to change, and 0 removes one.

    With `version`, raises `BillChanged` if the bill has changed since that version was shown.
    """
    with locked(bill, [Bill.Status.DRAFT, *Bill.NOT_SHIPPED]):
        if version is not None and version != bill.version:
            raise BillChanged(_("The bill has changed in the meantime. Please check it and try again."))
        held = dict(bill.lines.values_list("variant", "quantity"))
        quantities = {each: wanted for each, wanted in (quantities or {}).items() if wanted != held.get(each.pk, 0)}
        changed = {name for name, value in details.items() if getattr(bill, name) != value}
        if bill.status != Bill.Status.DRAFT and (quantities or changed - FREE_TO_CHANGE):
            reopen(bill)
        if bill.status == Bill.Status.DRAFT:
            _edit_draft(bill, quantities, details)
        elif changed:
            _edit_order(bill, details)


def reopen(bill: Bill) -> None:
    """Takes an unpaid order back: its stock is released, and its lines join the cart."""
    with locked(bill, Bill.NOT_SHIPPED):
        if bill.shopper is None or not bill.shopper_may_change:
            raise SaleError(_("%(number)s is already paid or packed.") % {"number": bill.number})
        return_stock(bill)
        for line in bill.lines.select_related("variant"):
            if line.variant:
                add_to_cart(bill.shopper, line.variant, line.quantity)
        bill.shopper.bills.filter(status=Bill.Status.DRAFT).delete()
        bill.status, bill.pay_by = Bill.Status.DRAFT, None
        save_with_order(bill)
        refresh_draft(bill)


def _edit_draft(bill: Bill, quantities: Mapping[Variant, int], details: Mapping[str, Any]) -> None:
    assert bill.shopper is not None
    for variant, wanted in quantities.items():
        if set_quantity(bill.shopper, variant, wanted) < wanted:
            raise SaleError(_("There is not enough of %(product)s in stock.") % {"product": variant.product.title})
    refresh_draft(bill, details)


def _edit_order(bill: Bill, details: Mapping[str, Any]) -> None:
    was_missing = set(bill.missing)
    for name, value in details.items():
        setattr(bill, name, value)
    if set(bill.missing) - was_missing:
        raise SaleError(_("The delivery details are not complete."))
    bill.save_change()
    save_address(bill)
