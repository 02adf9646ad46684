import json

from playwright.sync_api import expect

from shop_assistant.web.models import CheckoutClick
from tests.fixtures.chat_page import Chat
from tests.processes import wait_for

STOREFRONT = "https://shop.example"
EXPORT = {
    "products": [
        {
            "id": 1,
            "handle": "rain-jacket",
            "title": "Rain Jacket",
            "product_type": "Jacket",
            "options": [{"name": "Size"}],
            "variants": [
                {"id": 11, "option1": "S", "price": "1290.00", "available": False},
                {"id": 12, "option1": "M", "price": "1290.00", "available": True},
                {"id": 13, "option1": "L", "price": "1390.00", "available": True},
            ],
        }
    ]
}


def test_an_uploaded_export_is_sold_through_the_shops_own_checkout(
    worker, asgi_server, as_admin, shop, page, write_file
):
    shop.storefront_url = STOREFRONT
    shop.save()
    page.context.route(f"{STOREFRONT}/**", lambda route: route.fulfill(body="The shop's checkout"))
    page.context.add_cookies([{"name": "sessionid", "value": as_admin.cookies["sessionid"].value, "url": asgi_server}])

    page.goto(f"{asgi_server}/admin/catalog/importjob/add/?kind=products")
    page.locator("[type=file]").set_input_files(write_file(json.dumps(EXPORT), "products.json"))
    page.get_by_role("button", name="Upload and preview").click()
    page.get_by_role("button", name="Import now").click(timeout=120_000)
    page.get_by_role("link", name="See the products").wait_for(timeout=120_000)

    page.goto(asgi_server)
    chat = Chat(page)
    card = chat.say("Do you have a rain jacket?").locator(".card")
    expect(card.get_by_role("option")).to_have_text(["Size", "M", "L"])
    card.get_by_label("Size").select_option("L")
    chat.button("Add to cart").click()
    chat.button("Cart 1").click()
    expect(page.locator(".total")).to_contain_text("฿1,390")
    with page.expect_popup() as checkout:
        page.get_by_role("link", name="Check out").click()
    expect(checkout.value).to_have_url(f"{STOREFRONT}/cart/13:1")
    wait_for(CheckoutClick.objects.exists)
