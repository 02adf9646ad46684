import pytest

from catalog.importers import import_products
from catalog.models import Variant
from catalog.records import BadInput

pytestmark = pytest.mark.django_db


def test_it_adds_ids_to_the_export_and_neither_undoes_the_other(exports):
    for name in ("shopify.csv", "products.json"):
        import_products(exports / name)
    shirts = Variant.objects.filter(product__handle="linen-shirt")
    assert list(shirts.values_list("external_id", "stock")) == [("9001", 3), ("9002", 0)]
    import_products(exports / "shopify.csv")
    assert list(shirts.values_list("external_id", flat=True)) == ["9001", "9002", ""]


def test_availability(exports):
    import_products(exports / "products.json")
    assert [variant.external_id for variant in Variant.objects.for_sale()] == ["9001"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"products": [{"title": "Tea"}]}', "Product 1: handle"),
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("{}", "no list"),
    ],
    ids=["field", "cut", "deep", "other"],
)
def test_bad_json(import_text, text, message):
    with pytest.raises(BadInput, match=message):
        import_text(text)
