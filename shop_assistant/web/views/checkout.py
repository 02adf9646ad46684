"""The bill with its delivery form, for shoppers who would rather fill in boxes than write a message."""

from base64 import b64encode
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_GET, require_http_methods

from language.text import clean
from memory.models import Conversation
from sales import steps
from sales.addresses import last_address
from sales.cart import read_cart
from sales.delivery import usable_details
from sales.discounts import find_code
from sales.drafts import open_draft, totals_for, ways_to_pay
from sales.errors import BillChanged, SaleError
from sales.models import Bill, DiscountCode
from sales.paying import promptpay_text
from sales.promptpay import qr_picture
from shop_assistant.chat.bills import notices, wording
from shop_assistant.chat.bills.warnings import cart_warnings
from shop_assistant.chat.limits import Refused
from shop_assistant.client_address import client_address
from shop_assistant.web.forms import BillChoiceForm
from shop_assistant.web.views.base import active_conversation, known_shopper, render_page, shopper_view


class DeliveryForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200, widget=forms.TextInput({"autocomplete": "name"}))
    phone = forms.CharField(label=_("Phone"), max_length=32, widget=forms.TelInput({"autocomplete": "tel"}))
    address = forms.CharField(
        label=_("Address, with the postcode"),
        max_length=1000,
        widget=forms.Textarea({"autocomplete": "street-address", "rows": 3}),
    )
    payment = forms.ChoiceField(label=_("Way of paying"), choices=Bill.Payment, widget=forms.RadioSelect)
    code = forms.CharField(label=_("Discount code"), max_length=40, required=False)
    tax_invoice = forms.CharField(
        label=_("For a tax invoice: name, address and tax ID"),
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, bill: Bill, data: Any, initial: dict[str, object]) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.bill = bill

    def clean_code(self) -> DiscountCode | None:
        assert self.bill.shopper is not None
        try:
            return find_code(self.cleaned_data["code"], self.bill.shopper) if self.cleaned_data["code"] else None
        except SaleError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        typed = self.cleaned_data
        usable = usable_details(**{name: typed.get(name, "") for name in ("name", "phone", "address")})
        missing = Bill(currency=self.bill.currency, **usable).missing
        if "phone" in missing and "phone" in typed:
            self.add_error("phone", _("Enter a phone number, such as 081 234 5678."))
        if {"address", "postcode"} & set(missing) and "address" in typed:
            self.add_error("address", _("Enter the full address, with its postcode."))
        invoice = clean(typed.get("tax_invoice", ""))
        typed.update(usable, tax_invoice=invoice, wants_tax_invoice=bool(invoice))

    def show(self, bill: Bill) -> None:
        """Names this version of the bill, and the total for each way of paying it."""
        ways = [(way, f"{way.label}: {bill.money(totals_for(bill, way).total)}") for way in ways_to_pay(bill)]
        self.fields["payment"].widget.choices = ways
        self.data = {**{name: self.data.get(name) for name in self.fields}, "version": bill.version}
        self.initial["version"] = bill.version


@shopper_view
@require_http_methods(["GET", "POST"])
def order(request: HttpRequest) -> HttpResponse:
    if known_shopper(request) is None:
        raise Refused(gettext("Your cart is empty. Tell me what you are looking for."), 409)
    return order_form(request, active_conversation(request))


@shopper_view
@require_GET
def promptpay(request: HttpRequest) -> JsonResponse:
    """Inside JSON, because the widget has no cookie that an <img> could send."""
    shopper, number = known_shopper(request), BillChoiceForm(request.GET).checked()["number"]
    bill = shopper.bills.filter(number=number).first() if shopper else None
    if bill is None or (text := promptpay_text(bill)) is None:
        raise Refused(gettext("That bill is no longer here."), 404)
    return JsonResponse({"picture": f"data:image/png;base64,{b64encode(qr_picture(text)).decode()}"})


def order_form(request: HttpRequest, conversation: Conversation, *, private_key: bool = False) -> HttpResponse:
    cart = read_cart(conversation.shopper)
    if not cart.lines:
        raise Refused(gettext("Your cart is empty. Tell me what you are looking for."), 409)
    bill = open_draft(conversation)
    form = DeliveryForm(bill, request.POST or None, initial=_known_details(bill, conversation))
    if form.is_valid():
        try:
            _place(bill, conversation, form.cleaned_data, client_address(request))
        except SaleError as error:
            form.add_error(None, str(error))
            bill = open_draft(conversation)
        else:
            news = wording.news(bill)
            return render_page(request, "web/ordered.html", gettext("Order placed"), news=news, private_key=private_key)
    form.show(bill)
    context = {
        "form": form,
        "lines": wording.items(bill) + wording.amounts(bill),
        "total": bill.money(bill.total),
        "warnings": cart_warnings(cart, conversation.shopper, conversation) + wording.stock_news(cart),
        "hint": wording.ways_to_save(bill),
        "private_key": private_key,
    }
    return render_page(request, "web/order.html", gettext("Your order"), **context)


def _known_details(bill: Bill, conversation: Conversation) -> dict[str, object]:
    known = bill if bill.address else last_address(conversation) or bill
    invoice = bill.tax_invoice or (f"{bill.name} {bill.full_address}".strip() if bill.wants_tax_invoice else "")
    recipient = {"name": known.name, "phone": known.phone, "address": known.full_address}
    return {**recipient, "payment": bill.payment, "code": bill.code, "tax_invoice": invoice}


def _place(bill: Bill, conversation: Conversation, typed: dict[str, Any], address: str) -> None:
    details = {name: value for name, value in typed.items() if name != "version"}
    shown = totals_for(bill, typed["payment"]).total
    lines = list(bill.lines.values_list("pk"))
    changed = open_draft(conversation, **details)
    if typed["version"] != bill.version or list(changed.lines.values_list("pk")) != lines:
        raise BillChanged(gettext("The bill has changed since you saw it, so nothing has been ordered yet."))
    if (changed.total, changed.payment) != (shown, typed["payment"]):
        raise BillChanged(gettext("Your total has changed. Please check it, and place the order."))
    bill.refresh_from_db()
    with transaction.atomic():
        steps.agree(bill, version=changed.version, client_address=address)
        notices.tell_shopper(bill)
        notices.alert_of_order(bill)
