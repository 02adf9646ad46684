"""The pages of selling that the admin generates. The queue takes the place of its list of bills."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet, TextField
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminTextareaWidget

from sales.models import Bill, DiscountCode, Selling
from shop_assistant.console import audit
from shop_assistant.console.models import SavedReply
from shop_assistant.console.pages import ListingAdmin
from shop_assistant.console.selling import queue
from shop_assistant.console.selling.changes import save_selling
from shop_assistant.console.singleton import SingletonAdmin
from shop_assistant.console.stale_forms import KeepsNewerChanges


@admin.register(Bill)
class BillAdmin(ListingAdmin):
    row_page = "console:bill"

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return queue.queue(request)


@admin.register(Selling)
class SellingAdmin(SingletonAdmin):
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 3})}}
    fieldsets = (
        (_("Shipping"), {"fields": ["shipping_fee", "free_shipping_from", "sender"]}),
        (
            _("PromptPay or bank transfer"),
            {
                "fields": ["promptpay_id", "bank_account", "account_name", "payment_note", "hold_hours"],
                "description": _("A change to where money goes is logged, and all staff are alerted."),
            },
        ),
        (_("Cash on delivery"), {"fields": ["cod_fee", "cod_limit"]}),
    )

    def save_model(self, request: HttpRequest, obj: Selling, form: Any, change: bool) -> None:
        save_selling(obj, username=request.user.get_username())


@admin.register(DiscountCode)
class DiscountCodeAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    fields = ("code", "amount", "percent", "minimum", "starts_at", "ends_at", "max_uses")
    list_display = ("code", "amount", "percent", "minimum", "ends_at", "used")
    search_fields = ("code",)
    ordering = ("-pk",)
    empty_text = _("Add a code, and customers can type it in the chat or the order form.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[DiscountCode]:
        counted = ~Q(bills__status__in=[Bill.Status.DRAFT, Bill.Status.CANCELLED])
        return DiscountCode.objects.annotate(used=Count("bills", filter=counted)).order_by(*self.ordering)

    def save_model(self, request: HttpRequest, obj: DiscountCode, form: Any, change: bool) -> None:
        obj.save()
        audit.log(request, audit.Action.DISCOUNT_CODE, None, detail=obj.code)

    @admin.display(description=_("used"))
    def used(self, code: Any) -> str:
        return f"{code.used} / {code.max_uses}" if code.max_uses is not None else str(code.used)


@admin.register(SavedReply)
class SavedReplyAdmin(KeepsNewerChanges, ModelAdmin):  # type: ignore[misc]
    list_display = ("title", "text")
    search_fields = ("title", "text")
    empty_text = _("Save an answer that you often type, and pick it in the inbox.")
