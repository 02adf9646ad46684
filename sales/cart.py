"""A conversation's cart. Price and stock are read afresh each time."""

from dataclasses import dataclass, field
from decimal import Decimal

from django.db import transaction
from django.db.models import F

from catalog.models import Variant
from infrastructure.sql import Among
from memory.models import CartLine, Conversation


@dataclass
class Cart:
    lines: list[CartLine] = field(default_factory=list)
    # No longer for sale. They return to `lines` if they come back into stock.
    dropped: list[CartLine] = field(default_factory=list)

    @property
    def total(self) -> Decimal:
        return sum((line.variant.current_price * line.quantity for line in self.lines), Decimal(0))


def read_cart(conversation: Conversation) -> Cart:
    cart = Cart()
    lines = list(CartLine.objects.filter(conversation=conversation.pk))
    variants = (
        {
            each.pk: each
            for each in list(
                Variant.objects.priced()
                .filter(Among(F("pk"), [line.variant_id for line in lines]))
                .select_related("product")
            )
        }
        if lines
        else {}
    )
    for line in (line for line in lines if line.variant_id in variants):
        line.variant = variants[line.variant_id]
        if available := line.variant.available:
            line.quantity = min(line.quantity, available)
            cart.lines.append(line)
        else:
            cart.dropped.append(line)
    return cart


@transaction.atomic
def add_to_cart(conversation: Conversation, variant: Variant, quantity: int = 1) -> int:
    """Returns the quantity now in the cart, which stock may have capped."""
    # Two taps at once must add up.
    Conversation.objects.select_for_update(no_key=True).values("pk").get(pk=conversation.pk)
    held = CartLine.objects.filter(conversation=conversation, variant=variant).values_list("quantity", flat=True)
    return set_quantity(conversation, variant, sum(held) + quantity)


def set_quantity(conversation: Conversation, variant: Variant, quantity: int) -> int:
    """Returns the quantity now in the cart. Zero removes the line."""
    current = Variant.objects.priced().filter(Among(F("pk"), [variant.pk])).select_related("product").first()
    quantity = max(0, min(quantity, current.available)) if current else 0
    if quantity:
        CartLine.objects.update_or_create(conversation=conversation, variant=variant, defaults={"quantity": quantity})
    else:
        CartLine.objects.filter(conversation=conversation, variant=variant).delete()
    return quantity


def empty_cart(conversation: Conversation) -> None:
    CartLine.objects.filter(conversation=conversation).delete()
