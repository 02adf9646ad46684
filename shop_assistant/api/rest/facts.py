"""What is remembered about a shopper."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from memory.editing import MAX_FACT_LENGTH, MOST_VALUES
from memory.facts.sentences import TOPICS
from memory.facts.topics import STANCES
from memory.forgetting import forget_everything, forget_facts
from memory.shoppers import find_customer
from shop_assistant.api import memories
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import FactSerializer
from shop_assistant.api.rest.endpoint import Shape
from shop_assistant.api.rest.fields import MAX_QUERY
from shop_assistant.api.rest.paging import MAX_LIMIT
from shop_assistant.api.rest.shoppers import MemoryEndpoint
from shop_assistant.chat.answers import Json, fact_json


class StatementSerializer(Shape):
    text = serializers.CharField(max_length=MAX_FACT_LENGTH, help_text="As the shopper would say it: “I wear size M”.")


class CorrectionSerializer(Shape):
    """Either `text`, or any of the other fields. One that is left out stays as it was."""

    text = serializers.CharField(max_length=MAX_FACT_LENGTH, required=False, help_text="New values, or a statement.")
    about = serializers.CharField(max_length=100, required=False, allow_blank=True, help_text="Empty for the shopper.")
    topic = serializers.ChoiceField([topic.value for topic in TOPICS], required=False)
    stance = serializers.ChoiceField(list(STANCES), required=False, help_text="Used when there is no `topic`.")
    values = serializers.ListField(child=serializers.CharField(), required=False, min_length=1, max_length=MOST_VALUES)
    scope = serializers.CharField(max_length=100, required=False, allow_blank=True, help_text="Such as “shoes”.")

    def validate(self, attrs: Json) -> Json:
        if not attrs or ("text" in attrs and len(attrs) > 1):
            raise serializers.ValidationError({"text": "Give either text, or about, topic, stance, values or scope."})
        return attrs


class CorrectedSerializer(FactSerializer):
    saved = FactSerializer(many=True, help_text="Every fact that took its place. The other fields are the first's.")


class RememberedSerializer(Shape):
    remembered = FactSerializer(many=True, help_text="Empty if all of it was known.")


class RecallSerializer(Shape):
    query = serializers.CharField(max_length=MAX_QUERY)
    limit = serializers.IntegerField(min_value=1, max_value=MAX_LIMIT, default=10)


class RecalledTurnSerializer(Shape):
    ref = serializers.CharField()
    role = serializers.CharField()
    name = serializers.CharField()
    text = serializers.CharField()
    at = serializers.DateTimeField()


class RecalledSerializer(Shape):
    turns = RecalledTurnSerializer(many=True)
    facts = FactSerializer(many=True)


class FactsView(MemoryEndpoint):
    @extend_schema(summary="List the current facts", responses=FactSerializer(many=True))
    def get(self, request: Request, shopper_id: str) -> Response:
        return self.page(memories.facts_of(shopper_id), lambda facts: [fact_json(fact) for fact in facts])

    @extend_schema(summary="Remember a statement", request=StatementSerializer, responses={201: RememberedSerializer})
    def post(self, request: Request, shopper_id: str) -> Response:
        return Response({"remembered": memories.remember(shopper_id, **self.body(StatementSerializer))}, status=201)

    @extend_schema(summary="Forget everything, keeping consent", operation_id="forget_all", responses={204: None})
    def delete(self, request: Request, shopper_id: str) -> Response:
        if shopper := find_customer(shopper_id):
            forget_everything(shopper)
        return Response(status=204)


class FactView(MemoryEndpoint):
    @extend_schema(summary="Read a fact", responses=FactSerializer)
    def get(self, request: Request, shopper_id: str, fact_id: int) -> Response:
        return Response(fact_json(memories.facts_of(shopper_id).get(pk=fact_id)))

    @extend_schema(
        summary="Correct a fact, which gives it a new id", request=CorrectionSerializer, responses=CorrectedSerializer
    )
    def put(self, request: Request, shopper_id: str, fact_id: int) -> Response:
        fact = memories.facts_of(shopper_id).get(pk=fact_id)
        return Response(memories.correct(fact, **self.body(CorrectionSerializer)))

    @extend_schema(summary="Forget a fact, and the words it came from", responses={204: None})
    def delete(self, request: Request, shopper_id: str, fact_id: int) -> Response:
        forget_facts([memories.facts_of(shopper_id).get(pk=fact_id)])
        return Response(status=204)


class RecallView(MemoryEndpoint):
    write_scope = Scope.MEMORY_READ

    @extend_schema(summary="Search past turns and facts", request=RecallSerializer, responses=RecalledSerializer)
    def post(self, request: Request, shopper_id: str) -> Response:
        return Response(memories.recall(shopper_id, **self.body(RecallSerializer)))
