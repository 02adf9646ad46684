import csv
import io

from hypothesis import example, given
from hypothesis import strategies as st

from shop_assistant.console.spreadsheets import csv_response


def read_back(*cells):
    text = csv_response("rows", ["ชื่อ"], [cells]).content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline="")))


@given(st.text(st.sampled_from('=+-@ \t\r\n",;aก1')))
@example("=SUM(A1)")
def test_text_survives_and_is_never_a_formula(text):
    _header, (cell,) = read_back(text)

    assert cell in (text, f"'{text}")
    assert not cell.lstrip().startswith(("=", "+", "-", "@"))


def test_thai_and_numbers_are_left_alone():
    assert read_back("เสื้อ", -5) == [["ชื่อ"], ["เสื้อ", "-5"]]
