"""The widget on a storefront of another site, in a browser that blocks third-party cookies."""

import hmac
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.forms.utils import flatatt
from playwright.sync_api import expect

from memory.models import Shopper
from shop_assistant.channels.line.codes import code_in
from shop_assistant.channels.widget.models import Widget
from tests.fixtures.chat_page import Chat
from tests.fixtures.model_server import Reply, choice, delta, ending
from tests.fixtures.sales import RECIPIENT
from tests.processes import wait_for


class StorefrontPage(BaseHTTPRequestHandler):
    def do_GET(self):
        shop = self.server.shop
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Security-Policy", f"default-src {shop}")
        self.end_headers()
        script = flatatt({"src": f"{shop}/widget.js", "async": True, **self.server.customer})
        self.wfile.write(f"<!doctype html><html lang=en><h1>A shop</h1><script{script}></script>".encode())

    def log_message(self, *_):
        pass


class Storefront(ThreadingHTTPServer):
    def __init__(self, shop):
        super().__init__(("127.0.0.1", 0), StorefrontPage)
        # To a browser, localhost is another site than 127.0.0.1.
        self.url, self.shop, self.customer = f"http://localhost:{self.server_port}", shop, {}

    def log_in(self, customer):
        now = int(time.time())
        signature = hmac.new(Widget.current().secret.encode(), f"{customer}:{now}:".encode(), "sha256").hexdigest()
        self.customer = {"data-customer": customer, "data-time": now, "data-signature": signature}

    def log_out(self):
        self.customer = {}

    def open_chat(self, page, path="/"):
        page.goto(self.url + path)
        return press_launcher(page)


def press_launcher(page):
    launcher = page.get_by_role("button", name="Chat with")
    if launcher.get_attribute("aria-expanded") == "false":
        launcher.click()
    return Chat(page.frame_locator("iframe"))


def expect_nothing_in(chat):
    expect(chat.within.locator(".welcome")).to_be_visible()
    expect(chat.log).to_be_empty()
    chat.choose_from_menu("What we remember")
    expect(chat.within.get_by_role("dialog")).to_contain_text("Nothing yet")
    chat.tap(chat.button("Close"))


@pytest.fixture
def storefront(behind_nginx):
    with Storefront(behind_nginx) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        Widget.current()
        Widget.objects.update(allowed_origins=server.url)
        yield server
        server.shutdown()


@pytest.fixture
def page(page):
    page.context.new_cdp_session(page).send(
        "Network.setCookieControls",
        {
            "enableThirdPartyCookieRestriction": True,
            "disableThirdPartyCookieMetadata": True,
            "disableThirdPartyCookieHeuristics": True,
        },
    )
    return page


def test_anonymous_then_login_then_logout_then_a_second_customer(storefront, page):
    chat = storefront.open_chat(page)
    chat.agree_to_be_remembered()
    chat.say("My name is Malee")
    for cookie in ("third-party=1", "partitioned=1; Partitioned"):
        page.frames[1].evaluate(f"document.cookie = '{cookie}; SameSite=None; Secure'")
    assert page.frames[1].evaluate("document.cookie") == "partitioned=1"
    expect(storefront.open_chat(page, "/next").log).to_contain_text("My name is Malee")

    storefront.log_in("malee")
    page.goto(storefront.url)
    wait_for(Shopper.objects.filter(external_id="malee", facts__label="Malee").exists)
    assert Shopper.objects.count() == 1
    expect(press_launcher(page).log).to_contain_text("My name is Malee")

    storefront.log_out()
    expect_nothing_in(storefront.open_chat(page))

    storefront.log_in("somchai")
    chat = storefront.open_chat(page)
    expect_nothing_in(chat)
    chat.say("Hello from the second customer")

    storefront.log_in("malee")
    chat = storefront.open_chat(page)
    expect(chat.log).to_contain_text("My name is Malee")
    expect(chat.log).not_to_contain_text("second customer")


def test_logging_out_clears_other_tabs_and_earlier_pages(storefront, page):
    storefront.log_in("malee")
    storefront.open_chat(page, "/account").say("My name is Malee")
    other_tab = page.context.new_page()
    expect(storefront.open_chat(other_tab).log).to_contain_text("Malee")

    storefront.log_out()
    page.goto(f"{storefront.url}/goodbye")
    expect(other_tab.locator("iframe")).to_have_count(0)
    expect_nothing_in(press_launcher(other_tab))
    page.go_back()
    expect(page.locator("script")).to_have_attribute("data-customer", "malee")
    expect_nothing_in(press_launcher(page))


def test_it_knows_the_product_on_the_page(make_product, storefront, page):
    make_product("Linen Shirt", options={"Size": ["M", "L"]})
    make_product("Pocket Tee", options={"Size": ["M", "L"]})
    reply = storefront.open_chat(page, "/products/pocket-tee").say("Does this come in L?")
    expect(reply.get_by_role("heading")).to_have_text(["Pocket Tee"])


def test_a_reply_streams_through_the_proxy(make_product, model_server, storefront, page):
    make_product("Linen Shirt")
    seen = threading.Event()
    model_server.provider()
    # Long enough that the guard, which holds back the last few words, lets its start through.
    opening = (
        "Good choice. Linen is cool to wear in the heat, and it gets softer and more comfortable with every wash. "
    )
    model_server.script(Reply([delta(choice([1]) + opening), seen.wait, delta("Enjoy."), *ending()]))
    chat = storefront.open_chat(page)
    chat.send("Do you have a linen shirt?")
    try:
        expect(chat.log.locator(".typing")).to_contain_text("Good choice.")
    finally:
        seen.set()
    expect(chat.replies).to_contain_text("Enjoy.")


def test_the_chat_loads_only_when_opened_and_closes_by_keyboard(storefront, page):
    page.goto(storefront.url)
    launcher = page.get_by_role("button", name="Chat with")
    expect(launcher).to_be_visible()
    assert len(page.frames) == 1
    expect(press_launcher(page).within.get_by_label("Message")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_be_hidden()
    expect(launcher).to_be_focused()


def test_line_is_linked_from_inside_the_widget(phone, storefront, page):
    phone.say("I wear size L")
    phone.tap("Remember me")
    storefront.log_in("ann")
    chat = storefront.open_chat(page)
    chat.choose_from_menu("What we remember")
    chat.tap(chat.button("Link your LINE"))
    phone.say(code_in(chat.within.locator("h2.notice").inner_text()))
    phone.tap("Yes, link them")

    chat.tap(chat.button("Close"))
    chat.choose_from_menu("What we remember")
    expect(chat.within.get_by_role("dialog")).to_contain_text("I wear size L")
    assert phone.shopper.external_id == "ann"


def test_a_chat_that_is_refused_can_be_closed_on_a_phone_and_is_tried_again(storefront, page):
    page.set_viewport_size({"width": 390, "height": 800})
    Widget.objects.update(allowed_origins="")
    with page.expect_response("**/widget/?*"):
        storefront.open_chat(page)
    page.get_by_role("button", name="Chat with").click()
    expect(page.locator("iframe")).to_be_hidden()

    Widget.objects.update(allowed_origins=storefront.url)
    expect(press_launcher(page).within.locator(".welcome")).to_be_visible()


def test_it_stays_as_it_was_left_from_page_to_page(storefront, page):
    storefront.open_chat(page).say("Hello")
    page.goto(f"{storefront.url}/next")
    chat = Chat(page.frame_locator("iframe"))
    expect(chat.log).to_contain_text("Hello")

    chat.choose_from_menu("What we remember")
    chat.within.get_by_role("dialog").wait_for()
    page.evaluate("history.back()")
    expect(chat.within.get_by_role("dialog")).to_be_hidden()
    assert page.url.endswith("/next")

    page.get_by_role("button", name="Chat with").click()
    page.goto(storefront.url)
    expect(page.get_by_role("button", name="Chat with")).to_have_attribute("aria-expanded", "false")


def test_on_a_phone_it_reopens_after_a_reload_but_covers_no_other_page(storefront, page):
    page.set_viewport_size({"width": 375, "height": 720})
    storefront.open_chat(page).say("Hello")
    page.reload()
    expect(Chat(page.frame_locator("iframe")).log).to_contain_text("Hello")
    page.goto(f"{storefront.url}/next")
    expect(page.get_by_role("button", name="Chat with")).to_have_attribute("aria-expanded", "false")


def test_a_whole_sale_inside_the_frame(storefront, page, variant, selling):
    chat = storefront.open_chat(page)
    chat.button("Remember me").click()
    chat.say("Do you have a linen shirt?")
    chat.button("Add to cart").click()
    chat.button("Cart 1").click()
    chat.within.get_by_role("link", name="Check out").click()
    for name in ("name", "phone"):
        chat.within.locator(f"#sheet [name={name}]").fill(RECIPIENT[name])
    chat.within.locator("#sheet [name=address]").fill("1 Ari Road 10400")
    chat.button("Place the order").click()
    with page.expect_download():
        chat.within.get_by_role("link", name="Save the picture").click()
    shopper = Shopper.objects.get()
    assert (shopper.remember, shopper.bills.get().status) == (True, "awaiting_payment")
