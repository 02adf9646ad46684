from binascii import crc_hqx
from decimal import Decimal
from io import BytesIO

import pytest
import zxingcpp
from django.core.exceptions import ValidationError
from PIL import Image

from sales.promptpay import qr_picture, qr_text


@pytest.mark.parametrize(
    ("account", "field"),
    [
        ("081-234-5678", "01130066812345678"),
        ("+66812345678", "01130066812345678"),
        ("0105551234567", "02130105551234567"),
    ],
)
def test_another_reader_finds_the_account_and_the_exact_amount(account, field):
    picture = Image.open(BytesIO(qr_picture(qr_text(account, Decimal("1430.5")))))
    text = zxingcpp.read_barcode(picture.convert("L")).text
    assert text[:-4] == f"00020101021229370016A000000677010111{field}530376454071430.505802TH6304"
    assert int(text[-4:], 16) == crc_hqx(text[:-4].encode(), 0xFFFF)


@pytest.mark.parametrize("account", ["", "12345", "021234567", "081234567x"])
def test_anything_else_is_no_account(account):
    with pytest.raises(ValidationError):
        qr_text(account, Decimal(1))
