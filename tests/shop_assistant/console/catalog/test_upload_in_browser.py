import pytest
from playwright.sync_api import expect

from catalog.models import Product, Shop


@pytest.fixture
def upload(page, asgi_server, worker, as_admin):
    cookies = [{"name": name, "value": cookie.value, "url": asgi_server} for name, cookie in as_admin.cookies.items()]
    page.context.add_cookies(cookies)

    def run(path):
        page.goto(f"{asgi_server}/admin/catalog/product/")
        page.get_by_role("link", name="Import a file").click()
        page.locator("input[type=file]").set_input_files(path)
        page.get_by_role("button", name="Upload and preview").click()

    return run


def test_from_upload_to_checkout_link(upload, page, asgi_server, exports):
    Shop.objects.update_or_create(id=1, defaults={"storefront_url": "https://shop.example.com"})
    upload(exports / "products.json")
    expect(page.get_by_text("Linen Shirt: new")).to_be_visible()
    assert not Product.objects.exists()
    page.get_by_role("button", name="Import now").click()
    expect(page.get_by_role("link", name="See the products")).to_be_visible()

    page.goto(asgi_server)
    page.get_by_role("textbox").fill("Add the linen shirt in size S to my cart")
    page.keyboard.press("Enter")
    expect(page.locator("#cart .to-checkout")).to_have_attribute("href", "https://shop.example.com/cart/9001:1")


def test_matching_unknown_columns(upload, page, write_file):
    upload(write_file("Ware;Preis;Einkauf\n<b>Tee</b>;12,50;7\n"))
    page.get_by_label("Ware").select_option(label="Product name")
    page.get_by_label("Preis").select_option(label="Price")
    page.get_by_role("button", name="Preview with these columns").click()
    expect(page.get_by_text("<b>Tee</b>: new")).to_be_visible()
    page.get_by_role("button", name="Import now").click()
    expect(page.get_by_role("link", name="See the products")).to_be_visible()
    assert Product.objects.get().variants.get().price == 12.5
