"""Holding a bill's items, and giving them back. Each happens once, however often it is asked for."""

from collections import Counter

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from catalog.models import Variant
from infrastructure.locks import Busy, Lock
from sales.errors import SaleError
from sales.models import Bill, BillLine


def lock_stock() -> None:
    """Orders take turns with each other and with imports. Take it after the shopper's lock."""
    try:
        Lock.PRODUCTS.take_soon()
    except Busy:
        raise SaleError(_("The shop's stock is being updated. Please try again in a moment.")) from None


def hold_stock(bill: Bill) -> None:
    """Raises `SaleError` if there is not enough, and the caller's transaction gives back what was taken."""
    if bill.holds_stock:
        return
    lock_stock()
    for line in bill.lines.select_related("variant"):
        enough = Q(stock=None) | Q(backorders=True) | Q(stock__gte=line.quantity)
        if line.variant and not _counted_with(line.variant).filter(enough).update(stock=F("stock") - line.quantity):
            raise SaleError(_("There is not enough of %(product)s in stock.") % {"product": line.title})
    bill.holds_stock = True


def return_stock(bill: Bill) -> None:
    if not bill.holds_stock:
        return
    lock_stock()
    for line in bill.lines.select_related("variant"):
        if line.variant:
            _counted_with(line.variant).update(stock=F("stock") + line.quantity)
    bill.holds_stock = False


def count_held() -> Counter[int]:
    """By variant, what unpaid bills hold. The shop's own count still includes it."""
    held: Counter[int] = Counter()
    for line in BillLine.objects.filter(bill__holds_stock=True, bill__status__in=Bill.UNPAID).select_related("variant"):
        if variant := line.variant:
            counted = _counted_with(variant).values_list("pk", flat=True) if variant.shares_stock else [variant.pk]
            held.update(dict.fromkeys(counted, line.quantity))
    return held


def _counted_with(variant: Variant) -> QuerySet[Variant]:
    if variant.shares_stock:
        return Variant.objects.filter(product=variant.product_id, shares_stock=True)
    return Variant.objects.filter(pk=variant.pk)
