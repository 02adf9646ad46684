import pytest

from catalog.importers import import_products
from catalog.models import Product, Variant
from catalog.records import BadInput

pytestmark = pytest.mark.django_db


def offered():
    return dict(Variant.objects.for_sale().values_list("product__handle", "current_price"))


def test_a_thai_sheet(exports):
    import_products(exports / "sheet.csv")
    assert offered() == {"00123": 89.5, "A-7": 250}
    assert Product.objects.get(handle="00123").description == "ส่วนประกอบ: พริก, กุ้งแห้ง"
    assert "41.25" not in str([*Product.objects.values(), *Variant.objects.values()])


def test_with_no_stock_column_a_product_is_for_sale_and_with_no_price_it_is_reported(import_text):
    report = import_text("sku,name,price\nA,Tea,10\nB,Milk,\nTotal,,10\n")
    assert offered() == {"A": 10}
    assert not Product.objects.filter(handle="B").exists()
    assert "Row 3: “Milk” has no price." in report.warnings


def test_a_price_list_leaves_stock_and_descriptions_alone(import_text):
    import_text("sku,name,price,stock,description\nA,Tea,10,0,Green")
    import_text("sku,name,price\nA,Tea,12")
    assert Variant.objects.values_list("price", "stock", "product__description").get() == (12, 0, "Green")


def test_rows_of_one_product_are_its_variants(import_text):
    import_text("ชื่อสินค้า,ไซส์,ราคา\nเสื้อ ยืด,S,100\n,M,110\nหมวก,-,50\nเสื้อ ยืด,L,120\n")
    assert [str(variant) for variant in Product.objects.get(handle="เสื้อ-ยืด").variants.all()] == ["S", "M", "L"]


def test_statuses_and_sale_prices(import_text):
    import_text("sku,name,ราคาปกติ,ราคาขาย,status\nA,Tea,10,8,active\nB,Milk,10,,draft\nC,Rice,10,,สินค้าหมด\n")
    assert offered() == {"A": 8}


def test_a_long_barcode_is_not_taken_for_a_card_number(import_text):
    import_text("sku,name,price\n4111111111111111,Tea,10")
    assert offered() == {"4111111111111111": 10}


@pytest.mark.parametrize(
    "row", ["A,Milk,10", "A,Tea,12", "B,,12", "B,Milk,ten", "B,Milk,99999999999999", f"B,{'x' * 501},1"]
)
def test_a_bad_row_is_named_and_changes_nothing(import_text, monkeypatch, row):
    monkeypatch.setattr("catalog.writer.changes.BATCH_SIZE", 1)
    with pytest.raises(BadInput, match="Row 4"):
        import_text(f"sku,name,price\nZ,Rice,5\nA,Tea,10\n{row}\n")
    assert not Product.objects.exists()


def test_a_price_list_leaves_options_alone(import_text):
    import_text("sku,name,size,price,stock\nA,Tee,M,10,0\nB,Cap,S,5,1\nB,Cap,M,6,1")
    report = import_text("sku,name,price\nA,Tee,12\nB,Cap,7")
    variants = [(str(variant), variant.price, variant.stock) for variant in Variant.objects.order_by("pk")]
    assert variants == [("M", 12, 0), ("S", 5, 1), ("M", 6, 1)]
    assert "several variants" in report.warnings[0]


def test_a_no_in_a_column_does_not_become_a_claim(import_text):
    import_text("name,price,Halal,Contains peanuts,Supplier\nSausage,10,no,yes,Somchai")
    assert Product.objects.get().description == "Contains peanuts: yes"
