"""A conversation that is rolled back, so that all that a turn loads is loaded before the first shopper comes."""

from django.db import transaction

from memory.models import Shopper
from memory.turns import open_conversation
from shop_assistant.chat.turn import Message, answer

LINES = ("I wear size M. Do you have a white shirt under 900?", "ส่งของกี่วันถึงคะ", "มีของขวัญให้แม่ไหมคะ")


@transaction.atomic
def warm_up_chat() -> None:
    conversation = open_conversation(Shopper.objects.create(), "rehearsal", channel="api")
    for line in LINES:
        answer(Message(conversation, line, composer_only=True)).as_json()
    transaction.set_rollback(True)
