from typing import Any
from zoneinfo import available_timezones

from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies
from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from unfold.admin import TabularInline
from unfold.widgets import INPUT_CLASSES, UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget

from catalog.models import OpeningHours, Shop
from shop_assistant.console.singleton import SingletonAdmin

WEEK = range(7)


def currencies() -> list[tuple[str, str]]:
    today, territories = timezone.now().date(), get_global("territory_currencies")
    codes = sorted({code for territory in territories for code in get_territory_currencies(territory, today)})
    return [(code, f"{code} · {get_currency_name(code, locale=get_language()[:2])}") for code in codes]


def time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


class ShopForm(forms.ModelForm[Shop]):
    currency = forms.ChoiceField(
        label=_("Currency"),
        choices=currencies,
        widget=UnfoldAdminSelectWidget,
        help_text=_("The currency that your prices are in. Changing it does not convert them."),
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones, widget=UnfoldAdminSelectWidget)
    storefront_url = forms.URLField(
        label=_("Storefront address"),
        required=False,
        max_length=200,
        assume_scheme="https",
        widget=UnfoldAdminTextInputWidget({"placeholder": "https://shop.example.com"}),
        help_text=_("Product and checkout links lead here. With no website, customers order in the chat."),
    )

    def clean_added_tax(self) -> Any:
        return self.cleaned_data["added_tax"] or 0


class OpeningHoursForm(forms.ModelForm[OpeningHours]):
    class Meta:
        widgets = dict.fromkeys(
            ("opens", "closes"), forms.TimeInput({"type": "time", "class": " ".join(INPUT_CLASSES)}, "%H:%M")
        )


class OpeningHoursInline(TabularInline):  # type: ignore[misc]
    model = OpeningHours
    fields = ("weekday", "opens", "closes")
    verbose_name_plural = _("opening hours (with none, staff count as always available)")
    verbose_name = _("row")
    form = OpeningHoursForm
    hide_title = True

    def get_extra(self, request: HttpRequest, obj: Shop | None = None, **kwargs: Any) -> int:
        return 0 if obj and obj.opening_hours.exists() else len(WEEK)


@admin.register(Shop)
class ShopAdmin(SingletonAdmin):
    form = ShopForm
    fieldsets = (
        (None, {"fields": ("name", "currency", "time_zone", "storefront_url", "platform")}),
        ("WooCommerce", {"fields": ("added_tax", "has_checkout_links"), "classes": ("collapse",)}),
    )
    inlines = (OpeningHoursInline,)

    def get_formset_kwargs(self, request: HttpRequest, obj: Shop, inline: Any, prefix: str) -> dict[str, Any]:
        """A shop with no hours is offered the whole week. A day that is left empty is not saved."""
        week = [] if obj.opening_hours.exists() else [{"weekday": day} for day in WEEK]
        return {**super().get_formset_kwargs(request, obj, inline, prefix), "initial": week}
