import pytest

from catalog.importers import import_products
from catalog.importers.other_columns import PRIVATE, VISIBLE, OtherColumns
from catalog.models import ImportJob, Product

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Battery life", "20 hours"),
        ("รับน้ำหนักได้", "150 กก."),
        ("Allergen notes", "eggs"),
        ("Shelf life", "6 months"),
        ("Suction", "40 bar"),
        ("Reach (m)", "3"),
        ("การรับประกัน", "1 ปี"),
        ("Meta: _ingredients", "cocoa"),
        ("Neckline (product.metafields.shopify.neckline)", "round"),
    ],
)
def test_what_describes_a_product_is_visible(header, value):
    assert OtherColumns().use_of(header, value) == VISIBLE


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Cost", "41"),
        ("Material cost", "41"),
        ("Ingredient supplier", "Somchai"),
        ("GP %", "30"),
        ("ราคาส่ง", "80"),
        ("ซัพพลายเออร์", "สมชาย"),
        ("หมายเหตุ", "ขายไม่ออก"),
        ("Notes", "slow seller"),
        ("Source", "Chatuchak"),
        ("LP", "120"),
        ("Warranty", "฿45"),
        ("Margin (product.metafields.custom.margin)", "30"),
    ],
)
def test_what_is_internal_or_doubtful_is_private(header, value):
    assert OtherColumns().use_of(header, value) == PRIVATE


def test_only_visible_columns_are_stored_and_a_choice_is_remembered(import_text):
    sheet = "name,price,Material,Maker's mark,Vendor\nBowl,10,clay,fish,Somchai"
    report = import_text(sheet)
    assert Product.objects.get().specifications == {"Material": "clay"}
    assert report.columns[2:] == [("Material", VISIBLE), ("Maker's mark", PRIVATE), ("Vendor", PRIVATE)]
    ImportJob.objects.create(state="done", columns={"Material": PRIVATE, "Maker's mark": VISIBLE})
    import_text(sheet)
    assert Product.objects.get().specifications == {"Maker's mark": "fish"}


def test_values_that_differ_name_their_variants_and_a_part_of_a_product_erases_none(import_text):
    header = "sku,name,flavour,price,Allergens\n"
    import_text(header + "A,Cookie,Plain,10,milk\nB,Cookie,Crunchy,10,peanuts")
    import_text(header + "A,Cookie,Plain,12,milk")
    cookie = Product.objects.get()
    assert cookie.specifications == {"Allergens": "Plain: milk; Crunchy: peanuts"}
    assert "risk:peanut" in cookie.traits


def test_a_metafield_outlives_updates_that_do_not_include_it(exports, deliver, import_text):
    import_products(exports / "shopify-cakes.csv")
    deliver("shopify", "products/update", (exports / "shopify-cakes-webhook.json").read_bytes())
    import_products(exports / "shopify-cakes-products.json")
    cake = Product.objects.get(handle="gold-cake")
    assert cake.specifications == {"Allergen information": "eggs; milk; nuts; wheat"}
    assert "risk:peanut" in cake.traits or "risk:nut" in cake.traits
    assert list(cake.variants.values_list("price", "in_stock")) == [(650, True), (800, True)]
    import_text((exports / "shopify-cakes.csv").read_text().replace("eggs; milk; nuts; wheat", ""))
    assert Product.objects.get(handle="gold-cake").specifications == {}
