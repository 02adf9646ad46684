from base64 import b64encode
from dataclasses import replace
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from catalog.models import Order, Shop
from memory.erasure import erase
from memory.export import export
from memory.forgetting import forget_everything
from memory.models import Picture
from shop_assistant.chat.bills.notices import keep_bills_current
from shop_assistant.chat.handoff.models import Handoff
from shop_assistant.chat.handoff.staff import take
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.pictures import receiving
from shop_assistant.chat.pictures.files import as_jpeg
from shop_assistant.chat.pictures.receiving import answer_picture
from shop_assistant.web.visitors import Visitor
from tests.fixtures.chat_page import Script
from tests.fixtures.pictures import opened, photo, slip
from tests.fixtures.sales import place_order


@pytest.mark.parametrize("remove", [erase, forget_everything])
def test_a_photo_reaches_staff_and_goes_with_the_shopper(conversation, as_staff, other_shopper, remove):
    assert "our staff" in answer_picture(conversation, photo()).text

    url = reverse("console:picture", args=[Picture.objects.get().pk])
    assert Handoff.objects.get().reason == "image"
    assert url in as_staff.get(reverse("console:chat", args=[conversation.pk])).text
    assert opened(as_staff.get(url).content).size == (640, 480)
    assert export(conversation.shopper)["pictures"][0]["url"].startswith("data:image/jpeg;base64,")
    assert export(other_shopper)["pictures"] == []

    remove(conversation.shopper)
    assert not Picture.objects.exists()


def test_a_slip_claims_payment_and_no_more(conversation, bill):
    reply = answer_picture(conversation, slip(), ref="a")

    assert answer_picture(conversation, slip(), ref="a") == reply
    assert reply.text.endswith(f"will check your payment of ฿1,230 for order {bill.number}.")
    bill.refresh_from_db()
    assert (bill.status, bill.slips.count(), Handoff.objects.get().reason) == ("payment_claimed", 1, "payment")


def test_a_slip_counts_while_staff_hold_the_chat(conversation, bill, staff_member):
    take(conversation, staff=staff_member)
    assert answer_picture(conversation, slip()) is None
    assert bill.slips.exists()


@pytest.mark.parametrize(("first", "again"), [(slip(), slip(size=(700, 900))), (photo(), photo(comment=b"x"))], ids=len)
def test_a_slip_is_recognised_even_after_its_sender_was_erased(bill, guest_conversation, variant, first, again):
    answer_picture(bill.conversation, first)
    erase(bill.shopper)
    second = place_order(guest_conversation, variant)
    answer_picture(guest_conversation, again)

    assert second.slips.get().fingerprint == bill.slips.get().fingerprint


@pytest.mark.parametrize(("rate", "limit"), [("BY_SHOPPER", 1), ("BYTES_BY_ALL", len(as_jpeg(photo())))])
def test_a_full_day_stops_photos_but_not_a_slip(conversation, variant, selling, monkeypatch, rate, limit):
    monkeypatch.setattr(receiving, rate, replace(getattr(receiving, rate), limit=limit))
    answer_picture(conversation, photo())
    with pytest.raises(Refused):
        answer_picture(conversation, photo())

    bill = place_order(conversation, variant)
    for _slip in range(receiving.SLIPS_ALWAYS_TAKEN):
        answer_picture(conversation, photo())
    with pytest.raises(Refused):
        answer_picture(conversation, photo())
    assert bill.slips.count() == receiving.SLIPS_ALWAYS_TAKEN


def test_new_cookies_do_not_escape_the_limit_by_address(conversation, guest_conversation, monkeypatch):
    monkeypatch.setattr(receiving, "BY_ADDRESS", replace(receiving.BY_ADDRESS, limit=1))
    answer_picture(conversation, photo(), address="192.0.2.1")
    with pytest.raises(Refused):
        answer_picture(guest_conversation, photo(), address="192.0.2.1")


def test_the_web_chat_shows_a_picture_at_an_address_that_lapses(db, client):
    visitor = Script()
    visitor.client.get("/")
    assert "JPEG" in visitor.post("/chat/pictures/", ref="1", picture=BytesIO(b"%PDF")).json()["error"]
    assert visitor.post("/chat/pictures/", ref="2", picture=BytesIO(photo())).status_code == 200

    sent, _reply = visitor.get("/chat/conversation/").json()["turns"]
    assert client.get(sent["picture"])["Content-Type"] == "image/jpeg"
    assert client.get(sent["picture"].replace(".jpg", "x.jpg")).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(hours=2)):
        assert client.get(sent["picture"]).status_code == 404


def test_the_api_takes_a_picture(api):
    for bad in ("not base64!", "ไทย", b64encode(b"%PDF").decode()):
        assert api.post("shoppers/malee/pictures", {"picture": bad}).status_code == 400
    answer = api.post("shoppers/malee/pictures", {"picture": b64encode(photo()).decode()}).json()

    assert answer["handoff"]
    sent, reply = api.get("shoppers/malee/messages").json()["results"]
    assert sent["picture"].endswith(".jpg")
    assert (reply["text"], reply["picture"]) == (answer["reply"], "")


def test_the_widget_sends_a_picture_with_no_cookie(db):
    widget = Script(Authorization=f"Visitor {Visitor('widget', 'token').signed_pass()}")
    widget.client.handler.enforce_csrf_checks = True
    assert widget.post("/chat/pictures/", ref="1", picture=BytesIO(photo())).status_code == 200
    assert Picture.objects.get().turn.conversation.channel == "widget"


def test_a_slip_sent_after_hours_is_told_when_staff_are_back(conversation, bill):
    shop = Shop.current()
    shop.opening_hours.create(weekday=(timezone.now().weekday() + 3) % 7, opens="09:00", closes="17:00")

    assert "from 09:00" in answer_picture(conversation, slip()).text


@pytest.mark.parametrize("step", ["mark_paid", "reject_payment", "cancel"])
def test_a_slip_that_is_checked_through_the_api_leaves_the_inbox(conversation, bill, api, step):
    answer_picture(conversation, slip())

    api.post(f"bills/{bill.number}/steps", {"step": step})

    assert Handoff.objects.get().state == "done"


def test_a_slip_leaves_the_inbox_when_its_order_is_imported_as_paid(conversation, bill):
    answer_picture(conversation, slip())
    keep_bills_current()
    assert Handoff.objects.get().state == "waiting"

    Order.objects.update(status="paid")
    keep_bills_current()

    assert Handoff.objects.get().state == "done"
