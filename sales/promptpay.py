"""The PromptPay QR code, in EMVCo's format: each field is a tag, a length and a value."""

import re
from binascii import crc_hqx
from decimal import Decimal
from io import BytesIO

import segno
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

CURRENCY = "THB"
APPLICATION_ID = "A000000677010111"


def validate_promptpay_id(promptpay_id: str) -> None:
    _account(promptpay_id)


def qr_text(promptpay_id: str, amount: Decimal) -> str:
    merchant = _field("00", APPLICATION_ID) + _account(promptpay_id)
    fields = {"00": "01", "01": "12", "29": merchant, "53": "764", "54": f"{amount:.2f}", "58": "TH"}
    text = "".join(_field(tag, value) for tag, value in fields.items()) + "6304"
    return f"{text}{crc_hqx(text.encode(), 0xFFFF):04X}"


def qr_picture(text: str) -> bytes:
    """A PNG, large enough for a bank's app to read from the phone's gallery."""
    picture = BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="png", scale=14, border=4)
    return picture.getvalue()


def _account(promptpay_id: str) -> str:
    digits = re.sub(r"[ -]", "", promptpay_id)
    if mobile := re.fullmatch(r"(?:0|\+?66)([0-9]{9})", digits):
        return _field("01", f"0066{mobile[1]}")
    if re.fullmatch(r"[0-9]{13}", digits):
        return _field("02", digits)
    raise ValidationError(_("A PromptPay ID is a 10-digit mobile number or a 13-digit ID."))


def _field(tag: str, value: str) -> str:
    return f"{tag}{len(value):02}{value}"
