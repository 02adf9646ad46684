"""Shoppers, their consent, and what is derived from their memory."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from memory.erasure import erase
from memory.export import export
from memory.graph import graph
from memory.models import Shopper
from memory.profiles import current_profile
from memory.shoppers import find_customer, set_consent, shopper_by_id
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.endpoint import Endpoint, Shape


class ConsentSerializer(Shape):
    remember = serializers.BooleanField(required=False, help_text="A no also erases what was remembered.")
    remember_sensitive = serializers.BooleanField(required=False, help_text="Health and religious details.")


class ShopperSerializer(Shape):
    id = serializers.CharField(source="external_id")
    remember = serializers.BooleanField()
    remember_sensitive = serializers.BooleanField()
    paused = serializers.BooleanField()
    language = serializers.CharField()
    last_seen_at = serializers.DateTimeField()


class ErasureSerializer(Shape):
    open_bills = serializers.ListField(
        child=serializers.CharField(), help_text="These keep their recipient until they are delivered or cancelled."
    )


class ProfileSerializer(Shape):
    summary = serializers.CharField()
    turns_covered = serializers.IntegerField(help_text="How many of the shopper's messages it covers.")


class GraphSerializer(Shape):
    nodes = serializers.ListField(child=serializers.DictField())
    edges = serializers.ListField(child=serializers.DictField())


class MemoryEndpoint(Endpoint):
    read_scope = Scope.MEMORY_READ
    write_scope = Scope.MEMORY_WRITE


class ShoppersView(MemoryEndpoint):
    @extend_schema(summary="List the shoppers that the shop has an id for", responses=ShopperSerializer(many=True))
    def get(self, request: Request) -> Response:
        known = Shopper.objects.exclude(external_id=None).order_by("pk")
        return self.page(known, lambda shoppers: ShopperSerializer(shoppers, many=True).data)


class ShopperView(MemoryEndpoint):
    @extend_schema(summary="Read a shopper's consent", responses=ShopperSerializer)
    def get(self, request: Request, shopper_id: str) -> Response:
        return Response(ShopperSerializer(get_object_or_404(Shopper, external_id=shopper_id)).data)

    @extend_schema(summary="Create a shopper or record consent", request=ConsentSerializer, responses=ShopperSerializer)
    def put(self, request: Request, shopper_id: str) -> Response:
        consent = self.body(ConsentSerializer)
        shopper = shopper_by_id(shopper_id)
        set_consent(shopper, **consent, source="api")
        return Response(ShopperSerializer(shopper).data)

    @extend_schema(summary="Erase a shopper", responses={200: ErasureSerializer, 204: None})
    def delete(self, request: Request, shopper_id: str) -> Response:
        if (shopper := find_customer(shopper_id)) is None:
            return Response(status=204)
        open_bills = list(shopper.bills.open().values_list("number", flat=True))
        erase(shopper)
        return Response({"open_bills": open_bills}) if open_bills else Response(status=204)


class ProfileView(MemoryEndpoint):
    @extend_schema(summary="Read a shopper's profile", responses=ProfileSerializer)
    def get(self, request: Request, shopper_id: str) -> Response:
        shopper = find_customer(shopper_id)
        profile = shopper and current_profile(shopper)
        return Response(ProfileSerializer(profile or {"summary": "", "turns_covered": 0}).data)


class GraphView(MemoryEndpoint):
    @extend_schema(summary="Read a shopper's facts as a graph", responses=GraphSerializer)
    def get(self, request: Request, shopper_id: str) -> Response:
        return Response(graph(get_object_or_404(Shopper, external_id=shopper_id)))


class ExportView(MemoryEndpoint):
    @extend_schema(summary="Export all that is held about a shopper", responses=dict)
    def get(self, request: Request, shopper_id: str) -> Response:
        return Response(export(get_object_or_404(Shopper, external_id=shopper_id)))
