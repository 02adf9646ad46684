"""Finding an order for someone who is not signed in."""

import re

from django.db import transaction

from catalog.importers.values import plain_digits
from catalog.models import Order
from memory.models import Shopper
from sales import attempts
from sales.models import Bill

# None is counted by order number, or a stranger's guesses would lock its owner out.
MISSES_BY_SHOPPER = 5
MISSES_BY_ADDRESS = 20
MIN_PHONE_DIGITS = 8


@transaction.atomic
def find_order(*, number: str, contact: str, shopper: Shopper, address: str = "") -> Order | None:
    """`contact` is the order's email or phone. A wrong one and an unknown number look, and count, the same."""
    key = Order.key_of(plain_digits(number))
    limits = {f"lookup shopper {shopper.pk}": MISSES_BY_SHOPPER}
    if address:
        limits[f"lookup address {address}"] = MISSES_BY_ADDRESS
    attempts.check(limits)
    order = Order.objects.filter(key=key).first()
    billed_to = Bill.objects.filter(order__key=key).values_list("phone", flat=True).first() or ""
    if order and (_same_email(contact, order.email) or _same_phone(contact, order.phone or billed_to)):
        return order
    attempts.record(limits)
    return None


def _same_email(given: str, stored: str) -> bool:
    return bool(stored) and given.strip().casefold() == stored.casefold()


def _same_phone(given: str, stored: str) -> bool:
    """081-234-5678 is +66 81 234 5678: one may have a country code where the other has a zero."""
    shorter, longer = sorted((re.sub(r"\D", "", plain_digits(phone)).lstrip("0") for phone in (given, stored)), key=len)
    return (
        "@" not in given
        and len(shorter) >= MIN_PHONE_DIGITS
        and longer.endswith(shorter)
        and len(longer) <= len(shorter) + 3
    )
