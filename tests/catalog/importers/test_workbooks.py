import zipfile
from decimal import Decimal

import openpyxl
import pytest

from catalog.importers import import_products, workbooks
from catalog.models import Variant
from catalog.records import BadInput

pytestmark = pytest.mark.django_db


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    for row in (["Price list"], [], ["SKU", "Name", "Price"], ["007", "Tea", 12.345], [8850123456789, "Milk", 20]):
        book.active.append(row)
    return book


def saved(book, folder):
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_every_visible_worksheet_of_products_is_read(book, tmp_path):
    for title, state in (("Snacks", "visible"), ("Last year", "hidden")):
        sheet = book.create_sheet(title)
        sheet.sheet_state = state
        sheet.append(["ชื่อสินค้า", "ราคา"])
        sheet.append([title, 5])
    book.create_sheet("Notes").append(["Call the supplier"])
    report = import_products(saved(book, tmp_path))
    assert [warning.partition(":")[0] for warning in report.warnings] == ["Notes", "Last year"]
    prices = dict(Variant.objects.values_list("product__handle", "price"))
    assert prices == {"007": Decimal("12.35"), "8850123456789": 20, "snacks": 5}


def test_an_error_names_the_row_as_excel_numbers_it(book, tmp_path):
    book.active.insert_rows(1, 2)
    book.active["C7"] = "cheap"
    with pytest.raises(BadInput, match="Row 7"):
        import_products(saved(book, tmp_path))


def test_a_cell_merged_downwards_counts_on_each_row(tmp_path):
    book = openpyxl.Workbook()
    for row in ([], [None, "Name", "Size", "Price"], [None, "Tee", "S", 90], [None, None, "M"], [None, "Cap", "M"]):
        book.active.append(row)
    for cells in ("B3:B4", "D3:D4"):
        book.active.merge_cells(cells)
    import_products(saved(book, tmp_path))
    assert [(str(variant), variant.price) for variant in Variant.objects.all()] == [("S", 90), ("M", 90)]


def test_one_far_cell_cannot_fill_the_memory(book, tmp_path):
    book.active["XFD1048576"] = 1
    with pytest.raises(BadInput, match="unpacks"):
        import_products(saved(book, tmp_path))


@pytest.mark.parametrize("content", [b'<!DOCTYPE x [<!ENTITY a "aa">]>', b" " * 2**21], ids=["entities", "zip"])
def test_bombs_are_refused(book, tmp_path, monkeypatch, content):
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 2**20)
    with zipfile.ZipFile(path := saved(book, tmp_path), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", content)
    with pytest.raises(BadInput, match="unpacks"):
        import_products(path)


def test_a_damaged_workbook(book, tmp_path, write_file):
    with pytest.raises(BadInput, match="damaged"):
        import_products(write_file(saved(book, tmp_path).read_bytes()[:900]))


def test_a_worksheet_laid_out_like_the_others_may_call_the_name_anything(exports):
    assert import_products(exports / "tabs.xlsx").added == 3


def test_the_rows_of_a_worksheet_that_is_not_understood_count_as_skipped(book, tmp_path):
    sheet = book.create_sheet("Drinks")
    for row in (["Ware", "Preis"], ["Tee", 5], ["Saft", 6]):
        sheet.append(row)
    assert import_products(path := saved(book, tmp_path)).skipped == 2
    assert import_products(path, columns={"Ware": "name", "Preis": "price"}).added == 2


@pytest.mark.parametrize(("pattern", "sku"), [("00000", "00042"), ('"SK-"000', "SK-042"), ("#,##0.00", "42")])
def test_a_code_is_read_as_its_cell_shows_it(book, tmp_path, pattern, sku):
    book.active.insert_cols(1)
    book.active["B4"], book.active["B4"].number_format = 42, pattern
    import_products(saved(book, tmp_path))
    assert Variant.objects.get(product__title="Tea").sku == sku


def test_a_percentage_is_no_price(book, tmp_path):
    book.active["C4"], book.active["C4"].number_format = 0.2, "0%"
    with pytest.raises(BadInput, match="“20%”"):
        import_products(saved(book, tmp_path))
