from datetime import timedelta
from decimal import Decimal
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.models import Order, Shop, Variant
from catalog.models.orders import Line
from memory.models import Conversation, Shopper, Turn
from sales.models.addresses import Recipient
from sales.models.selling import DiscountCode, money_field

# Few shops mark a parcel as delivered. After this long it has arrived, or come back.
LONGEST_DELIVERY = timedelta(days=30)


class BillQuerySet(models.QuerySet["Bill"]):
    def placed(self) -> Self:
        return self.exclude(status=Bill.Status.DRAFT)

    def open(self) -> Self:
        """Orders that the shop still has to be paid for, or to get to the customer."""
        on_its_way = Q(status=Bill.Status.SHIPPED, shipped_at__gt=timezone.now() - LONGEST_DELIVERY)
        return self.filter(Q(status__in=Bill.NOT_SHIPPED) | on_its_way)

    def forget_customer(self) -> None:
        """Keep the record of each sale without whom it was to. An open order keeps its address until it is over."""
        self.filter(status=Bill.Status.DRAFT).delete()
        personal = dict.fromkeys([*Recipient.FIELDS, "tax_invoice", "note", "tracking_number", "tracking_url"], "")
        self.exclude(pk__in=self.open()).exclude(**personal).update(**personal)


class Bill(Recipient):
    """A sale in the chat. A draft follows the cart. Once the shopper agrees, its lines and amounts are fixed."""

    class Status(models.TextChoices):
        DRAFT = "draft", _("not yet agreed")
        AWAITING_PAYMENT = "awaiting_payment", _("awaiting payment")
        PAYMENT_CLAIMED = "payment_claimed", _("payment being checked")
        CONFIRMED = "confirmed", _("confirmed")
        PAID = "paid", _("paid, being prepared")
        SHIPPED = "shipped", _("shipped")
        DELIVERED = "delivered", _("delivered")
        CANCELLED = "cancelled", _("cancelled")

    class Payment(models.TextChoices):
        TRANSFER = "transfer", _("PromptPay or bank transfer")
        COD = "cod", _("Cash on delivery")
        ARRANGED = "arranged", _("Arranged with staff")

    class CancelledBy(models.TextChoices):
        SHOPPER = "shopper", _("the customer")
        STAFF = "staff", _("staff")
        EXPIRY = "expiry", _("not paid in time")

    NUMBER_PREFIX = "CHAT-"
    UNPAID = (Status.AWAITING_PAYMENT, Status.PAYMENT_CLAIMED)
    TO_SHIP = (Status.CONFIRMED, Status.PAID)
    NOT_SHIPPED = (*UNPAID, *TO_SHIP)

    # The shop's own record, so it stays when the shopper is erased. See `forget_customer`.
    shopper = models.ForeignKey(Shopper, models.SET_NULL, null=True, related_name="bills")
    conversation = models.ForeignKey(Conversation, models.SET_NULL, null=True, related_name="bills")
    order = models.OneToOneField(Order, models.SET_NULL, null=True, blank=True, related_name="bill")
    number = models.CharField(_("number"), max_length=64, blank=True, db_index=True)
    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.DRAFT, db_index=True)
    # Rises with every change, so that nobody agrees to, or edits, a bill other than the one on their screen.
    version = models.PositiveIntegerField(default=0)
    payment = models.CharField(_("way of paying"), max_length=10, choices=Payment, default=Payment.TRANSFER)
    wants_tax_invoice = models.BooleanField(_("wants a tax invoice"), default=False)
    tax_invoice = models.TextField(_("tax invoice details"), max_length=1000, blank=True)
    note = models.TextField(_("note"), max_length=1000, blank=True)

    code = models.ForeignKey(DiscountCode, models.SET_NULL, null=True, blank=True, related_name="bills")
    staff_discount = money_field(_("discount by staff"), default=Decimal(0))
    staff_shipping = money_field(_("shipping set by staff"), null=True, blank=True)
    currency = models.CharField(_("currency"), max_length=3, blank=True)
    subtotal = money_field(_("subtotal"), default=Decimal(0))
    discount = money_field(_("discount"), default=Decimal(0))
    shipping = money_field(_("shipping"), default=Decimal(0))
    fee = money_field(_("fee for cash on delivery"), default=Decimal(0))
    total = money_field(_("total"), default=Decimal(0))

    holds_stock = models.BooleanField(default=False)
    used_memory = models.BooleanField(default=False)
    tracking_number = models.CharField(_("tracking number"), max_length=100, blank=True)
    tracking_url = models.URLField(_("tracking link"), max_length=1000, blank=True)
    cancelled_by = models.CharField(_("cancelled by"), max_length=10, choices=CancelledBy, blank=True)
    created_at = models.DateTimeField(_("opened"), default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    agreed_at = models.DateTimeField(_("ordered"), null=True, blank=True, db_index=True)
    pay_by = models.DateTimeField(_("pay by"), null=True, blank=True)
    paid_at = models.DateTimeField(_("paid"), null=True, blank=True)
    packed_at = models.DateTimeField(_("packed"), null=True, blank=True)
    shipped_at = models.DateTimeField(_("shipped"), null=True, blank=True)

    objects = BillQuerySet.as_manager()

    class Meta:
        verbose_name = _("bill")
        verbose_name_plural = _("bills")

    def __str__(self) -> str:
        return self.number

    def money(self, amount: Decimal) -> str:
        """In the currency of the sale, whatever the shop's is today."""
        return Shop(currency=self.currency).money(amount)

    def save_change(self) -> None:
        self.version, self.changed_at = self.version + 1, timezone.now()
        self.save()

    @property
    def missing(self) -> list[str]:
        """The delivery details still needed. Not every country has postcodes."""
        optional = () if self.currency == "THB" else ("postcode",)
        return [name for name, value in self.recipient.items() if not value and name not in optional]

    @property
    def shopper_may_change(self) -> bool:
        return self.status in (self.Status.AWAITING_PAYMENT, self.Status.CONFIRMED) and not self.packed_at


class BillLine(Line):
    """At the price that the shopper was shown."""

    bill = models.ForeignKey(Bill, models.CASCADE, related_name="lines")
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, related_name="+")
    price = models.DecimalField(_("price"), max_digits=12, decimal_places=2)

    @property
    def amount(self) -> Decimal:
        return self.price * self.quantity


class Slip(models.Model):
    """A picture sent as proof of payment. The picture itself belongs to the turn, and is erased with it."""

    bill = models.ForeignKey(Bill, models.CASCADE, related_name="slips")
    turn = models.OneToOneField(Turn, models.SET_NULL, null=True, related_name="slip")
    # A hash of the slip's own QR code, or else of the picture. It shows a slip that is used twice.
    fingerprint = models.CharField(max_length=64, db_index=True)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"slip for bill {self.bill_id}"
