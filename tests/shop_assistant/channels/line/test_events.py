from datetime import timedelta

from django.utils import timezone

from memory.models import Conversation, Picture, Turn
from shop_assistant.channels.line.models import Chat
from shop_assistant.channels.line.worker import process_chat
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import hand_back, pause_assistant
from tests.fixtures.pictures import opened, photo


def test_a_burst_gets_one_reply(phone, line, make_product):
    make_product(category="Shirt")
    phone.post(phone.message("hello"))
    assert process_chat(Chat.objects.get().pk) is not None
    phone.send(phone.message(kind="sticker"), phone.message("show me shirts"))
    assert line.ways == ["reply"]
    assert "carousel" in phone.screen


def test_an_unsent_message_is_forgotten_even_from_a_burst(phone):
    told = phone.message("I am allergic to peanuts")
    phone.send(told, phone.message("hello"))
    assert phone.shopper.facts.current().exists()
    phone.send(phone.event("unsend", unsend={"messageId": told["message"]["id"]}))
    assert not phone.shopper.facts.current().exists()
    assert not Turn.objects.filter(text__icontains="peanut").exists()


def test_an_unsend_that_overtakes_its_message_still_holds(phone, line):
    told = phone.message("I wear size M")
    phone.send(phone.event("unsend", unsend={"messageId": told["message"]["id"]}))
    phone.send(told)
    assert (line.sent, Turn.objects.count()) == ([], 0)


def test_a_new_friend_is_asked_for_consent_and_a_sticker_understood(phone):
    phone.send(phone.event("follow"))
    assert "do=consent" in phone.screen
    phone.send(phone.message(kind="sticker", keywords=["cony", "Thank you"]))
    assert "ยินดี" in phone.screen


def test_pictures_reach_staff_with_one_reply(phone, line):
    slip, gone = phone.message(kind="image"), phone.message(kind="image")
    line.pictures[slip["message"]["id"]] = photo()
    phone.send(slip, gone)
    assert opened(Picture.objects.get().content).size == (640, 480)
    assert (Handoff.objects.get().reason, line.ways) == ("image", ["reply"])
    assert Turn.objects.filter(role="user").count() == 2


def test_a_paused_assistant_is_silent(phone, line):
    phone.say("hello")
    pause_assistant(phone.conversation)
    phone.say("are you there?")
    for kind in ("sticker", "audio", "file"):
        phone.send(phone.message(kind=kind))
    assert len(line.sent) == 1
    hand_back(phone.conversation)
    phone.say("hello")
    assert line.ways == ["reply", "reply"]


def test_an_idle_chat_starts_a_new_conversation_with_its_cart(phone, make_product):
    make_product(category="Shirt")
    phone.say("show me shirts")
    phone.tap("Add to cart")
    first = phone.conversation
    Conversation.objects.update(last_received_at=timezone.now() - timedelta(days=2))
    phone.say("hello")
    assert phone.conversation != first
    assert phone.shopper.cart_lines.count() == 1


def test_a_model_is_asked_once_for_a_burst(phone, line, make_product, model_server):
    model_server.provider()
    make_product(category="Shirt")
    phone.say("hello", "show me shirts")
    assert len(model_server.requests) == 1
    assert line.ways == ["reply"]


def test_order_status_needs_the_number_and_its_contact(phone, make_order):
    make_order("#1001", phone="0812345678", status="shipped", tracking_number="TH123456")
    phone.say("Where is my order?")
    assert "order number" in phone.screen
    phone.say("1001, 0899999999")
    assert "TH123456" not in phone.screen
    phone.say("1001, 081-234-5678")
    assert "TH123456" in phone.screen
