"""Checking an image file, and saving it again as a plain JPEG with no location or other metadata."""

import re
from io import BytesIO

import zxingcpp
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from shop_assistant.chat.limits import Refused

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MEGABYTE = 2**20
MAX_BYTES = 10 * MEGABYTE
MAX_PIXELS = 26_000_000
LONGEST_SIDE = 1600
# LINE shows no larger preview.
MAX_STORED_BYTES = 1_000_000
# A bank's slip starts with nested fields. Other codes, such as the shop's own PromptPay, are on many pictures.
SLIP_CODE = re.compile(r"00[0-9]{2}00[0-9]{2}.{10,}")


def as_jpeg(content: bytes, *, longest_side: int = LONGEST_SIDE) -> bytes:
    """Raises `Refused` if the file is no picture, or too large."""
    if len(content) > MAX_BYTES:
        raise _too_large()
    try:
        picture = _shrunk(content, longest_side)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, SyntaxError, ValueError):
        raise Refused(_("That file could not be opened. Please send a JPEG, PNG or WebP picture."), 400) from None
    # A new image has no metadata. It is white where the old one was transparent.
    plain = Image.new("RGB", picture.size, "white")
    plain.paste(picture, mask=picture)
    for quality in (85, 60, 30):
        plain.save(saved := BytesIO(), "JPEG", quality=quality)
        if saved.tell() <= MAX_STORED_BYTES:
            break
    return saved.getvalue()


def slip_reference(jpeg: bytes) -> bytes:
    """The transaction in a slip's QR code, which survives a crop or a screenshot. Without one, the whole picture."""
    codes = zxingcpp.read_barcodes(
        Image.open(BytesIO(jpeg)), formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    )
    return next((code.text.encode() for code in codes if SLIP_CODE.fullmatch(code.text)), jpeg)


def _shrunk(content: bytes, longest_side: int) -> Image.Image:
    with Image.open(BytesIO(content), formats=FORMATS) as picture:
        if picture.width * picture.height > MAX_PIXELS:
            raise _too_large()
        picture.draft(None, (longest_side, longest_side))
        small = picture.convert("RGBA")
    small.thumbnail((longest_side, longest_side))
    return ImageOps.exif_transpose(small)


def _too_large() -> Refused:
    limits = {"size": MAX_BYTES // MEGABYTE, "pixels": MAX_PIXELS // 10**6}
    return Refused(_("That picture is too large. The limit is %(size)d MB and %(pixels)d megapixels.") % limits, 413)
