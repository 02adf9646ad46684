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
    assert variants == {"TEE-R": ({"Color": "Red", "Size": "S"}, 7, False), "TEE-B": ({"Color": "Blue"}, None, True)}
    assert (tee.category, tee.description) == ("Tees", "Soft.\nWashable.\nSize: S, M")


def test_ingredients_join_the_description(report):
    jam = Product.objects.get(handle="JAM")
    assert (jam.description, jam.variants.get().options) == ("Ingredients: Mango, Peanuts", {"Size": "200g"})


def test_external_and_grouped_products(report):
    assert Product.objects.get(handle="BOOK").url == "https://books.example.com/1"
    assert not Product.objects.filter(handle="SET").exists()
    assert "Breakfast Set" in report.warnings[0]


def test_headers_in_another_language(report, exports, import_text):
    header, rows = (exports / "woocommerce.csv").read_text().split("\n", 1)
    foreign = re.sub("[a-z]", lambda letter: chr(ord(letter[0]) - ord("a") + ord("ก")), header)
    again = import_text(f"{foreign}\n{rows}")
    assert (again.format, again.unchanged, again.changed) == ("WooCommerce CSV", report.added, 0)


def test_a_plain_sheet_with_a_type_column_is_not_taken_for_one(import_text):
    assert import_text("Type,Name,Regular price\nDrink,Tea,10").format == "CSV / Excel"
