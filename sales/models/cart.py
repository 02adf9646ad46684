from django.db import models

from catalog.models import Variant
from memory.models import Shopper


class CartLine(models.Model):
    """Holds no price: price and stock are read again each time."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="cart_lines", db_index=False)
    variant = models.ForeignKey(Variant, models.CASCADE, related_name="+")
    quantity = models.PositiveIntegerField()

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["shopper", "variant"], name="one_cart_line_per_variant"),)

    def __str__(self) -> str:
        return f"{self.quantity} × variant {self.variant_id}"

    @property
    def title(self) -> str:
        return " - ".join(filter(None, [self.variant.product.title, str(self.variant)]))[:500]
