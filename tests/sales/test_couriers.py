import pytest

from sales import steps
from sales.couriers import lines_of_sheet, match_lines
from tests.fixtures.sales import place_order


@pytest.fixture
def paid(bill):
    steps.mark_paid(bill)
    return bill


@pytest.mark.parametrize(
    "line",
    [
        "{number} EF123456789TH",
        "ef123456789th\t#{number}",
        "1. {number}, คุณมะลิ, 081-234-5678, 10110, EF123456789TH",
        "Mali +66812345678 EF123456789TH",
        "๐๘๑๒๓๔๕๖๗๘ EF123456789TH",
        "{number} EF123456789TH 2027-01-02",
    ],
)
def test_a_line_is_read_in_any_order(paid, line):
    (match,) = match_lines([line.format(number=paid.number.lower()), " "])
    assert (match.bill, match.tracking_number, match.problem) == (paid, "EF123456789TH", "")


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ("CHAT-9 0812345678 EF123456789TH", "No order"),
        ("{number} 8.20123E+11", "exactly one"),
        ("{number} EF123456789TH EF987654321TH", "exactly one"),
        ("{number} EF123456789TH|0812345678 EF987654321TH", "twice"),
    ],
)
def test_nothing_is_guessed(paid, lines, problem):
    assert {problem in match.problem for match in match_lines(lines.format(number=paid.number).split("|"))} == {True}


def test_a_phone_with_two_parcels_is_not_enough(paid, conversation, variant):
    place_order(conversation, variant, payment="cod")
    assert "More than one" in match_lines(["0812345678 EF123456789TH"])[0].problem


def test_an_unpaid_order_is_not_shipped(bill):
    assert "awaiting payment" in match_lines([f"{bill.number} EF123456789TH"])[0].problem


def test_a_couriers_file_is_matched_by_phone_when_it_has_its_own_order_numbers(paid, write_file):
    path = write_file("รายงานพัสดุ\nเลขออเดอร์,เลขพัสดุ,เบอร์ผู้รับ\n20270102001,TH0101AAAA1B,812345678\n")
    (match,) = match_lines(lines_of_sheet(path))
    assert (match.bill, match.tracking_number) == (paid, "TH0101AAAA1B")
