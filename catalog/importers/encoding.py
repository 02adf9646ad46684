import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from charset_normalizer import CharsetMatch, from_bytes
from django.utils.translation import gettext as _

from catalog.records import BadInput

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp874", "cp1252"]
SAMPLE_BYTES = 2**20
THAI_WORD = re.compile(r"[ก-๎]{3}|(?<!\w)[ก-๎]{2}(?!\w)")


def encoding_of(path: Path) -> str:
    best = min(from_bytes(_sample(path), cp_isolation=ENCODINGS, threshold=1000), key=_preference, default=None)
    if best is None:
        raise _unreadable()
    return "utf-8-sig" if best.encoding == "utf_8" else best.encoding


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    try:
        with path.open(encoding=encoding) as file:
            yield file
    except UnicodeError as error:
        raise _unreadable() from error


def _sample(path: Path) -> bytes:
    """The first stretch that tells encodings apart, in whole lines and an even number of bytes."""
    with path.open("rb") as file:
        blocks = iter(lambda: file.read(SAMPLE_BYTES) + file.readline(SAMPLE_BYTES), b"")
        sample = next((block for block in blocks if not block.isascii() or b"\0" in block), b"ascii")
    return sample + b"\n" * (len(sample) % 2)


def _preference(reading: CharsetMatch) -> tuple[bool, bool, bool]:
    """Statistics misjudge an English catalogue with a few Thai names, so what is certain comes before them."""
    text = str(reading)
    return text.count("\0", 0, 500) > 2, "utf_8" not in reading.could_be_from_charset, not THAI_WORD.search(text)


def _unreadable() -> BadInput:
    return BadInput(_("The file is not text that can be read. Save it as “CSV UTF-8” or as an Excel workbook."))
