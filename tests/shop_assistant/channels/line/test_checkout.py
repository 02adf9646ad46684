from decimal import Decimal

import pytest
import zxingcpp
from django.urls import reverse

from catalog.models import Variant
from sales import steps
from sales.cart import add_to_cart
from sales.editing import edit
from sales.models import Bill
from sales.promptpay import qr_text
from shop_assistant.chat.bills.notices import tell_shopper
from shop_assistant.chat.handoff.staff import take
from tests.fixtures.line import Phone
from tests.fixtures.pictures import opened, slip
from tests.fixtures.sales import draft


@pytest.fixture(autouse=True)
def https(settings):
    settings.PUBLIC_URL = "https://localhost"


@pytest.fixture
def shown(phone, selling, variant):
    """A bill of ฿640, on the phone's screen."""
    phone.say("hello there")
    tell_shopper(bill := draft(phone.conversation, variant))
    phone.wait()
    return bill


def press(phone, button):
    phone.send(phone.event("postback", postback={"data": button["data"]}))


def status(bill):
    bill.refresh_from_db()
    return bill.status


def test_agreeing_brings_a_qr_code_that_works_until_the_bill_is_paid(phone, line, shown, client, staff_member):
    assert phone.screen.count("Sukhumvit") == 1
    take(phone.conversation, staff=staff_member)
    phone.tap("Place the order")

    url = line.sent[-1][2][-1]["originalContentUrl"]
    assert zxingcpp.read_barcode(opened(client.get(url).content)).text == qr_text("0812345678", Decimal(640))
    assert client.get(url.replace(".png", "x.png")).status_code == 404
    steps.mark_paid(shown)
    assert client.get(url).status_code == 404


def test_a_second_tap_orders_nothing_more(phone, shown, variant):
    button = phone.button("Place the order")
    press(phone, button)
    press(phone, button)
    assert "awaiting payment" in phone.screen
    assert Variant.objects.get().stock == 4


def test_an_old_card_cannot_agree_to_a_changed_bill(phone, shown):
    old = phone.button("Place the order")
    Variant.objects.update(price=690)
    for _tap in range(2):
        press(phone, old)
        assert "has changed" in phone.screen
        assert "฿740" in phone.screen
        assert status(shown) == "draft"
    phone.tap("Place the order")
    assert (status(shown), shown.total) == ("awaiting_payment", 740)


def test_an_old_qr_code_never_shows_another_amount(phone, line, shown, client):
    phone.tap("Place the order")
    url = line.sent[-1][2][-1]["originalContentUrl"]
    edit(shown, staff_discount=Decimal(40))
    steps.agree(shown, version=shown.version)
    assert client.get(url).status_code == 404


def test_nobody_else_can_agree(phone, line, shown):
    press(Phone(line, "Uother"), phone.button("Place the order"))
    assert status(shown) == "draft"


@pytest.mark.parametrize("count", [20, 21])
def test_a_long_bill_shows_every_line(phone, selling, make_product, count):
    phone.say("hello there")
    variants = [make_product(f"No.{n}. " + "ยาว" * 90, handle=str(n)).variants.get() for n in range(count)]
    for each in variants[1:]:
        add_to_cart(phone.shopper, each)
    tell_shopper(draft(phone.conversation, variants[0], address="ที่อยู่" * 140))
    phone.wait()
    assert all(f"No.{n}." in phone.screen for n in range(count))
    assert phone.button("Place the order")


def test_tapping_order_now_twice_orders_nothing(phone, shown):
    for _tap in range(2):
        press(phone, {"data": "do=order"})
    assert status(shown) == "draft"
    assert phone.screen.count('"label": "Place the order"') == 1


def test_a_whole_sale_takes_five_steps_after_choosing(phone, line, selling, make_product, as_staff):
    make_product("เสื้อลินิน", category="เสื้อ", stock=5, options={"ไซส์": ["S", "M"]})
    phone.say("สนใจค่ะ")
    phone.say("มีเสื้อลินินไหมคะ")
    phone.tap("ใส่ตะกร้า")
    chosen = len(line.sent)

    phone.tap("M")
    phone.tap("สั่งซื้อเลย")
    phone.say("มะลิ ใจดี 99/1 ถนนสุขุมวิท แขวงคลองเตย เขตคลองเตย กรุงเทพ 10110 โทร 0812345678")
    assert "฿640" in phone.screen
    phone.tap("ยืนยันสั่งซื้อ")
    assert line.sent[-1][2][-1]["type"] == "image"
    phone.send_picture(slip())

    bill = Bill.objects.get()
    assert (bill.status, bill.postcode, line.ways[chosen:]) == ("payment_claimed", "10110", ["reply"] * 5)
    for step in ("paid", "pack", "ship"):
        bill.refresh_from_db()
        fields = {"step": step, "version": bill.version, "courier": "Flash Express", "tracking_number": "TH0101AAAA1B"}
        as_staff.post(reverse("console:bill_step", args=[bill.pk]), fields)
        phone.wait()
    assert line.ways[chosen + 5 :] == ["push", "push"]
    assert "tracking?se=TH0101AAAA1B" in phone.screen
    assert phone.shopper.language == "th"
