"""What an admin sets: shipping, ways of paying and discount codes."""

import re
from decimal import Decimal
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Upper
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.models import Product
from infrastructure.singleton import Singleton
from infrastructure.turn_cache import once_a_turn
from sales.promptpay import validate_promptpay_id

# No bank accepts it: its check digit is wrong.
SAMPLE_PROMPTPAY_ID = "0000000000000"


def money_field(label: StrOrPromise, **options: Any) -> "models.DecimalField[Any, Any]":
    return models.DecimalField(label, max_digits=12, decimal_places=2, validators=[MinValueValidator(0)], **options)


class Selling(Singleton):
    """How a sale in the chat is billed."""

    shipping_fee = money_field(_("shipping fee"), default=Decimal(0))
    free_shipping_from = money_field(
        _("free shipping from"), null=True, blank=True, help_text=_("After any discount. Leave empty for never.")
    )
    sender = models.TextField(
        _("sender"), max_length=500, blank=True, help_text=_("The name, address and phone printed on packing slips.")
    )
    cod_fee = money_field(
        _("fee for cash on delivery"),
        null=True,
        blank=True,
        help_text=_("0 for no fee. Leave empty if you do not take cash on delivery."),
    )
    cod_limit = money_field(
        _("highest total for cash on delivery"), null=True, blank=True, help_text=_("Leave empty for no limit.")
    )
    promptpay_id = models.CharField(
        _("PromptPay ID"),
        max_length=24,
        blank=True,
        validators=[validate_promptpay_id],
        help_text=_("A mobile number, or a 13-digit tax or citizen ID."),
    )
    bank_account = models.CharField(
        _("bank account"), max_length=200, blank=True, help_text=_("The bank and the account number.")
    )
    account_name = models.CharField(
        _("account name"), max_length=200, blank=True, help_text=_("As customers will see it in their bank's app.")
    )
    payment_note = models.TextField(
        _("note about paying"), blank=True, help_text=_("Shown to the customer with the payment details.")
    )
    hold_hours = models.PositiveSmallIntegerField(
        _("hours to pay"),
        default=24,
        validators=[MinValueValidator(1), MaxValueValidator(720)],
        help_text=_("Stock is held this long. After that, an unpaid order is cancelled."),
    )

    class Meta:
        verbose_name = _("shipping and payment")
        verbose_name_plural = _("shipping and payment")
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_selling"),)

    @classmethod
    @once_a_turn
    def current(cls) -> Self:
        return super().current()

    @staticmethod
    @once_a_turn
    def in_force() -> "Selling":
        """The stored settings, or those of the sample articles while the shop sells nothing but samples."""
        stored = Selling.current()
        if stored.is_set_up or stored.shipping_fee or Product.objects.filter(is_sample=False).exists():
            return stored
        fees = {"shipping_fee": 45, "free_shipping_from": 1000, "cod_fee": 25, "cod_limit": 3000}
        return Selling(promptpay_id=SAMPLE_PROMPTPAY_ID, **{name: Decimal(amount) for name, amount in fees.items()})

    @property
    def takes_transfers(self) -> bool:
        return bool(self.promptpay_id or self.bank_account)

    @property
    def is_set_up(self) -> bool:
        """Until it is, staff tell each customer how to pay."""
        return self.takes_transfers or self.cod_fee is not None


class DiscountCode(models.Model):
    code = models.CharField(_("code"), max_length=40)
    amount = money_field(_("amount off"), null=True, blank=True)
    percent = models.PositiveSmallIntegerField(
        _("percent off"), null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(100)]
    )
    minimum = money_field(_("minimum purchase"), default=Decimal(0))
    starts_at = models.DateTimeField(_("starts"), null=True, blank=True)
    ends_at = models.DateTimeField(_("ends"), null=True, blank=True)
    max_uses = models.PositiveIntegerField(
        _("number of uses"), null=True, blank=True, help_text=_("Leave empty for no limit.")
    )

    class Meta:
        verbose_name = _("discount code")
        verbose_name_plural = _("discount codes")
        constraints = (
            models.UniqueConstraint(
                Upper("code"), name="one_discount_per_code", violation_error_message=_("This code already exists.")
            ),
            models.CheckConstraint(
                condition=models.Q(amount=None) ^ models.Q(percent=None),
                name="amount_or_percent",
                violation_error_message=_("Give either an amount or a percentage."),
            ),
        )

    def __str__(self) -> str:
        return self.code

    def clean(self) -> None:
        if re.search(r"\s", self.code):
            raise ValidationError({"code": _("A code has no spaces.")})
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            raise ValidationError({"ends_at": _("The end must come after the start.")})

    @property
    def uses(self) -> int:
        """A cancelled order gives its use back."""
        return self.bills.exclude(status__in=["draft", "cancelled"]).count()
