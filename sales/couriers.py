"""Couriers' tracking pages, and matching a list of tracking numbers to the bills they are for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from django.db.models import Q
from django.utils.translation import gettext as _

from catalog.importers.sheets import Sheet, rows_of
from catalog.importers.values import plain_digits
from catalog.models import Order
from catalog.records import BadInput
from sales.models import Bill

TRACKING_PAGES = {
    "Thailand Post": "https://track.thailandpost.co.th/?trackNumber={}",
    "Flash Express": "https://www.flashexpress.co.th/fle/tracking?se={}",
    "KEX (Kerry)": "https://th.kex-express.com/th/track/?track={}",
    "J&T Express": "https://www.jtexpress.co.th/service/track?waybillNo={}",
    "SPX Express": "https://spx.co.th/track?{}",
    "Ninja Van": "https://www.ninjavan.co/th-th/tracking?id={}",
    "DHL": "https://www.dhl.com/th-th/home/tracking.html?tracking-id={}",
}
# Digits with dashes are a date.
TRACKING_NUMBER = re.compile(r"(?![0-9]+-[0-9-]+$)(?=.*[0-9]{4})[A-Z0-9][A-Z0-9-]{7,39}")
THAI_PHONE = re.compile(r"(?<![\w-])(?:\+?66|0)[ -]?[0-9]{1,2}[ -]?[0-9]{3}[ -]?[0-9]{4}(?![\w-])")
MAX_LINES = 500
COLUMNS = {
    "tracking": [
        *("tracking number", "tracking no", "tracking", "tracking id", "waybill", "waybill no", "awb", "awb no"),
        *("consignment no", "barcode", "เลขพัสดุ", "หมายเลขพัสดุ", "เลขที่พัสดุ", "หมายเลขติดตามพัสดุ", "เลขติดตามพัสดุ"),
    ],
    "number": [
        *("order number", "order no", "order id", "order", "reference", "reference no", "ref", "ref no"),
        *("เลขที่คำสั่งซื้อ", "หมายเลขคำสั่งซื้อ", "เลขคำสั่งซื้อ", "เลขออเดอร์", "เลขที่ออเดอร์", "เลขอ้างอิง", "เลขที่อ้างอิง"),
    ],
    "phone": ["recipient phone", "receiver phone", "phone", "เบอร์ผู้รับ", "เบอร์โทรผู้รับ", "เบอร์โทร", "โทรศัพท์"],
}


@dataclass
class Match:
    """One line of the list. It can be used if it has no `problem`."""

    line: str
    bill: Bill | None = None
    tracking_number: str = ""
    problem: str = ""


def tracking_url(courier: str, tracking_number: str) -> str:
    return TRACKING_PAGES.get(courier, "").format(quote(tracking_number)) if tracking_number else ""


def lines_of_sheet(path: Path) -> Iterator[str]:
    """A courier's CSV or Excel file, as the lines that could have been pasted."""
    for row in rows_of(Sheet(path).required_tables(COLUMNS, ["tracking"], {})):
        if row.mistakes:
            raise BadInput(row.mistakes[0], row.place)
        if row["tracking"]:
            # A spreadsheet drops the zero that a phone number starts with.
            phone = re.sub(r"^(?=[1-9][0-9]{7,8}$)", "0", row["phone"])
            # Some couriers put their own numbers in the order column.
            is_ours = Order.key_of(row["number"]).startswith(Bill.NUMBER_PREFIX) or not phone
            yield f"{row['number'] if is_ours else phone} {row['tracking'].replace(' ', '')}"


def match_lines(lines: Iterable[str]) -> list[Match]:
    """Each line has a tracking number, and the order's number or else the recipient's phone."""
    matches = [Match(line.strip()) for line in lines if line.strip()]
    if len(matches) > MAX_LINES:
        raise BadInput(_("That is more than %(limit)d lines. Please split the list.") % {"limit": MAX_LINES})
    words = {word for match in matches for word in _words(match.line)}
    known = Bill.objects.placed().filter(Q(number__in=words) | Q(status__in=Bill.TO_SHIP))
    bills = {bill.number: bill for bill in known}
    for match in matches:
        _read(match, bills)
    for match in matches:
        if match.bill and len({each.tracking_number for each in matches if each.bill is match.bill}) > 1:
            match.problem = _("This order is in the list twice, with different numbers.")
    return list({(match.bill, match.tracking_number or match.line): match for match in matches}.values())


def _read(match: Match, bills: dict[str, Bill]) -> None:
    line = plain_digits(match.line)
    named, phones = [bills[word] for word in _words(line) if word in bills], THAI_PHONE.findall(line)
    if not named and not any(word.startswith(Bill.NUMBER_PREFIX) for word in _words(line)):
        waiting = (bill for bill in bills.values() if bill.status in Bill.TO_SHIP)
        named = [bill for bill in waiting if phone_digits(bill.phone) in map(phone_digits, phones)]
    numbers = {word for word in _words(THAI_PHONE.sub(" ", line)) if TRACKING_NUMBER.fullmatch(word)} - bills.keys()
    if len(named) != 1:
        match.problem = _("More than one order fits this line.") if named else _("No order was found for this line.")
    elif len(numbers) != 1:
        match.problem = _("The line must have exactly one tracking number.")
    else:
        match.bill, match.tracking_number = named[0], numbers.pop()
        match.problem = _why_not(match.bill, match.tracking_number)


def _why_not(bill: Bill, tracking_number: str) -> str:
    if bill.tracking_number == tracking_number:
        return _("The order already has this number.")
    if bill.status not in (*Bill.TO_SHIP, Bill.Status.SHIPPED):
        return _("It cannot be shipped. Its status is: %(status)s.") % {"status": bill.get_status_display()}
    return ""


def _words(line: str) -> list[str]:
    return list(dict.fromkeys(Order.key_of(word) for word in re.split(r"[\s,;:|=]+", line) if word))


def phone_digits(phone: str) -> str:
    return re.sub(r"^66", "0", re.sub(r"[^0-9]", "", phone))
