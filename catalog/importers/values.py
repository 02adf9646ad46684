"""Prices, counts, flags and codes, as people type them. What could mean two things is refused on its row."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal

from django.utils.translation import gettext as _

from catalog.importers.headers import label
from catalog.importers.sheets import Row
from catalog.importers.workbooks import ExactNumber
from catalog.records import UNSAID, Unsaid

DIGITS = str.maketrans("๐๑๒๓๔๕๖๗๘๙−–", "0123456789--")
NUMBER = re.compile(
    r"(?P<before>[^\d#]{0,12}?)(?P<digits>[.,]?\d(?:[\d.,'’ ]{0,24}\d)?)(?:[.,]-*)?(?P<after>[^\d]{0,20})"
)
PLAIN_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]{1,2})?")
GROUPED = re.compile(r"\d*|[1-9]\d{0,2}(?:([.,'’ ])\d{2,3})?(?:[.,'’ ]\d{2,3})*(?<=\d{3})")
SCALED = re.compile(r"\s*(?:%|[km]\b|พัน|หมื่น|แสน|ล้าน)", re.IGNORECASE)
SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
# What a spreadsheet makes of the code 1001 when it takes it for an amount.
AS_AMOUNT = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.0+)?|\d+\.0+")

TOTAL = {"total", "grandtotal", "subtotal", "sum", "รวม", "รวมทั้งหมด", "รวมทั้งสิ้น", "ยอดรวม"}
NOTHING = {"", "na", "null", "none", "nan", "tbd", "tba", "ไม่ระบุ"}
ON_REQUEST = re.compile("call|ask|contact|request|poa|สอบถาม|ติดต่อ|โทร|ไม่มี", re.IGNORECASE)
YES = {"1", "true", "t", "yes", "y", "on", "x", "✓", "✔", "wahr", "vrai", "ใช่", "จริง", "มี", "เปิด"}
NO = {"0", "false", "f", "no", "n", "off", "falsch", "faux", "ไม่", "ไม่ใช่", "เท็จ", "ไม่มี", "ปิด"}
SHOWN = YES | {
    "active", "published", "publish", "visible", "catalog", "search", "enabled", "live", "online",
    "ขาย", "เปิดขาย", "วางขาย", "วางขายอยู่", "แสดง", "เผยแพร่", "ใช้งาน", "ปกติ",
}  # fmt: skip
HIDDEN = NO | {
    "draft", "archived", "unlisted", "hidden", "deleted", "inactive", "disabled", "private", "unpublished",
    "discontinued",
    "ร่าง", "ฉบับร่าง", "แบบร่าง", "ซ่อน", "ไม่แสดง", "ไม่ขาย", "ปิดการขาย", "ปิดขาย", "เลิกขาย", "งดขาย", "ยกเลิก",
}  # fmt: skip
AVAILABLE = YES | {
    "instock", "available", "unlimited", "preorder", "backorder", "limitedavailability",
    "มีสินค้า", "มีของ", "พร้อมส่ง", "พร้อมขาย", "ไม่จำกัด", "พรีออเดอร์",
}  # fmt: skip
SOLD_OUT = NO | {"outofstock", "soldout", "unavailable", "หมด", "สินค้าหมด", "ของหมด", "หมดแล้ว", "หมดชั่วคราว", "ไม่มีสินค้า"}


def plain_digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(DIGITS)


def is_among(text: str, words: set[str]) -> bool:
    """`words` are labels: small letters with no spaces."""
    return text in words or label(text) in words


def money(row: Row, field: str) -> Decimal | None:
    text = row[field]
    if not text or _is_nothing(text) or (ON_REQUEST.search(text) and not re.search(r"\d", text)):
        return None
    amount = _number(row, field)
    if amount and amount < 0:
        row.refuse(_("The price “%(value)s” is below zero.") % {"value": text})
        return None
    return None if amount is None else amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def count(row: Row, field: str) -> int | None:
    number = None if _is_nothing(row[field]) else _number(row, field)
    return None if number is None else int(number)


def stock(row: Row, field: str) -> int | Unsaid | None:
    """A count, or words such as "sold out". `None` is for sale without a count."""
    text = row[field]
    if text and not re.search(r"\d", text):
        if is_among(text, SOLD_OUT) or text in ("-", "–"):
            return 0
        if is_among(text, AVAILABLE):
            return None
    number = count(row, field)
    return UNSAID if number is None else number


def flag(row: Row, field: str, *, yes: set[str] = YES, no: set[str] = NO) -> bool | None:
    if not row[field]:
        return None
    text = plain_digits(row[field]).removesuffix(".0")
    if is_among(text, yes) or is_among(text, no):
        return is_among(text, yes)
    row.refuse(_("“%(value)s” is not understood as %(field)s. Write yes or no.") % {"value": text[:80], "field": field})
    return None


def code(row: Row, field: str) -> str | None:
    """A SKU, id or phone number: text, even if it looks like a number."""
    text = row[field].lstrip("'")
    if SCIENTIFIC.fullmatch(text):
        cause = _("A spreadsheet has shortened a code to “%(value)s”. Format that column as text and save again.")
        row.refuse(cause % {"value": text})
    return row.get(field) and (text.partition(".")[0].replace(",", "") if AS_AMOUNT.fullmatch(text) else text)


def is_total(text: str) -> bool:
    return is_among(text, TOTAL)


def listed(text: str | None) -> list[str] | None:
    return None if text is None else list(dict.fromkeys(filter(None, map(str.strip, re.split(r"[,;|\n]", text)))))


def web_address(text: str | None) -> str | None:
    """The first address in a cell, or "" if it holds something else, such as the name of a file."""
    if text is None:
        return None
    first = re.split(r"[,;|\s]+(?=https?://)", text)[0].strip()
    if re.match(r"https?://", first, re.IGNORECASE):
        return first.replace(" ", "%20")
    return f"https://{first.lstrip('/')}" if re.match(r"//|www\.|(?:[\w-]+\.)+[a-z]{2,}/", first) else ""


def _is_nothing(text: str) -> bool:
    return not label(text) or is_among(text, NOTHING)


def _number(row: Row, field: str) -> Decimal | None:
    text = row[field]
    if (
        len(text) < 25 and (PLAIN_NUMBER.fullmatch(text) or (isinstance(text, ExactNumber) and "E" not in text))
    ) or re.fullmatch(r"-?\d(\.\d{1,16})?[Ee][+-]0?\d", text):
        return Decimal(text)
    about = {"value": text[:80], "field": field}
    found = NUMBER.fullmatch(plain_digits(text))
    if found is None or SCALED.match(found["after"]):
        row.refuse(_("“%(value)s” is not a number (%(field)s).") % about)
        return None
    # The point in "Rs.50" ends an abbreviation.
    digits = found["digits"].lstrip(".") if found["before"][-1:].isalpha() else found["digits"]
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        row.refuse(_("“%(value)s” could be thousands or decimals (%(field)s). Write it as 1290 or 1.29.") % about)
        return None
    whole, fraction = _split(digits)
    if not GROUPED.fullmatch(whole):
        row.refuse(_("“%(value)s” is not a number (%(field)s).") % about)
        return None
    # In "1,290.-" the dash stands for no satang, and has already been passed over.
    sign = "-" if re.search(r"[-(]", found["before"]) or found["after"] == "-" else ""
    return Decimal(f"{sign}0{re.sub('[^0-9]', '', whole)}.{fraction}")


def _split(digits: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*)([.,])(\d+)", digits)
    if found is None:
        return digits, ""
    whole, mark, last = found.groups()
    is_grouping = mark in whole or (len(last) == 3 and re.fullmatch(r"[1-9]\d{0,2}", whole))
    return (digits, "") if is_grouping else (whole, last)
