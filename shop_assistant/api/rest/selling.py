"""How sales in the chat are billed, and the steps of each bill."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from sales import steps
from sales.editing import edit
from sales.models import Bill, Selling
from sales.paying import promptpay_text
from sales.promptpay import qr_picture
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import BillSerializer
from shop_assistant.api.rest.endpoint import Endpoint, Shape
from shop_assistant.api.rest.fields import Money, OptionalText
from shop_assistant.api.rest.orders import OrderEndpoint
from shop_assistant.chat.bills import notices
from shop_assistant.chat.bills.payloads import bill_json
from shop_assistant.console.selling.changes import save_selling

PLAIN_STEPS: dict[str, Callable[[Bill], None]] = {
    "claim_paid": steps.claim_paid,
    "reject_payment": steps.reject_payment,
    "mark_paid": steps.mark_paid,
    "confirm_cash_on_delivery": steps.confirm_cash_on_delivery,
    "pack": steps.pack,
    "deliver": steps.deliver,
    "cancel": partial(steps.cancel, by=Bill.CancelledBy.STAFF),
}


class SellingSerializer(serializers.ModelSerializer[Selling]):
    """A field that is left out keeps its value. A null `cod_fee` or an empty `promptpay_id` turns that way off."""

    class Meta:
        model = Selling
        exclude = ("id",)


class BillFilterSerializer(Shape):
    customer = serializers.CharField(required=False, source="shopper__external_id")
    status = serializers.ChoiceField(Bill.Status.choices, required=False)


class BillChangeSerializer(Shape):
    """A change of amount makes an unpaid order a draft again, which the shopper is asked to agree to."""

    version = serializers.IntegerField(required=False, help_text="If the bill has changed since, the answer is 409.")
    name = OptionalText(200)
    phone = OptionalText(32)
    address = OptionalText(1000)
    postcode = OptionalText(12)
    payment = serializers.ChoiceField(Bill.Payment.choices, required=False)
    discount = Money(required=False, source="staff_discount", help_text="Given on top of any discount code.")
    shipping = Money(required=False, source="staff_shipping", allow_null=True, help_text="Null for the usual fee.")


class StepSerializer(Shape):
    step = serializers.ChoiceField(["agree", "ship", *PLAIN_STEPS])
    version = serializers.IntegerField(required=False, help_text="For `agree`: the version that the shopper saw.")
    tracking_number = OptionalText(100, help_text="For `ship`.")
    tracking_url = serializers.URLField(max_length=1000, required=False, allow_blank=True)
    note = OptionalText(2000, help_text="Added to the message that the shopper gets.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["step"] == "agree" and "version" not in attrs:
            raise serializers.ValidationError({"version": "Give the version of the bill that the shopper saw."})
        return attrs


class SellingView(Endpoint):
    read_scope = Scope.ORDERS_READ
    write_scope = Scope.SELLING_WRITE

    @extend_schema(summary="Read how chat sales are billed", responses=SellingSerializer)
    def get(self, request: Request) -> Response:
        return Response(SellingSerializer(Selling.current()).data)

    @extend_schema(summary="Set how chat sales are billed", request=SellingSerializer, responses=SellingSerializer)
    @transaction.atomic
    def put(self, request: Request) -> Response:
        settings = SellingSerializer(selling := Selling.current(), data=request.data, partial=True)
        settings.is_valid(raise_exception=True)
        for name, value in settings.validated_data.items():
            setattr(selling, name, value)
        save_selling(selling, username=f"API key {self.caller}")
        return Response(settings.data)


class BillsView(OrderEndpoint):
    @extend_schema(summary="List bills", parameters=[BillFilterSerializer], responses=BillSerializer(many=True))
    def get(self, request: Request) -> Response:
        bills = Bill.objects.filter(**self.query(BillFilterSerializer)).prefetch_related("lines").order_by("-pk")
        return self.page(bills, lambda page: [bill_json(bill) for bill in page])


class BillView(OrderEndpoint):
    @extend_schema(summary="Read a bill", responses=BillSerializer)
    def get(self, request: Request, number: str) -> Response:
        return Response(bill_json(get_object_or_404(_numbered(number))))

    @extend_schema(summary="Change a bill", request=BillChangeSerializer, responses=BillSerializer)
    @transaction.atomic
    def patch(self, request: Request, number: str) -> Response:
        bill = get_object_or_404(_numbered(number))
        edit(bill, **self.body(BillChangeSerializer))
        if bill.status == Bill.Status.DRAFT:
            notices.tell_shopper(bill)
        return Response(bill_json(bill))


class BillStepsView(OrderEndpoint):
    @extend_schema(summary="Take a step, and tell the shopper", request=StepSerializer, responses=BillSerializer)
    def post(self, request: Request, number: str) -> Response:
        bill, given = get_object_or_404(_numbered(number)), self.body(StepSerializer)
        step, note = given["step"], given.get("note", "")
        if step == "agree":
            steps.agree(bill, version=given["version"])
            notices.alert_of_order(bill)
        elif step == "ship":
            steps.ship(bill, **{name: given.get(name, "") for name in ("tracking_number", "tracking_url")})
        else:
            with notices.closing_calls_about_payment(bill):
                PLAIN_STEPS[step](bill)
        if step != "pack":
            notices.tell_shopper(bill, note=note)
        return Response(bill_json(bill))


class PromptPayView(OrderEndpoint):
    @extend_schema(summary="Get a bill's QR code as a picture", responses={(200, "image/png"): bytes})
    def get(self, request: Request, number: str) -> HttpResponse:
        if (text := promptpay_text(get_object_or_404(_numbered(number)))) is None:
            raise NotFound("This bill has nothing to pay by PromptPay.")
        return HttpResponse(qr_picture(text), content_type="image/png")


def _numbered(number: str) -> QuerySet[Bill]:
    return Bill.objects.filter(number=number.upper())
