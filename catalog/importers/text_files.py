"""The rows of a CSV file."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

import chardet
from django.utils.translation import gettext as _

from catalog.records import BadInput

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp874", "cp1252"]
DELIMITERS = ",;\t|"
# Added as a last line. It is read as a row of its own, unless an open quote has swallowed the rest of the file.
END = "\uffff"
FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,3}[\x80-\xff]+[a-z]{0,8}")

csv.field_size_limit(2**20)


def encoding_of(content: bytes) -> str:
    # Judged whole, an English catalogue drowns its few Thai names. UTF-16, which has zeros, must be seen whole.
    words = (
        content
        if b"\0" in content[:500]
        else b" ".join(word[0] for word in islice(FOREIGN_WORD.finditer(content), 1000))
    )
    return chardet.detect(words or b"ascii", include_encodings=ENCODINGS)["encoding"] or "utf-8"


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    try:
        with path.open(encoding=encoding) as file:
            yield file
    except UnicodeError as error:
        cause = _("The file is not text that can be read. Save it as “CSV UTF-8” or as an Excel workbook.")
        raise BadInput(cause) from error


@dataclass
class Dialect:
    path: Path
    encoding: str
    delimiter: str
    # PHP, and so WooCommerce, does not double a quote that follows a backslash.
    escapes_quotes: bool = False

    def rows(self) -> Iterator[list[str]]:
        number = 0
        with open_text(self.path, self.encoding) as file:
            try:
                for row in csv.reader(self._lines(file), delimiter=self.delimiter, skipinitialspace=True):
                    if row and row[-1].endswith(END):
                        if row != [END]:
                            raise csv.Error
                        return
                    number += 1
                    yield row
            except csv.Error as error:
                cause = _("A quotation mark is never closed, or a cell is too long.")
                raise BadInput(cause, _("Row %(number)d") % {"number": number + 1}) from error

    def has_even_rows(self) -> bool:
        try:
            return len({len(row) for row in self.rows() if row}) == 1
        except BadInput:
            return False

    def _lines(self, file: Iterable[str]) -> Iterator[str]:
        for line in file:
            yield (line.replace('\\"', '""') if self.escapes_quotes else line).rstrip("\x1a")
        yield END


def dialects(path: Path) -> list[Dialect]:
    """One for each delimiter. The headers will show which is right."""
    content = path.read_bytes()
    encoding = encoding_of(content)
    commas, *others = (Dialect(path, encoding, delimiter) for delimiter in DELIMITERS)
    php = Dialect(path, encoding, ",", escapes_quotes=True)
    return [php if b'\\"' in content and php.has_even_rows() else commas, *others]
