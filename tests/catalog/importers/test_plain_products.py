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
    assert Product.objects.get(handle="00123").specifications == {"ส่วนประกอบ": "พริก, กุ้งแห้ง"}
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


def test_one_price_is_for_all_sizes_if_they_cost_the_same(import_text):
    import_text("sku,name,size,price\nA,Tee,S,10\nA,Tee,M,10")
    import_text("sku,price\nA,12")
    assert [variant.price for variant in Variant.objects.all()] == [12, 12]


def test_a_price_list_keeps_a_sale_and_an_empty_sale_cell_ends_it(import_text, exports):
    import_text("sku,name,price,sale price\nHT01,Hat,250,200\nCK02,Cookies,150,120")
    import_products(exports / "pricelist.xlsx")
    assert offered() == {"HT01": 200, "CK02": 110, "JN01": 1290}
    import_text("sku,sale price\nHT01,")
    assert offered()["HT01"] == 260


def test_a_sale_price_above_the_price_or_a_percentage_is_refused(exports):
    with pytest.raises(BadInput, match=r"Row 2: .* above the price 100.\nRow 3: .* looks like a discount"):
        import_products(exports / "percent.xlsx")


def test_a_feeds_sale_counts_only_between_its_dates(exports):
    import_products(exports / "google-feed.csv")
    assert offered() == {"G1": 150, "G3": 900, "G4": 700}


@pytest.mark.parametrize(
    "sheet",
    ["name,price\nTea,$5", "name,Price (USD)\nTea,5", "name,price,currency\nTea,5,EUR", "google-feed-currency.csv"],
)
def test_another_currency_is_refused(import_text, exports, sheet):
    with pytest.raises(BadInput, match="is not in THB"):
        import_text(sheet if "\n" in sheet else (exports / sheet).read_text())


def test_sizes_in_one_cell_share_its_count_and_are_all_there_are(import_text):
    import_text('sku,name,size,price,stock\nA,Tee,"S, M, L",10,4')
    import_text('sku,name,size,price,stock\nA,Tee,"M, L",10,3')
    assert [(str(v), v.stock, v.shares_stock) for v in Variant.objects.all()] == [("M", 3, True), ("L", 3, True)]


def test_a_size_that_a_sheet_leaves_out_stays_unless_the_sheet_lists_everything(import_text):
    import_text("sku,name,size,price\nA,Tee,S,10\nA,Tee,M,10")
    for lists_everything, left in ((False, 2), (True, 1)):
        import_text("sku,name,size,price\nA,Tee,S,10", retire_missing=lists_everything)
        assert Variant.objects.count() == left


def test_a_price_of_zero_is_skipped(import_text):
    report = import_text("name,price\nTea,10\nMilk,0")
    assert (report.added, report.skipped) == (1, 1)


def test_a_stock_list_needs_no_prices(import_text, exports):
    import_text("sku,name,price,stock\nHT01,Hat,250,0")
    assert import_products(exports / "stock.xlsx").warnings == []
    assert Variant.objects.values_list("price", "stock").get() == (250, 12)
    assert "No product has the SKU “X”" in import_text("sku,stock\nHT01,1\nX,1").warnings[0]


def test_an_empty_cell_changes_nothing_and_a_dash_empties(import_text):
    import_text("sku,name,price,stock,description,brand\nA,Tea,10,0,Green,Baan")
    import_text("sku,name,price,stock,description,brand\nA,Tea,10,,,-")
    assert Variant.objects.values_list("stock", "product__description", "product__brand").get() == (0, "Green", "")


def test_every_bad_cell_is_reported_at_once(exports):
    with pytest.raises(BadInput, match=r"Row 2: “100-200”.*\nRow 3: “abc”.*\nRow 4: “lots”"):
        import_products(exports / "bad.xlsx")


def test_a_column_that_loses_its_field_gets_no_other(import_text):
    import_text("name,Selling price,Web price\nTea,100,199", columns={"Web price": "price"})
    assert offered() == {"tea": 199}
