import pytest

from catalog.models import Product
from catalog.records import ProductRecord
from catalog.vocabulary import vocabulary
from catalog.writer import delete_products, set_published, write_products
from language.lexicon import scan

SPROCKET = ProductRecord(handle="brass-sprocket", title="Brass Sprocket", variants=[])


@pytest.fixture(autouse=True)
def shelves(make_product):
    make_product("Linen Shirt", category="Shirt", options={"Colour": ["White"]}, is_sample=True)
    make_product("Brass Sprocket", category="Sprocket")


def shirts():
    return Product.objects.filter(handle="linen-shirt")


def test_a_category_that_no_glossary_knows_is_a_kind():
    [token] = vocabulary().mark(scan("sprockets"), set())
    assert token.facet == "kind"
    assert vocabulary().sells(token.concept)


def test_it_is_kept_while_only_stock_changes(make_product):
    before = vocabulary()
    make_product("Brass Sprocket", category="Sprocket", stock=7)
    assert vocabulary() is before


def test_a_new_option_value_is_known_at_once(make_product):
    [shade] = scan("zinnia", typos=False)
    assert not vocabulary().is_shade(shade)
    make_product("Linen Shirt", options={"Colour": ["White", "Zinnia"]})
    assert vocabulary().is_shade(shade)


@pytest.mark.parametrize(
    "withdraw",
    [
        lambda: delete_products(shirts()),
        lambda: set_published(shirts(), published=False),
        lambda: write_products([SPROCKET], retire_missing=True),
        lambda: write_products([SPROCKET], remove_samples=True),
    ],
    ids=["deleted", "hidden", "retired", "sample removed"],
)
def test_a_product_that_is_withdrawn_is_no_longer_sold(withdraw):
    assert vocabulary().sells("shirt")
    withdraw()
    assert not vocabulary().sells("shirt")


def test_a_product_that_is_offered_again_is_sold():
    set_published(shirts(), published=False)
    assert not vocabulary().sells("shirt")
    set_published(shirts(), published=True)
    assert vocabulary().sells("shirt")
