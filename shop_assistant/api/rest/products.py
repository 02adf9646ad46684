"""Searching the catalogue, and keeping it current from another platform."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.models import Product, Variant
from catalog.records import ProductRecord, VariantRecord
from catalog.writer import Report, delete_products, set_stock, write_products
from shop_assistant.api import products
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import CardSerializer
from shop_assistant.api.rest.endpoint import MAX_NAME, Endpoint, Shape
from shop_assistant.api.rest.fields import MAX_COUNT, Money, OptionalText, Search, Several, Time
from shop_assistant.api.rest.paging import MAX_LIMIT

MAX_BATCH = 1_000


class ProductSerializer(CardSerializer):
    description = serializers.CharField()
    brand = serializers.CharField()
    category = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField())
    specifications = serializers.DictField(child=serializers.CharField())
    published = serializers.BooleanField()


class StockSerializer(Shape):
    stock = serializers.IntegerField(
        min_value=-MAX_COUNT, max_value=MAX_COUNT, allow_null=True, help_text="Null if stock is not counted."
    )


class NewVariantSerializer(Shape):
    price = Money()
    options = serializers.DictField(child=serializers.CharField(max_length=MAX_NAME), required=False)
    sku = OptionalText()
    external_id = OptionalText(64, help_text="Its id on your platform. Without one it is known by its options.")
    sale_price = Money(required=False, allow_null=True)
    sale_starts_at = Time(required=False, allow_null=True)
    sale_ends_at = Time(required=False, allow_null=True)
    stock = serializers.IntegerField(required=False, allow_null=True, help_text="Null if stock is not counted.")
    backorders = serializers.BooleanField(required=False, help_text="Sell when out of stock.")


class NewProductSerializer(Shape):
    """A field that is left out keeps its value. `variants`, if given, lists them all."""

    title = serializers.CharField(max_length=500, required=False)
    description = OptionalText(100_000, help_text="Plain text.")
    brand = OptionalText()
    category = OptionalText()
    tags = Several(child=serializers.CharField(max_length=MAX_NAME), max_length=500, required=False)
    specifications = serializers.DictField(
        child=serializers.CharField(max_length=5_000, allow_blank=True),
        required=False,
        help_text="Customers see these. Only the names given change, and an empty value removes its name.",
    )
    url = serializers.URLField(max_length=1000, required=False, allow_blank=True)
    image = serializers.URLField(max_length=1000, required=False, allow_blank=True)
    published = serializers.BooleanField(required=False)
    variants = Several(child=NewVariantSerializer(), max_length=5_000, required=False)


class HandledProductSerializer(NewProductSerializer):
    handle = serializers.CharField(max_length=MAX_NAME)


class ProductBatchSerializer(Shape):
    products = Several(child=HandledProductSerializer(), max_length=MAX_BATCH)


class ReportSerializer(Shape):
    added = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    samples_removed = serializers.IntegerField()
    warnings = serializers.ListField(child=serializers.CharField())


class ProductEndpoint(Endpoint):
    read_scope = Scope.PRODUCTS_READ
    write_scope = Scope.PRODUCTS_WRITE


class ProductsView(ProductEndpoint):
    @extend_schema(summary="Search published products", parameters=[Search], responses=ProductSerializer(many=True))
    def get(self, request: Request) -> Response:
        if query := self.query(Search).get("q"):
            return self.page(products.search(query, limit=MAX_LIMIT), products.products_json)
        return self.page(products.published().order_by("pk").values_list("pk", flat=True), products.products_json)

    @extend_schema(summary="Add or update many, or none", request=ProductBatchSerializer, responses=ReportSerializer)
    def post(self, request: Request) -> Response:
        return Response(ReportSerializer(_write(self.body(ProductBatchSerializer)["products"])).data)


class ProductView(ProductEndpoint):
    @extend_schema(summary="Read a published product", responses=ProductSerializer)
    def get(self, request: Request, handle: str) -> Response:
        return Response(products.products_json([get_object_or_404(products.published(), handle=handle).pk])[0])

    @extend_schema(
        summary="Add or update a product",
        request=NewProductSerializer,
        responses={200: ProductSerializer, 201: ProductSerializer},
    )
    def put(self, request: Request, handle: str) -> Response:
        report = _write([{"handle": handle, **self.body(NewProductSerializer)}])
        [product] = products.products_json([Product.objects.get(handle=handle).pk])
        return Response(product, status=201 if report.added else 200)

    @extend_schema(summary="Delete a product", responses={204: None})
    def delete(self, request: Request, handle: str) -> Response:
        delete_products(Product.objects.filter(handle=handle))
        return Response(status=204)


class StockView(ProductEndpoint):
    @extend_schema(
        summary="Set the stock of a SKU", tags=["products"], request=StockSerializer, responses=StockSerializer
    )
    def put(self, request: Request, sku: str) -> Response:
        stock = self.body(StockSerializer)
        if not set_stock(Variant.objects.filter(sku=sku), stock["stock"]):
            raise NotFound("No variant has this SKU.")
        return Response(stock)


def _write(given: list[dict[str, Any]]) -> Report:
    return write_products([_record(product) for product in given], remove_samples=True)


def _record(given: dict[str, Any]) -> ProductRecord:
    place = given["handle"]
    variants = [
        VariantRecord(**variant, place=f"{place}, variant {number}")
        for number, variant in enumerate(given.get("variants", []), start=1)
    ]
    values: dict[str, Any] = {"title": None, **given, "variants": variants}
    return ProductRecord(**values, lists_all_variants="variants" in given, place=place)
