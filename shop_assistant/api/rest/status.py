from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from shop_assistant import backlog
from shop_assistant.api.rest.endpoint import Endpoint, Shape


class StatusSerializer(Shape):
    pending = serializers.IntegerField(help_text="Embedding, reading, summaries and a model's exam, if due now.")


class StatusView(Endpoint):
    read_scope = None

    @extend_schema(summary="Count background work", responses=StatusSerializer)
    def get(self, request: Request) -> Response:
        return Response({"pending": backlog.pending()})
