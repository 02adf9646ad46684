import pytest

from catalog.importers import import_products
from catalog.links import Checkout, checkout, product_url
from catalog.models import Variant
from sales.models import CartLine

STORE = "https://shop.example.com"


@pytest.fixture
def check_out(shop, exports):
    shop.storefront_url = f"{STORE}/"

    def run(export, **wanted):
        import_products(exports / export)
        variants = Variant.objects.filter(**wanted).order_by("external_id")
        return checkout([CartLine(variant=variant, quantity=n) for n, variant in enumerate(variants, 1)], shop)

    return run


def test_shopify_ids_make_a_cart_link(check_out):
    assert check_out("products.json") == Checkout(url=f"{STORE}/cart/9001:1,9002:2")


def test_a_shopify_csv_allows_product_links_only(check_out):
    assert check_out("shopify.csv", sku="0042") == Checkout(product_urls=[f"{STORE}/products/linen-shirt"])


def test_an_older_woocommerce_gets_a_link_for_each_line(check_out):
    links = [f"{STORE}/?add-to-cart=12&quantity=1", f"{STORE}/?add-to-cart=20&quantity=2"]
    assert check_out("woocommerce.csv", sku__in=["TEE-R", "JAM"]) == Checkout(product_urls=links)


def test_a_woocommerce_cart_link(check_out, shop):
    shop.has_checkout_links = True
    assert check_out("woocommerce.csv", sku__in=["TEE-R", "JAM"]).url == f"{STORE}/checkout-link/?products=12:1,20:2"


def test_an_open_choice_or_an_external_product_goes_to_its_page(check_out):
    pages = [f"{STORE}/?post_type=product&p=11", "https://books.example.com/1"]
    assert check_out("woocommerce.csv", sku__in=["TEE-B", "BOOK"]) == Checkout(product_urls=pages)


def test_without_pages_it_is_an_order_request(check_out, shop):
    shop.platform = "shopify"
    assert check_out("sheet.csv") == Checkout(needs_order_request=True)


def test_without_a_storefront_there_is_no_link(make_product, shop):
    assert product_url(make_product(source="shopify"), shop) == ""
