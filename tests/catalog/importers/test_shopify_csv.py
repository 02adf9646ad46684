import pytest

from catalog.importers import import_products
from catalog.models import Product, Variant

pytestmark = pytest.mark.django_db

NEWER_HEADERS = {
    "Handle": "URL handle",
    "Body (HTML)": "Description",
    "Variant SKU": "SKU",
    "Variant Price": "Price",
    "Variant Inventory Tracker": "Inventory tracker",
    "Variant Inventory Qty": "Inventory quantity",
    "Variant Inventory Policy": "Continue selling when out of stock",
    "Image Src": "Product image URL",
    "Published": "Published on online store",
}


@pytest.fixture
def export(exports):
    import_products(exports / "shopify.csv")
    return (exports / "shopify.csv").read_text()


def test_rows_group_by_handle(export):
    shirt = Product.objects.get(handle="linen-shirt")
    assert (shirt.description, shirt.tags) == ("Cool & light.\n100% linen\nCafé collar", ["linen", "summer"])
    assert shirt.image == "https://cdn.example.com/shirt.jpg"
    assert [(variant.options["Size"], variant.sku) for variant in shirt.variants.all()] == [
        ("S", "0042"),
        ("M", "0042"),
        ("L", ""),
    ]


def test_what_is_for_sale(export):
    """Backorders and untracked stock are. Sold out, a price of 0 and drafts are not."""
    assert {(variant.product.handle, str(variant)) for variant in Variant.objects.for_sale()} == {
        ("linen-shirt", "S / White"),
        ("linen-shirt", "L / White"),
        ("tote", ""),
    }


def test_cost_is_never_stored(export):
    assert "611.25" not in str([*Product.objects.values(), *Variant.objects.values()])


def test_the_newer_headers_read_the_same(export, import_text):
    for old, new in NEWER_HEADERS.items():
        export = export.replace(old, new)
    report = import_text(export.replace("deny", "FALSE").replace("continue", "TRUE"))
    assert (report.format, report.unchanged, report.changed) == ("Shopify CSV", 4, 0)


def test_a_sorted_export_keeps_its_products_whole(export, import_text):
    header, first, *others = export.splitlines()
    report = import_text("\n".join([header, first, *others[3:], *others[:3]]))
    assert (report.unchanged, report.variants) == (4, 6)


def test_entities_in_a_title(exports):
    import_products(exports / "shopify-cakes.csv")
    assert Product.objects.get(handle="gold-cake").title == "Toffee & Crumb Cake"


def test_a_price_below_the_one_to_compare_with_is_a_sale(import_text):
    import_text("Handle,Title,Variant Price,Variant Compare At Price\ncap,Cap,80,100\nhat,Hat,80,50")
    assert list(Variant.objects.priced().order_by("pk").values_list("price", "current_price")) == [(100, 80), (80, 80)]
