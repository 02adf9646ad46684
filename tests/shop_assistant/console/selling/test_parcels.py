from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import load_workbook

from sales import steps
from sales.models import Bill
from tests.fixtures.sales import place_order


@pytest.fixture
def bills(bill, guest_conversation, variant):
    """One paid, and one for cash on delivery."""
    steps.mark_paid(bill)
    details = {"name": "=1+1 <b>", "phone": "+66 89 111 2222", "address": "9 ถนนนิมมาน\nเชียงใหม่ 50200"}
    return [bill, place_order(guest_conversation, variant, payment="cod", postcode="50200", **details)]


def ticked(bills):
    return {"bill": [f"{bill.pk}:{bill.version}" for bill in bills]}


def test_packing_slips_show_the_address_and_what_to_collect(as_staff, bills):
    first, second = as_staff.post(reverse("console:packing_slips"), ticked(bills)).text.split("<article>")[1:]
    assert "12 Sukhumvit Road, Bangkok 10110" in first
    assert "Cash on delivery" not in first
    assert "Cash on delivery ฿660" in second
    assert "&lt;b&gt;" in second


def test_the_couriers_sheet_keeps_text_as_text_and_leaves_out_a_cancelled_order(as_staff, bills):
    shown = ticked(bills)
    steps.cancel(bills[0], by=Bill.CancelledBy.STAFF)
    _header, row = load_workbook(BytesIO(as_staff.post(reverse("console:courier_sheet"), shown).content)).active.rows
    assert [cell.value for cell in row[1:6]] == ["=1+1 <b>", "0891112222", "9 ถนนนิมมาน เชียงใหม่", "50200", 660]
    assert row[1].data_type == "s"


def test_packing_passes_over_an_order_that_changed(as_staff, bills):
    shown = ticked(bills)
    bills[1].save_change()
    as_staff.post(reverse("console:pack"), shown)
    assert list(Bill.objects.exclude(packed_at=None)) == bills[:1]


def test_the_couriers_sheet_comes_back_with_tracking_numbers(as_staff, bills):
    book = load_workbook(BytesIO(as_staff.post(reverse("console:courier_sheet"), ticked(bills)).content))
    book.active["I2"], book.active["I3"] = "TH0101AAAA1B", 820123456789
    book.save(filled := BytesIO())
    upload = {"courier": "Flash Express", "sheet": SimpleUploadedFile("a.xlsx", filled.getvalue())}
    matches = as_staff.post(reverse("console:preview_tracking"), upload).context["matches"]
    assert not Bill.objects.filter(status="shipped").exists()

    chosen = [f"{each.bill.pk}:{each.bill.version}:{each.tracking_number}" for each in matches]
    for _click in range(2):
        as_staff.post(reverse("console:ship"), {"courier": "Flash Express", "bill": chosen})

    for bill, number in zip(bills, ["TH0101AAAA1B", "820123456789"], strict=True):
        assert bill.conversation.turns.get().text.endswith(f"flashexpress.co.th/fle/tracking?se={number}")


def test_a_file_without_tracking_numbers_is_explained(as_staff):
    upload = {"courier": "other", "sheet": SimpleUploadedFile("a.csv", b"name,price\nTea,90")}
    assert "No column was found" in as_staff.post(reverse("console:preview_tracking"), upload).text
