from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.importers import values
from catalog.importers.sheets import Row
from catalog.records import UNSAID


def cell(text):
    return Row("Row 7", {"price": text}, {}), "price"


@pytest.mark.parametrize(
    "text",
    [
        "1290",
        "฿1,290.-",
        "๑,๒๙๐ บาท",
        "1.290,00",
        "1 290",
        "THB 1,290.00",
        "1'290",
        "1.29E+03",
        "Rs.1290",
        "1290 บ./ชิ้น",
    ],
)
def test_a_price_as_people_write_it(text):
    assert values.money(*cell(text)) == 1290


@pytest.mark.parametrize("text", ["", "-", "N/A", "สอบถาม", "Call us"])
def test_no_price_is_not_zero(text):
    assert values.money(*cell(text)) is None


@pytest.mark.parametrize(
    "text", ["1.290", "100-200", "abc", "#DIV/0!", "-5", "(5)", "1.2k", "10%", "1,2,3", "3 for 100"]
)
def test_a_doubtful_price_is_refused(text):
    row, field = cell(text)
    assert values.money(row, field) is None
    assert text in row.mistakes[0]


@given(st.decimals(0, 10**8, places=2), st.sampled_from([",.", ".,", " ,", "'."]))
def test_any_grouping_reads_back(amount, marks):
    assert values.money(*cell(f"{amount:,}".translate(str.maketrans(",.", marks)))) == amount


@given(st.text("0123456789๑.,- ฿'E+e²", max_size=30))
def test_any_text_is_a_price_or_a_clear_refusal(text):
    amount = values.money(*cell(text))
    assert amount is None or amount >= Decimal(0)


@pytest.mark.parametrize(
    ("text", "count"), [("หมด", 0), ("Sold out", 0), ("พร้อมส่ง", None), ("", UNSAID), ("๑๒ ชิ้น", 12), ("2-", -2)]
)
def test_stock_in_words(text, count):
    assert values.stock(*cell(text)) == count


def test_a_code_that_a_spreadsheet_has_spoilt_is_refused():
    row, field = cell("8.85012E+12")
    values.code(row, field)
    assert "as text" in row.mistakes[0]
