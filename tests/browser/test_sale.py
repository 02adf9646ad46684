from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from catalog.models import Variant
from sales import steps
from sales.models import Bill
from shop_assistant.chat.bills.notices import tell_shopper


@pytest.fixture(autouse=True)
def phone_sized(page):
    page.set_viewport_size({"width": 375, "height": 720})


@pytest.fixture
def open_cart(variant, selling, chat):
    chat.say("Do you have a linen shirt?")
    chat.button("Add to cart").click()
    chat.button("Cart 1").click()


def test_a_whole_sale_takes_four_messages_or_taps(make_product, selling, chat, page):
    make_product("เสื้อลินิน", price=590, stock=5)
    chat.say("มีเสื้อลินินไหมคะ")

    chat.say("สนใจค่ะ")
    bill = chat.say("สมหญิง ใจดี 0891234567 99/12 ม.3 ต.บางรักพัฒนา อ.บางบัวทอง จ.นนทบุรี 11110")
    expect(bill).to_contain_text("รวม: ฿640")
    chat.button("ยืนยันสั่งซื้อ").click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the picture").click()
    assert "5406640.00" in zxingcpp.read_barcode(Image.open(Path(saved.value.path())).convert("L")).text
    chat.say("โอนแล้วค่ะ")
    expect(page.locator(".pay")).to_have_count(0)

    order = Bill.objects.get(status="payment_claimed")
    steps.mark_paid(order)
    steps.ship(order, tracking_number="TH123", tracking_url="https://courier.example/TH123")
    tell_shopper(order)
    expect(chat.log.get_by_role("link", name="https://courier.example/TH123")).to_be_visible()


def test_quick_taps_add_up_and_an_open_cart_follows_the_price(open_cart, chat, page):
    chat.button("One more").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(page.locator(".total")).to_contain_text("฿2,360")
    Variant.objects.update(price=100)
    expect(page.locator(".total")).to_contain_text("฿400")


def test_a_cut_in_the_network_keeps_what_was_typed_in_the_form(open_cart, chat, page):
    page.get_by_role("link", name="Check out").click()
    for name, value in {"name": "Malee", "phone": "081 234 5678", "address": "1 Ari Road 10400"}.items():
        page.locator(f"#sheet [name={name}]").fill(value)
    page.route("**/chat/order/*", lambda route: route.abort(), times=1)
    chat.button("Place the order").click()
    expect(page.locator("#sheet").get_by_role("alert")).to_contain_text("could not reach")
    chat.button("Place the order").click()
    expect(page.locator(".pay")).to_contain_text("฿640")


def test_the_qr_code_comes_into_view(open_cart, chat, page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.keyboard.press("Escape")
    chat.say("Ann Lee 0899999999 1 Ari Road, Phaya Thai, Bangkok 10400")
    chat.button("Place the order").click()
    expect(page.locator(".pay img")).to_be_in_viewport(ratio=1)
