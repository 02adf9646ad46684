"""A shopper sends her cart to staff, with where to deliver it and how she will pay."""

import re
from typing import Any

from django import forms
from django.db import transaction
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from catalog.importers.values import plain_digits
from catalog.models import Shop
from language.text import clean
from memory.models import CartLine, Conversation
from sales.cart import empty_cart, read_cart
from shop_assistant.chat.handoff.alerts import alert_staff
from shop_assistant.chat.orders import attempts
from shop_assistant.chat.orders.models import OrderRequest, RequestedLine

REQUESTS_BY_SHOPPER = 5
REQUESTS_BY_ADDRESS = 30
USUAL_WAYS_OF_PAYING = (_("Bank transfer"), _("PromptPay"), _("Cash on delivery"))


class NotSent(Exception):
    """Its message is for the shopper."""


def ways_of_paying(shop: Shop) -> list[str]:
    ways = [line.strip()[:200] for line in shop.ways_of_paying.splitlines() if line.strip()]
    return ways or [str(way) for way in USUAL_WAYS_OF_PAYING]


class OrderRequestForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200, widget=forms.TextInput({"autocomplete": "name"}))
    phone = forms.CharField(label=_("Phone"), max_length=32, widget=forms.TelInput({"autocomplete": "tel"}))
    address = forms.CharField(
        label=_("Delivery address"),
        max_length=1000,
        widget=forms.Textarea({"autocomplete": "street-address", "rows": 3}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ways = [(way, way) for way in ways_of_paying(Shop.current())]
        self.fields["payment"] = forms.ChoiceField(label=_("Way of paying"), choices=ways)

    def clean_phone(self) -> str:
        phone = plain_digits(self.cleaned_data["phone"])
        if not re.fullmatch(r"\+?[ ().-]*(?:[0-9][ ().-]*){8,15}", phone):
            raise forms.ValidationError(_("Enter a phone number, such as 081 234 5678."))
        return phone[:32]


@transaction.atomic
def submit_order_request(conversation: Conversation, form: OrderRequestForm, *, address: str = "") -> OrderRequest:
    """Takes a valid form and empties the cart, so that sending it twice makes one request. Raises `NotSent`."""
    conversation.shopper.lock()
    if not (lines := read_cart(conversation).lines):
        raise NotSent(gettext("There is nothing in your cart to order."))
    _count_request(conversation, address)
    details = {name: clean(value) for name, value in form.cleaned_data.items()}
    request = OrderRequest.objects.create(shopper=conversation.shopper, conversation=conversation, **details)
    RequestedLine.objects.bulk_create(_snapshot(request, line) for line in lines)
    empty_cart(conversation)
    subject = format_lazy(_("New order request {number}"), number=request.number)
    alert_staff(subject, reverse("admin:orders_orderrequest_change", args=[request.pk]))
    return request


def acknowledgement(request: OrderRequest) -> str:
    sentence = gettext("Thank you. Your order request %(number)s for %(total)s is with our staff, who will confirm it.")
    return sentence % {"number": request.number, "total": Shop.current().money(request.total)}


def _count_request(conversation: Conversation, address: str) -> None:
    limits = {f"request shopper {conversation.shopper_id}": REQUESTS_BY_SHOPPER}
    if address:
        limits[f"request address {address}"] = REQUESTS_BY_ADDRESS
    try:
        attempts.check(limits)
    except attempts.TooManyAttempts:
        raise NotSent(gettext("That is a lot of orders at once. Please try again in an hour.")) from None
    attempts.record(limits)


def _snapshot(request: OrderRequest, line: CartLine) -> RequestedLine:
    variant = line.variant
    return RequestedLine(
        request=request,
        variant=variant,
        title=" - ".join(filter(None, [variant.product.title, str(variant)]))[:500],
        sku=variant.sku,
        quantity=line.quantity,
        price=variant.current_price,
    )
