from django.db import models

from catalog.models import Order
from memory.models.shoppers import Shopper


class NotedOrder(models.Model):
    """An order that has been turned into facts, so that a forgotten purchase does not come back."""

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="noted_orders", db_index=False)
    order = models.ForeignKey(Order, models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["shopper", "order"], name="one_note_per_order"),)

    def __str__(self) -> str:
        return f"order {self.order_id}"
