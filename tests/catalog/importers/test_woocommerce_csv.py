import re

import pytest

from catalog.importers import import_products
from catalog.models import Product, Variant

pytestmark = pytest.mark.django_db


@pytest.fixture
def report(exports):
    return import_products(exports / "woocommerce.csv")


def test_prices_of_what_is_offered(report):
    """Not private, draft, pending, hidden, sold-out or disabled ones. Only a running sale counts."""
    prices = dict(Variant.objects.for_sale().values_list("external_id", "current_price"))
    assert prices == {"12": 300, "13": 320, "20": 1200.5, "21": 120, "27": 450}


def test_variations_find_their_parent_by_id_or_sku(report):
    tee = Product.objects.get(handle="TEE")
    variants = {v.sku: (v.options, v.stock, v.needs_product_page) for v in tee.variants.all()}
    assert variants == {"TEE-R": ({"Color": "Red", "Size": "S"}, 7, False), "TEE-B": ({"Color": "Blue"}, 7, True)}
    assert (tee.category, tee.description, tee.specifications) == ("Tees", "Soft.\nWashable.", {"Size": "S, M"})


def test_attributes_are_specifications(report):
    jam = Product.objects.get(handle="JAM")
    assert (jam.specifications, jam.variants.get().options) == ({"Ingredients": "Mango, Peanuts"}, {"Size": "200g"})


def test_external_and_grouped_products(report):
    assert Product.objects.get(handle="BOOK").url == "https://books.example.com/1"
    assert not Product.objects.filter(handle="SET").exists()
    assert "Breakfast Set" in report.warnings[-1]


def test_headers_in_another_language(report, exports, import_text):
    header, rows = (exports / "woocommerce.csv").read_text().split("\n", 1)
    foreign = re.sub("[a-z]", lambda letter: chr(ord(letter[0]) - ord("a") + ord("ก")), header)
    again = import_text(f"{foreign}\n{rows}")
    assert (again.format, again.unchanged, again.changed) == ("WooCommerce CSV", report.added, 0)


def test_a_plain_sheet_with_a_type_column_is_not_taken_for_one(import_text):
    assert import_text("Type,Name,Regular price\nDrink,Tea,10").format == "CSV / Excel"


def test_some_columns_in_thai(exports):
    import_products(exports / "woo-partial-thai.csv")
    assert list(Variant.objects.order_by("sku").values_list("product__published", "in_stock")) == [
        (True, True),
        (False, False),
    ]


def test_some_columns_change_nothing_else(report, import_text):
    import_text("ID,Type,Regular price\n25,simple,12\n21,simple,160\n22,simple,950")
    assert not Product.objects.get(handle="PRIVATE").published
    assert Variant.objects.priced().get(external_id="21").current_price == 120
    assert Variant.objects.values_list("price", "in_stock").get(sku="GONE") == (950, False)


def test_a_quote_after_a_backslash(exports):
    assert import_products(exports / "woo-backslash.csv").added == 2
    assert Variant.objects.values_list("price", "product__description").get(sku="BS1") == (
        450,
        'Depth 12" , oiled, wall mounted',
    )
