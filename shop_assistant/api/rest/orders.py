"""Orders from another platform, so that the assistant can tell their status."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.models import Order
from catalog.records import OrderLineRecord, OrderRecord
from catalog.writer import write_orders
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.endpoint import Endpoint, Shape
from shop_assistant.api.rest.fields import MAX_COUNT, Money, OptionalText, Several, Time
from shop_assistant.api.rest.products import MAX_BATCH, ReportSerializer


class OrderLineSerializer(Shape):
    title = serializers.CharField(max_length=500)
    sku = OptionalText()
    quantity = serializers.IntegerField(min_value=0, max_value=MAX_COUNT, default=1)
    price = Money(required=False, allow_null=True)


class OrderDetailsSerializer(Shape):
    """A field that is left out keeps its value. `lines`, if given, lists them all."""

    customer = OptionalText(help_text="The shop's own id for the shopper, as in `shoppers/{id}`.")
    email = OptionalText(254)
    phone = OptionalText(32)
    status = serializers.ChoiceField(Order.Status.choices, required=False)
    total = Money(required=False, allow_null=True)
    currency = OptionalText(3)
    tracking_number = OptionalText(100)
    tracking_url = OptionalText(1000)
    placed_at = Time(required=False)
    lines = Several(child=OrderLineSerializer(), max_length=MAX_BATCH, required=False)


class OrderSerializer(OrderDetailsSerializer):
    number = serializers.CharField(max_length=64)


class OrderBatchSerializer(Shape):
    orders = Several(child=OrderSerializer(), max_length=MAX_BATCH)


class OrderFilterSerializer(Shape):
    customer = serializers.CharField(required=False)
    status = serializers.ChoiceField(Order.Status.choices, required=False)


class OrderEndpoint(Endpoint):
    read_scope = Scope.ORDERS_READ
    write_scope = Scope.ORDERS_WRITE


class OrdersView(OrderEndpoint):
    @extend_schema(summary="List orders", parameters=[OrderFilterSerializer], responses=OrderSerializer(many=True))
    def get(self, request: Request) -> Response:
        orders = Order.objects.filter(**self.query(OrderFilterSerializer)).prefetch_related("lines")
        return self.page(orders.order_by("-pk"), lambda page: OrderSerializer(page, many=True).data)

    @extend_schema(summary="Add or update many, or none", request=OrderBatchSerializer, responses=ReportSerializer)
    def post(self, request: Request) -> Response:
        report = write_orders([_record(order) for order in self.body(OrderBatchSerializer)["orders"]])
        return Response(ReportSerializer(report).data)


class OrderView(OrderEndpoint):
    @extend_schema(summary="Read an order", responses=OrderSerializer)
    def get(self, request: Request, number: str) -> Response:
        return Response(OrderSerializer(get_object_or_404(_numbered(number))).data)

    @extend_schema(
        summary="Add or update an order",
        request=OrderDetailsSerializer,
        responses={200: OrderSerializer, 201: OrderSerializer},
    )
    def put(self, request: Request, number: str) -> Response:
        report = write_orders([_record({"number": number, **self.body(OrderDetailsSerializer)})])
        return Response(OrderSerializer(_numbered(number).get()).data, status=201 if report.added else 200)

    @extend_schema(summary="Delete an order", responses={204: None})
    def delete(self, request: Request, number: str) -> Response:
        _numbered(number).delete()
        return Response(status=204)


def _numbered(number: str) -> QuerySet[Order]:
    return Order.objects.filter(key=Order.key_of(number))


def _record(given: dict[str, Any]) -> OrderRecord:
    lines = [OrderLineRecord(**line) for line in given["lines"]] if "lines" in given else None
    return OrderRecord(**{**given, "lines": lines}, place=given["number"])
