from django.contrib import admin
from django.http import HttpRequest
from unfold.admin import ModelAdmin

from sales.models import Bill


@admin.register(Bill)
class BillAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ("number", "agreed_at", "status", "name", "phone", "total", "currency")
    fields = readonly_fields = (*list_display, "address", "postcode", "payment")
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
