from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

from babel.numbers import format_currency
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.dates import WEEKDAYS
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from infrastructure.sql import fetch_one, select_from
from infrastructure.turn_cache import once_a_turn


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
    # WooCommerce's webhooks keep these two up to date. Its export tells neither.
    added_tax = models.DecimalField(
        _("tax that WooCommerce adds (%)"),
        max_digits=4,
        decimal_places=2,
        default=Decimal(0),
        blank=True,
        validators=[MinValueValidator(0)],
        help_text=_("Only if prices are entered there without tax and shown with it. It is added when you import."),
    )
    has_checkout_links = models.BooleanField(
        _("WooCommerce is version 10 or newer"),
        default=False,
        help_text=_("Then a whole cart is one link. Older versions need a link for each item."),
    )

    class Meta:
        verbose_name = _("shop details")
        verbose_name_plural = _("shop details")
        constraints = (models.CheckConstraint(condition=models.Q(id=1), name="one_shop"),)

    def __str__(self) -> str:
        return self.name

    @staticmethod
    @once_a_turn
    def current() -> "Shop":
        return fetch_one(Shop, _THE_SHOP) or Shop.objects.get_or_create(id=1)[0]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def money(self, amount: Decimal) -> str:
        pattern = "¤#,##0" if amount == amount.to_integral_value() else "¤#,##0.00"
        locale = "th_TH" if get_language() == "th" else "en"
        return format_currency(amount, self.currency, pattern, locale=locale, currency_digits=False).replace("THB", "฿")

    def price_range(self, amounts: Iterable[Decimal]) -> str:
        prices = sorted(filter(None, amounts))
        return " – ".join(map(self.money, sorted({*prices[:1], *prices[-1:]})))

    def next_opening(self, at: datetime) -> datetime:
        """In the shop's time zone. It is `at` itself while the shop is open, or if it has set no hours."""
        at = at.astimezone(self.zone)
        return min((max(opens, at) for opens, closes in self._openings_around(at) if closes > at), default=at)

    def _openings_around(self, at: datetime) -> Iterator[tuple[datetime, datetime]]:
        for hours in self.opening_hours.all():
            latest = at.date() - timedelta(days=(at.weekday() - hours.weekday) % 7)
            for day in (latest, latest + timedelta(weeks=1)):
                closing_day = day + timedelta(days=hours.closes <= hours.opens)
                yield (
                    datetime.combine(day, hours.opens, self.zone),
                    datetime.combine(closing_day, hours.closes, self.zone),
                )


_THE_SHOP = select_from(Shop)


class OpeningHours(models.Model):
    """When staff answer. Hours that close no later than they open run past midnight."""

    shop = models.ForeignKey(Shop, models.CASCADE, related_name="opening_hours")
    weekday = models.PositiveSmallIntegerField(_("day"), choices=WEEKDAYS)
    opens = models.TimeField(_("opens"))
    closes = models.TimeField(_("closes"))

    class Meta:
        verbose_name = _("opening hours")
        verbose_name_plural = _("opening hours")
        ordering = ("weekday", "opens")

    def __str__(self) -> str:
        return f"{self.get_weekday_display()} {self.opens:%H:%M}-{self.closes:%H:%M}"
