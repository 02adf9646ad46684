"""A shopper's conversations: new messages, and history from elsewhere."""

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from memory.imported_history import import_history
from memory.models import Conversation, Turn
from memory.shoppers import shopper_by_id
from memory.turns import open_conversation
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import AnswerSerializer
from shop_assistant.api.rest.endpoint import Endpoint, Shape
from shop_assistant.api.rest.facts import RecalledTurnSerializer
from shop_assistant.api.rest.fields import OptionalText, Several, Time
from shop_assistant.api.rest.shoppers import MemoryEndpoint
from shop_assistant.chat import limits, turn
from shop_assistant.chat.pictures.links import picture_paths
from shop_assistant.chat.sse import event_stream

DEFAULT_CONVERSATION = "default"
EVENT_STREAM = "text/event-stream"
MAX_TURNS = 10_000
MAX_TURN_CHARACTERS = 50_000


class InConversation(Shape):
    conversation = OptionalText(allow_null=True, help_text="Any label you choose. It is private to this shopper.")


class MessageSerializer(InConversation):
    text = serializers.CharField(max_length=limits.MAX_CHARACTERS)
    at = Time(required=False, allow_null=True, help_text="When it was said, if not now.")
    ref = OptionalText(help_text="Your id for the message. Sending it again returns the first answer.")


class PastTurnSerializer(Shape):
    role = serializers.ChoiceField([Turn.Role.USER.value, Turn.Role.ASSISTANT.value])
    text = serializers.CharField(max_length=MAX_TURN_CHARACTERS, allow_blank=True)
    at = Time(required=False, allow_null=True)
    name = OptionalText(allow_null=True)
    ref = OptionalText(allow_null=True, help_text="Your id for the turn. One that is already stored is skipped.")


class HistorySerializer(InConversation):
    turns = Several(child=PastTurnSerializer(), max_length=MAX_TURNS)


class StoredSerializer(Shape):
    stored = serializers.IntegerField()


class SaidSerializer(RecalledTurnSerializer):
    id = serializers.IntegerField()
    picture = serializers.CharField(help_text="The path of its picture on this server, for an hour at least. Or empty.")


class SinceSerializer(InConversation):
    after = serializers.IntegerField(min_value=0, default=0, help_text="Only turns with a greater id.")


class MessagesView(Endpoint):
    read_scope = write_scope = Scope.CHAT

    @extend_schema(
        summary="Send a message and get its answer",
        description="With `Accept: text/event-stream`, `delta` events add text, `reset` clears it and `answer` ends.",
        request=MessageSerializer,
        responses={(200, "application/json"): AnswerSerializer, (200, EVENT_STREAM): str},
    )
    def post(self, request: Request, shopper_id: str) -> HttpResponseBase:
        body = self.body(MessageSerializer)
        message = turn.Message(conversation_named(shopper_id, body.pop("conversation", None)), **body)
        if EVENT_STREAM in request.headers.get("Accept", ""):
            return event_stream(turn.begin(message))
        return Response(turn.answer(message).as_json())

    @extend_schema(
        summary="Read a conversation, with staff's replies",
        parameters=[SinceSerializer],
        responses=SaidSerializer(many=True),
    )
    def get(self, request: Request, shopper_id: str) -> Response:
        query = self.query(SinceSerializer)
        turns = Turn.objects.filter(
            conversation__shopper__external_id=shopper_id,
            conversation__label=query.get("conversation") or DEFAULT_CONVERSATION,
            pk__gt=query["after"],
        )
        return self.page(turns.order_by("pk"), _said)


class TurnsView(MemoryEndpoint):
    @extend_schema(
        summary="Store earlier history without replying", request=HistorySerializer, responses=StoredSerializer
    )
    def post(self, request: Request, shopper_id: str) -> Response:
        body = self.body(HistorySerializer)
        turns = [{name: value for name, value in given.items() if value is not None} for given in body["turns"]]
        stored = import_history(conversation_named(shopper_id, body.get("conversation")), turns)
        return Response({"stored": len(stored)})


def _said(turns: list[Turn]) -> object:
    paths = picture_paths(turns)
    return SaidSerializer([{**vars(each), "picture": paths.get(each.pk, "")} for each in turns], many=True).data


def conversation_named(shopper_id: str, label: str | None) -> Conversation:
    return open_conversation(shopper_by_id(shopper_id), label or DEFAULT_CONVERSATION, channel="api")
