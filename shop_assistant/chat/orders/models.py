from decimal import Decimal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.models import Order, Variant
from memory.models import Conversation, Shopper


class OrderRequest(models.Model):
    """A cart sent to staff, in a shop that has no checkout of its own."""

    class State(models.TextChoices):
        NEW = "new", _("waiting for staff")
        CONFIRMED = "confirmed", _("confirmed")
        DECLINED = "declined", _("declined")

    shopper = models.ForeignKey(Shopper, models.CASCADE, related_name="order_requests")
    conversation = models.ForeignKey(Conversation, models.SET_NULL, null=True, related_name="order_requests")
    name = models.CharField(_("name"), max_length=200)
    phone = models.CharField(_("phone"), max_length=32)
    address = models.TextField(_("delivery address"), max_length=1000)
    payment = models.CharField(_("way of paying"), max_length=200)
    state = models.CharField(_("status"), max_length=10, choices=State, default=State.NEW, db_index=True)
    # The order holds no contact details of its own, so erasing the shopper leaves none behind.
    order = models.OneToOneField(Order, models.SET_NULL, null=True, blank=True, related_name="request")
    created_at = models.DateTimeField(_("received"), default=timezone.now)

    class Meta:
        verbose_name = _("order request")
        verbose_name_plural = _("order requests")

    def __str__(self) -> str:
        return self.number

    @property
    def number(self) -> str:
        return f"CHAT-{1000 + self.pk}"

    @property
    def total(self) -> Decimal:
        return sum((line.price * line.quantity for line in self.lines.all()), Decimal(0))


class RequestedLine(models.Model):
    """At the price that the shopper was shown."""

    request = models.ForeignKey(OrderRequest, models.CASCADE, related_name="lines")
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(_("title"), max_length=500)
    sku = models.CharField(_("SKU"), max_length=255, blank=True)
    quantity = models.PositiveIntegerField(_("quantity"))
    price = models.DecimalField(_("price"), max_digits=12, decimal_places=2)

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.quantity} × {self.title}"

    @property
    def is_short(self) -> bool:
        return self.variant is None or self.variant.available < self.quantity


class Attempt(models.Model):
    """One use of a limited action in the last hour. The key is a keyed hash, which names nobody."""

    key = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
