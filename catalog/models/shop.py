from decimal import Decimal
from zoneinfo import ZoneInfo

from babel.numbers import format_currency
from django.db import models
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _


class Shop(models.Model):
    """The one shop that this installation serves."""

    class Platform(models.TextChoices):
        NONE = "", _("None or other")
        SHOPIFY = "shopify", "Shopify"
        WOOCOMMERCE = "woocommerce", "WooCommerce"

    name = models.CharField(_("name"), max_length=100, blank=True)
    currency = models.CharField(_("currency"), max_length=3, default="THB")
    time_zone = models.CharField(_("time zone"), max_length=60, default="Asia/Bangkok")
    storefront_url = models.URLField(_("storefront address"), blank=True)
    platform = models.CharField(_("platform"), max_length=20, choices=Platform, blank=True)

    class Meta:
        verbose_name = _("shop details")
        verbose_name_plural = _("shop details")
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_shop"),)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> "Shop":
        return cls.objects.get_or_create(id=1)[0]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def money(self, amount: Decimal) -> str:
        pattern = "¤#,##0" if amount == amount.to_integral_value() else "¤#,##0.00"
        locale = "th_TH" if get_language() == "th" else "en"
        return format_currency(amount, self.currency, pattern, locale=locale, currency_digits=False).replace("THB", "฿")
