from datetime import UTC, date, datetime

import pytest

from catalog.importers.dates import DateReader
from catalog.importers.sheets import Row

pytestmark = pytest.mark.django_db


def read(*texts):
    reader = DateReader("date")
    rows = list(reader.watching(Row(f"Row {number}", {"date": text}, {}) for number, text in enumerate(texts, 2)))
    moments = [reader.read(row, "date") for row in rows]
    return moments, [*reader.notices(), *(mistake for row in rows for mistake in row.mistakes)]


@pytest.mark.parametrize(
    "text",
    [
        "2024-02-29", "29/02/2567", "29/2/67", "๒๙ ก.พ. ๒๕๖๗", "29 กุมภาพันธ์ พ.ศ. 2567 เวลา 14.30 น.", "29 ก.พ. 67",
        "2567-02-29", "Feb 29, 2024", "29.02.2567", "02/29/2024", "45351",
    ],
)  # fmt: skip
def test_one_day_in_many_spellings(text):
    [moment], notices = read(text)
    assert (moment.date(), str(moment.tzinfo), notices) == (date(2024, 2, 29), "Asia/Bangkok", [])


@pytest.mark.parametrize("text", ["2025-05-11 09:55:16 -0400", "2025-05-11 20:55:16 GMT+7"])
def test_an_offset_is_kept(text):
    assert read(text)[0] == [datetime(2025, 5, 11, 13, 55, 16, tzinfo=UTC)]


def test_a_later_row_settles_the_order_of_day_and_month():
    moments, notices = read("01/02/2026", "01/25/2026")
    assert (moments[0].month, notices) == (1, [])


def test_when_nothing_settles_it_the_report_says_so():
    [moment], [notice] = read("01/02/2026")
    assert moment.month == 2
    assert "day/month/year" in notice.reason


@pytest.mark.parametrize("texts", [["soon"], ["12"], ["31/02/2026"], ["25/01/2026", "01/25/2026"]])
def test_what_is_not_a_date_is_refused(texts):
    assert "2026-01-31" in read(*texts)[1][0]
