"""A shopper's cart, the same in every conversation. Price and stock are read again each time."""

from dataclasses import dataclass, field
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from catalog.models import Product, Variant
from catalog.prices import PRICED_VARIANT, priced_variant
from infrastructure.sql import columns, execute_prepared, from_row
from memory.models import Shopper
from sales.errors import SaleError
from sales.models import CartLine

MAX_LINES = 50
_LINES = f"""
    SELECT {columns(CartLine)}, {PRICED_VARIANT} FROM orders_cartline
    JOIN catalog_variant ON catalog_variant.id = variant_id JOIN catalog_product ON catalog_product.id = product_id
    WHERE shopper_id = $1 ORDER BY orders_cartline.id
"""  # noqa: S608


@dataclass
class Cart:
    lines: list[CartLine] = field(default_factory=list)
    # No longer for sale. They return to `lines` if they come back into stock.
    dropped: list[CartLine] = field(default_factory=list)
    # Those of `lines` that now hold fewer than the shopper chose, for lack of stock.
    reduced: list[CartLine] = field(default_factory=list)

    @property
    def total(self) -> Decimal:
        return sum((line.variant.current_price * line.quantity for line in self.lines), Decimal(0))


def read_cart(shopper: Shopper) -> Cart:
    cart, products = Cart(), dict[int, Product]()
    for row in map(iter, execute_prepared(_LINES, shopper.pk)):
        line = from_row(CartLine, row)
        line.variant = priced_variant(row, products)
        available = line.variant.available
        (cart.lines if available else cart.dropped).append(line)
        if 0 < available < line.quantity:
            line.quantity = available
            cart.reduced.append(line)
    return cart


@transaction.atomic
def add_to_cart(shopper: Shopper, variant: Variant, quantity: int = 1) -> int:
    """Returns how many were added, which stock may have capped. A negative quantity takes some out."""
    shopper.lock()  # Two taps at once must add up.
    held = sum(shopper.cart_lines.filter(variant=variant).values_list("quantity", flat=True))
    held = min(held, _available(variant))
    return set_quantity(shopper, variant, held + quantity) - held


def set_quantity(shopper: Shopper, variant: Variant, quantity: int) -> int:
    """Returns the quantity now in the cart. Zero removes the line. Raises `SaleError` if the cart is full."""
    quantity = max(0, min(quantity, _available(variant)))
    if not quantity:
        shopper.cart_lines.filter(variant=variant).delete()
    elif shopper.cart_lines.exclude(variant=variant).count() >= MAX_LINES:
        raise SaleError(_("The cart is full: it holds %(limit)d different items.") % {"limit": MAX_LINES})
    else:
        shopper.cart_lines.update_or_create(variant=variant, defaults={"quantity": quantity})
    return quantity


def empty_cart(shopper: Shopper) -> None:
    shopper.cart_lines.all().delete()


def _available(variant: Variant) -> int:
    current = Variant.objects.filter(pk=variant.pk).select_related("product").first()
    return current.available if current else 0
