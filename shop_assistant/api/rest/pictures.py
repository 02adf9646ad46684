from base64 import b64decode

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from memory.models import Trace
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import AnswerSerializer
from shop_assistant.api.rest.endpoint import Endpoint
from shop_assistant.api.rest.fields import OptionalText
from shop_assistant.api.rest.messages import InConversation, conversation_named
from shop_assistant.chat.answers import Answer, Evidence
from shop_assistant.chat.pictures.receiving import answer_picture


class PictureSerializer(InConversation):
    picture = serializers.CharField(help_text="A JPEG, PNG, WebP or GIF file in base64, of at most 6 MB.")
    ref = OptionalText(help_text="Your id for the message. Sending it again returns the first answer.")

    def validate_picture(self, text: str) -> bytes:
        try:
            return b64decode("".join(text.split()), validate=True)
        except ValueError:
            raise serializers.ValidationError("This is not base64.") from None


class PicturesView(Endpoint):
    read_scope = write_scope = Scope.CHAT

    @extend_schema(
        summary="Send a payment slip or a photo to staff",
        description="While a bill awaits payment, the picture is its slip, and the bill becomes `payment_claimed`.",
        request=PictureSerializer,
        responses=AnswerSerializer,
    )
    def post(self, request: Request, shopper_id: str) -> Response:
        body = self.body(PictureSerializer)
        conversation = conversation_named(shopper_id, body.get("conversation"))
        reply = answer_picture(conversation, body["picture"], ref=body.get("ref") or "")
        trace = Trace(language=conversation.shopper.language or "en")
        return Response(Answer.of(conversation, reply, trace, Evidence()).as_json())
