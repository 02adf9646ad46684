from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet, Value
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.decorators import display
from unfold.widgets import UnfoldAdminTextareaWidget

from catalog.models import Shop
from infrastructure.locks import Busy
from shop_assistant.chat.orders import decisions
from shop_assistant.chat.orders.models import OrderRequest

DECISIONS = {"confirm": decisions.confirm, "decline": decisions.decline}


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(choices=[(name, name) for name in DECISIONS])
    note = forms.CharField(
        label=_("Message to the customer"),
        help_text=_("Optional: how to pay, the delivery charge, or why you cannot take the order."),
        required=False,
        max_length=2000,
        widget=UnfoldAdminTextareaWidget({"rows": 3}),
    )


@admin.register(OrderRequest)
class OrderRequestAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ("reference", "created_at", "state_label", "name", "phone", "payment", "amount")
    list_filter = ("state",)
    search_fields = ("name", "phone", "order__number")
    ordering = ("-pk",)
    actions = None
    empty_text = _("When a product has no page to buy it on, customers order it in the chat, and you confirm here.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[OrderRequest]:
        priced = OrderRequest.objects.annotate(currency=Value(Shop.current().currency))
        return priced.prefetch_related("lines").order_by(*self.ordering)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (self.has_change_permission if request.method == "POST" else self.has_view_permission)(request):
            raise PermissionDenied
        wanted = get_object_or_404(OrderRequest, pk=object_id if object_id.isdecimal() else 0)
        form = DecisionForm(request.POST or None)
        if form.is_valid():
            try:
                self._decide(request, wanted, **form.cleaned_data)
                return redirect(request.path)
            except Busy as busy:
                messages.warning(request, str(busy))
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": wanted.number,
            "original": wanted,
            "lines": wanted.lines.select_related("variant__product"),
            "total": Shop.current().money(wanted.total),
            "form": form if wanted.state == OrderRequest.State.NEW and self.has_change_permission(request) else None,
        }
        return TemplateResponse(request, "console/catalog/order_request.html", context)

    def _decide(self, request: HttpRequest, wanted: OrderRequest, *, decision: str, note: str) -> None:
        if DECISIONS[decision](wanted, note=note):
            self.log_change(request, wanted, decision)
            messages.success(request, gettext("Saved. The customer can see your answer in the chat."))
        else:
            messages.warning(request, gettext("Someone has already answered this request."))

    @admin.display(description=_("number"), ordering="pk")
    def reference(self, wanted: OrderRequest) -> str:
        return wanted.number

    @display(description=_("status"), ordering="state", label={"new": "warning", "confirmed": "success"})  # type: ignore[untyped-decorator]
    def state_label(self, wanted: OrderRequest) -> tuple[str, str]:
        return wanted.state, wanted.get_state_display()

    @admin.display(description=_("total"))
    def amount(self, wanted: Any) -> str:
        return f"{wanted.total:,} {wanted.currency}"
