import random
from decimal import Decimal
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from sales.promptpay import qr_text
from shop_assistant.chat.limits import Refused
from shop_assistant.chat.pictures.files import MAX_BYTES, MAX_STORED_BYTES, as_jpeg, slip_reference
from tests.fixtures.pictures import opened, photo, slip


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Malee"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"

    jpeg = as_jpeg(photo((2000, 1000), kind, exif=exif, comment=b"Malee") + b"Malee")

    assert (opened(jpeg).format, opened(jpeg).size, dict(opened(jpeg).getexif())) == ("JPEG", (800, 1600), {})
    assert b"Malee" not in jpeg


def test_what_was_transparent_is_white():
    Image.new("RGBA", (8, 8)).save(file := BytesIO(), "PNG")
    assert opened(as_jpeg(file.getvalue())).getpixel((4, 4)) == (255, 255, 255)


def test_even_noise_is_stored_small():
    Image.frombytes("RGB", (1600, 1600), random.Random(1).randbytes(3 * 1600**2)).save(file := BytesIO(), "JPEG")
    assert len(as_jpeg(file.getvalue())) <= MAX_STORED_BYTES


@pytest.mark.parametrize("content", [b"", b"<svg/>", photo()[:700], photo(kind="TIFF")], ids=len)
def test_a_file_that_is_no_picture_is_refused(content):
    with pytest.raises(Refused, match="JPEG"):
        as_jpeg(content)


def test_too_many_bytes_or_pixels_are_refused():
    Image.new("1", (6000, 6000)).save(file := BytesIO(), "PNG")
    for content in (file.getvalue(), photo() + bytes(MAX_BYTES)):
        with pytest.raises(Refused, match="too large"):
            as_jpeg(content)


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF"]), st.integers(0, 200), st.binary(min_size=1, max_size=8))
def test_a_damaged_file_is_read_or_refused(kind, place, damage):
    content = photo((16, 16), kind)
    try:
        outcome = opened(as_jpeg(content[:place] + damage + content[place + len(damage) :])).format
    except Refused as refusal:
        outcome = refusal.status
    assert outcome in ("JPEG", 400, 413)


def test_a_slip_is_known_by_its_code_however_it_is_cropped():
    whole, cropped, other = (slip_reference(as_jpeg(each)) for each in (slip(), slip(size=(700, 900)), slip("9" * 20)))
    assert whole == cropped != other


def test_the_shops_own_payment_code_is_no_reference():
    jpeg = as_jpeg(slip(code=qr_text("0812345678", Decimal(640))))
    assert slip_reference(jpeg) == jpeg
