import pytest

from catalog.importers import sheets
from catalog.records import BadInput

COLUMNS = {"name": ["name", "ชื่อสินค้า"], "price": ["price", "ราคา"]}


@pytest.fixture
def read(write_file):
    def run(content, **options):
        tables = sheets.Sheet(write_file(content, **options)).required_tables(COLUMNS, ["name", "price"], {})
        rows = list(sheets.rows_of(tables))
        for row in rows:
            if row.mistakes:
                raise BadInput(row.mistakes[0], row.place)
        return [(row["name"], row["price"]) for row in rows]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp874"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_any_encoding_and_delimiter(read, encoding, delimiter):
    assert read(f"name{delimiter}price\r\nเสื้อ{delimiter}90\r\n", encoding=encoding) == [("เสื้อ", "90")]


@pytest.mark.parametrize(
    ("name", "encoding"), [("กาแฟ", "cp874"), ("Café crème", "cp1252"), ("勒肪久谷勒肪久谷", "utf-8")]
)
def test_one_foreign_name_at_the_end_of_a_long_file(read, name, encoding):
    assert read("name,price\n" + f"{'Shirt' * 200},1\n" * 1500 + f"{name},2", encoding=encoding)[-1] == (name, "2")


def test_titles_empty_rows_and_repeated_headers_are_passed_over(read):
    text = "รายการสินค้า 2569\n\n ชื่อสินค้า / Item ;ราคา (บาท)\nชา;12,50\n;\n ชื่อสินค้า / Item ;ราคา (บาท)\nนม;9\n"
    assert read(text) == [("ชา", "12,50"), ("นม", "9")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("name,Price (cost)\nTea,1", "No column was found for: price"),
        ('name,price\nTea,1\n"Milk,2\nRice,3\n', "Row 3: A quotation mark"),
        ("name,price\nTea,1,290\n", "Row 2: There are more cells"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d\xff\xfc\xd8", "not text|No column"),
    ],
)
def test_a_bad_file_names_its_cause(read, content, message):
    with pytest.raises(BadInput, match=message):
        read(content)


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_ROWS"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(sheets, limit, 3)
    with pytest.raises(BadInput, match="Split it"):
        read("name,price\n" + "Tea,1\n" * 5)
