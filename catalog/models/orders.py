from decimal import Decimal

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Value
from django.db.models.functions import Replace, Upper
from django.utils.translation import gettext_lazy as _

from catalog.models.products import Variant
from catalog.models.shop import Shop


class Order(models.Model):
    PERSONAL_FIELDS = ("customer", "email", "phone", "tracking_number", "tracking_url")

    class Status(models.TextChoices):
        PENDING = "pending", _("awaiting payment")
        PAID = "paid", _("paid, being prepared")
        CONFIRMED = "confirmed", _("confirmed")
        SHIPPED = "shipped", _("shipped")
        DELIVERED = "delivered", _("delivered")
        CANCELLED = "cancelled", _("cancelled")
        REFUNDED = "refunded", _("refunded")

    number = models.CharField(_("number"), max_length=64)
    key = models.GeneratedField(
        expression=Upper(Replace("number", Value("#"), Value(""))),
        output_field=models.CharField(max_length=64),
        db_persist=True,
        unique=True,
    )
    customer = models.CharField(_("the shop's id for the customer"), max_length=255, blank=True, db_index=True)
    email = models.EmailField(_("email"), blank=True, db_index=True)
    phone = models.CharField(_("phone"), max_length=32, blank=True)
    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.PENDING)
    total = models.DecimalField(_("total"), max_digits=12, decimal_places=2, null=True, blank=True)
    currency = models.CharField(_("currency"), max_length=3, blank=True)
    tracking_number = models.CharField(_("tracking number"), max_length=100, blank=True)
    tracking_url = models.URLField(_("tracking link"), max_length=1000, blank=True)
    placed_at = models.DateTimeField(_("placed"), db_index=True)
    # The customer was erased, so an import must not bring their details back.
    is_anonymous = models.BooleanField(default=False, editable=False)
    # Set by every change, and cleared once memory has read the order.
    changed = models.BooleanField(default=True, editable=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        indexes = (models.Index(fields=["id"], condition=models.Q(changed=True), name="changed_orders"),)

    def __str__(self) -> str:
        return self.number

    def clean(self) -> None:
        if Order.objects.filter(key=self.key_of(self.number)).exclude(pk=self.pk).exists():
            raise ValidationError({"number": _("There is already an order with this number.")})

    def money(self, amount: Decimal) -> str:
        return Shop(currency=self.currency).money(amount) if self.currency else f"{amount:,}"

    @staticmethod
    def key_of(number: str) -> str:
        """People and platforms write "#so-1001" and "SO-1001" for the same order."""
        return number.replace("#", "").strip().upper()


class Line(models.Model):
    """A snapshot of what was bought, which stays when the product is deleted."""

    title = models.CharField(_("title"), max_length=500)
    sku = models.CharField(_("SKU"), max_length=255, blank=True)
    quantity = models.PositiveIntegerField(_("quantity"))

    class Meta:
        abstract = True
        verbose_name = _("item")
        verbose_name_plural = _("items")
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.quantity} × {self.title}"


class OrderLine(Line):
    order = models.ForeignKey(Order, models.CASCADE, related_name="lines")
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, blank=True, related_name="+")
    price = models.DecimalField(_("price"), max_digits=12, decimal_places=2, null=True, blank=True)
