from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin, TabularInline
from unfold.decorators import display

from catalog.models import Order, OrderLine
from shop_assistant.console.stale_forms import KeepsNewerChanges

# These decide who may see the order.
CONTACT_FIELDS = ("email", "phone", "customer")
COLOURS = {"pending": "warning", "paid": "info", "confirmed": "info", "shipped": "success", "delivered": "success"}


def _is_from_chat(order: Order | None) -> bool:
    """Such an order mirrors its bill, where its items and amounts are changed."""
    return hasattr(order, "bill")


class OrderLineInline(TabularInline):  # type: ignore[misc]
    model = OrderLine
    fields = ("title", "sku", "quantity", "price")
    hide_title = True
    extra = 0

    def has_change_permission(self, request: HttpRequest, obj: Order | None = None) -> bool:
        return not _is_from_chat(obj) and super().has_change_permission(request, obj)

    has_add_permission = has_delete_permission = has_change_permission


@admin.register(Order)
class OrderAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    inlines = (OrderLineInline,)
    list_display = ("number", "placed_at", "status_label", "amount", "email", "phone", "tracking_number")
    list_filter = ("status",)
    list_before_template = "console/catalog/import_link.html"
    search_fields = ("number", "email", "phone", "customer", "tracking_number")
    empty_text = _("Import your orders, or connect your platform, and customers can ask where theirs is.")
    ordering = ("-placed_at", "-pk")

    def get_fieldsets(self, request: HttpRequest, obj: Order | None = None) -> list[Any]:
        own = ["number", "status", ("tracking_number", "tracking_url"), "placed_at", ("total", "currency")]
        customer = ["bill_link"] if _is_from_chat(obj) else CONTACT_FIELDS
        return [(None, {"fields": own}), (_("Customer"), {"fields": customer})]

    def get_readonly_fields(self, request: HttpRequest, obj: Order | None = None) -> list[str]:
        if self.has_add_permission(request) and not _is_from_chat(obj):
            return []
        return ["bill_link", "number", "placed_at", "total", "currency", *CONTACT_FIELDS]

    def has_delete_permission(self, request: HttpRequest, obj: Order | None = None) -> bool:
        return not _is_from_chat(obj) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Order, form: Any, change: bool) -> None:
        obj.email, obj.changed = obj.email.lower(), True
        obj.save()

    @display(description=_("status"), ordering="status", label=COLOURS)  # type: ignore[untyped-decorator]
    def status_label(self, order: Order) -> tuple[str, str]:
        return order.status, order.get_status_display()

    @admin.display(description=_("total"), ordering="total")
    def amount(self, order: Order) -> str:
        return "" if order.total is None else order.money(order.total)

    @admin.display(description=_("bill"))
    def bill_link(self, order: Order) -> str:
        url = reverse("admin:orders_bill_change", args=[order.bill.pk])
        return format_html('<a class="text-link" href="{}">{}, {}</a>', url, order.bill.name, order.bill.phone)
