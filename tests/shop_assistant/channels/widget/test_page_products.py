import pytest

from shop_assistant.channels.widget.page_products import product_of_page


@pytest.mark.parametrize(
    ("named", "url", "found"),
    [
        ("เสื้อ", "", True),
        ("77", "https://shop.example/", True),
        ("เสื้อ-1", "", True),
        ("", "https://shop.example/collections/new/products/%E0%B9%80%E0%B8%AA%E0%B8%B7%E0%B9%89%E0%B8%AD?v=1", True),
        ("", "https://shop.example/item/9/?utm_source=line", True),
        ("", "https://shop.example/collections/เสื้อ", False),
        ("", "https://shop.example/products/%00", False),
        ("", "https://shop.example", False),
        ("draft", "", False),
    ],
)
def test_which_product_a_page_is_about(make_product, named, url, found):
    shirt = make_product(handle="เสื้อ", external_id="77", url="https://shop.example/item/9")
    make_product("Draft", published=False)
    assert product_of_page(named=named, url=url) == (shirt if found else None)
