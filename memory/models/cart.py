from django.db import models

from catalog.models import Variant
from memory.models.conversations import Conversation


class CartLine(models.Model):
    """Holds no price: price and stock are read afresh each time."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="cart_lines")
    variant = models.ForeignKey(Variant, models.CASCADE, related_name="+")
    quantity = models.PositiveIntegerField()

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["conversation", "variant"], name="one_line_per_variant"),)

    def __str__(self) -> str:
        return f"{self.quantity} × variant {self.variant_id}"
