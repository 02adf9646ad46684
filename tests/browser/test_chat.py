import json
import re

import pytest
from playwright.sync_api import expect

from catalog.models import Shop
from memory.models import Conversation, Fact, Shopper, Trace, Turn
from sales.models import Bill
from shop_assistant.chat.handoff.staff import hand_back, staff_reply
from shop_assistant.web.models import CheckoutClick
from tests.processes import wait_for

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def shirt(make_product):
    variants = [
        {"options": {"Size": "M", "Colour": "White"}},
        {"options": {"Size": "M", "Colour": "Blue"}, "stock": 0},
        {"options": {"Size": "L", "Colour": "Blue"}, "price": 650, "stock": 2},
    ]
    return make_product("Linen Shirt", category="Shirt", variants=variants)


def test_history_survives_a_reload_until_the_shopper_starts_again(chat, page):
    chat.agree_to_be_remembered()
    chat.say(f"Hello {MARKUP}")
    page.reload()
    expect(chat.log.locator(".user")).to_contain_text(MARKUP)
    expect(page.locator("#consent")).to_be_hidden()
    chat.start_again()
    page.reload()
    expect(page.locator(".welcome")).to_be_visible()
    expect(chat.log).to_be_empty()


@pytest.mark.parametrize("reaches_the_shop", [False, True])
def test_a_failed_send_is_retried_without_doubling(chat, page, reaches_the_shop):
    def lose(route):
        if reaches_the_shop:
            route.fetch()
        route.abort()

    page.route("**/chat/news/*", lambda route: route.abort())
    page.route("**/chat/messages/*", lose, times=1)
    chat.send("Hello")
    chat.button("Try again").click()
    expect(chat.replies).to_have_count(1)
    expect(chat.log.locator(".user")).to_have_count(1)
    assert Turn.objects.count() == 2


def test_from_a_card_to_an_order_by_the_form(shirt, selling, chat, page):
    card = chat.say("Do you have a linen shirt?").locator(".card")
    expect(card).to_contain_text("฿590 – ฿650")
    card.get_by_label("Size").select_option("L")
    expect(card.get_by_role("option", name="White")).to_be_disabled()
    card.get_by_label("Colour").select_option("Blue")
    chat.button("Add to cart").click()
    chat.button("Cart 1").click()
    chat.button("One more").click()
    expect(page.locator(".total")).to_contain_text("฿1,300")
    chat.button("One more").click()
    expect(page.locator("#cart").get_by_role("alert")).to_contain_text("no more of that")

    page.get_by_role("link", name="Check out").click()
    for name, value in {"name": "Malee", "phone": "081 234 5678", "address": "1 Ari Road 10400"}.items():
        page.locator(f"#sheet [name={name}]").fill(value)
    chat.button("Place the order").click()
    expect(chat.log).to_contain_text("Please transfer ฿1,350")
    expect(chat.log.get_by_role("img", name="PromptPay QR code")).to_be_visible()
    assert Bill.objects.get().total == 1350
    expect(page.locator(".count")).to_be_hidden()


def test_a_cited_article_opens_and_a_reply_can_be_rated(faq, chat, page):
    chat.say("Do you wrap gifts?")
    chat.button("Do you wrap gifts?").click()
    expect(page.get_by_role("dialog")).to_contain_text("40 baht")
    page.keyboard.press("Escape")
    chat.button("Not helpful").click()
    expect(chat.button("Not helpful")).to_have_attribute("aria-pressed", "true")
    assert Trace.objects.get().rating == -1


def test_what_staff_write_arrives_by_itself_and_stays_text(chat, page, staff_member):
    chat.choose_from_menu("Talk to a person")
    expect(page.locator("#handoff")).to_contain_text("have been called")
    conversation = Conversation.objects.get()
    staff_reply(conversation, f"{MARKUP} See https://shop.example/sale.", staff=staff_member)
    expect(chat.log.locator(".staff")).to_contain_text(MARKUP)
    expect(chat.log.get_by_role("link")).to_have_attribute("href", "https://shop.example/sale")
    expect(page.locator("#handoff")).to_contain_text("talking with our staff")
    hand_back(conversation)
    expect(page.locator("#handoff")).to_be_hidden()


def test_a_fact_saved_before_the_shoppers_yes_can_still_be_undone(chat):
    chat.say("I wear size M")
    chat.agree_to_be_remembered()
    chat.button("Undo").click()
    expect(chat.log).to_contain_text("Undone")
    assert not Fact.objects.current().exists()


def test_the_shopper_edits_exports_and_erases_what_is_remembered(chat, page):
    chat.agree_to_be_remembered()
    chat.say("I wear size M")
    chat.choose_from_menu("What we remember")
    sheet = page.get_by_role("dialog")
    sheet.get_by_text("Edit", exact=True).click()
    sheet.get_by_label("Values").fill("XL")
    chat.button("Save").click()
    expect(sheet.locator(".fact").first).to_contain_text(re.compile(r"\bXL\b"))
    sheet.get_by_role("switch", name="Pause memory").click()
    expect(sheet.get_by_role("switch", name="Pause memory")).to_be_checked()

    with page.expect_download() as download:
        sheet.get_by_text("Download all my data").click()
    assert "I wear size M" in str(json.loads(download.value.path().read_bytes()))

    sheet.get_by_text("Erase everything", exact=True).click()
    chat.button("Yes, erase everything").click()
    expect(page.locator(".log")).to_be_empty()
    assert not Shopper.objects.exists()


def test_forgotten_words_leave_the_screen_at_once(chat):
    chat.agree_to_be_remembered()
    chat.say("I live in Phuket")
    expect(chat.log).to_contain_text("Phuket")
    chat.say("Please forget where I live")
    expect(chat.log).not_to_contain_text("Phuket")


def test_size_and_colour_are_named_in_the_shoppers_language(chat, make_product):
    make_product("Linen Shirt", category="Shirt", options={"SIZE": ["M", "L"], "สี": ["ขาว", "ดำ"]})
    reply = chat.say("Show me a linen shirt")
    assert sorted(reply.locator("option[value='']").all_text_contents()) == ["Colour", "Size"]


def test_the_checkout_link_in_a_reply_counts_as_a_checkout(chat, page, make_product):
    Shop.current()
    Shop.objects.update(storefront_url="https://shop.example", platform="shopify")
    make_product("Linen Shirt", category="Shirt").variants.update(external_id="745")
    page.context.route("https://shop.example/**", lambda route: route.fulfill(body="Checkout"))
    chat.say("Add the linen shirt to my cart")
    chat.say("Checkout").get_by_role("link", name="/cart/745:1").click()
    wait_for(CheckoutClick.objects.exists)
