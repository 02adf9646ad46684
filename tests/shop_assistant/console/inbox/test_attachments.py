from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from memory.shoppers import set_consent
from shop_assistant.chat.answers import history
from shop_assistant.chat.handoff.staff import take
from tests.fixtures.pictures import opened, photo
from tests.memory.talking import say


def send_photo(client, conversation, content, ref=None):
    fields = {"ref": ref or uuid4(), "photo": SimpleUploadedFile("a.png", content)}
    return client.post(reverse("console:send_photo", args=[conversation.pk]), fields, follow=True)


def test_a_photo_reaches_line_once(as_staff, phone, line, client, settings):
    settings.PUBLIC_URL, ref = "https://localhost", uuid4()
    phone.send(phone.message(kind="sticker"))
    for _click in range(2):
        send_photo(as_staff, phone.conversation, photo(kind="WEBP"), ref)
    phone.wait()
    assert line.ways == ["reply", "push"]
    assert opened(client.get(line.sent[-1][2][0]["originalContentUrl"]).content).format == "JPEG"


def test_nothing_is_sent_if_it_is_no_picture_or_a_colleague_has_the_chat(as_staff, conversation, admin_member):
    assert "could not be opened" in send_photo(as_staff, conversation, b"%PDF").text
    take(conversation, staff=admin_member)
    assert "Pim has this chat" in send_photo(as_staff, conversation, photo()).text
    assert not conversation.turns.exists()


def test_a_card_can_be_bought_from_on_line(as_staff, phone, variant):
    phone.say("hello there")
    fields = {"ref": uuid4(), "product": variant.product_id}
    for _click in range(2):
        as_staff.post(reverse("console:send_card", args=[phone.conversation.pk]), fields)
    phone.wait()
    phone.tap("Add to cart")
    assert phone.shopper.cart_lines.get().variant == variant
    assert [turn["products"][0]["title"] for turn in history(phone.conversation)[2:]] == ["Linen Shirt"]


def test_staff_are_warned_of_an_allergy_before_they_send_a_card(as_staff, conversation, make_product):
    make_product("Peanut Cookies", category="Snack")
    set_consent(conversation.shopper, remember=True, remember_sensitive=True, source="api")
    say(conversation, "I'm allergic to peanuts")
    page = as_staff.get(reverse("console:choose_product", args=[conversation.pk]), {"q": "cookies"})
    assert "Allergic to peanuts" in page.text
