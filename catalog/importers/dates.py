"""Dates as spreadsheets hold them: either era, Thai months, day or month first."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from functools import cache

from babel.dates import get_month_names
from dateutil import parser
from django.utils.translation import gettext as _

from catalog.importers.sheets import Row
from catalog.importers.values import plain_digits
from catalog.models import Shop
from catalog.records import UNSAID, Notice, Unsaid

BUDDHIST_ERA = 543
EXCEL_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 - given the shop's zone afterwards
NUMERIC = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})(?!\d)")
BUDDHIST_YEAR = re.compile(r"(?<![\d+.])2[56]\d\d(?!\d)|(?<=\d\.)2[56]\d\d(?!\d)")
SHORT_YEAR = re.compile(r"^(\d{1,2}[/. -]+(?:\d{1,2}|[A-Za-z]+)[/. -]+)(\d\d)(?![\d:])")
PERIOD = re.compile(r"\s*/\s*(?=\d{4}-)|\s+(?:[-–]|to|ถึง)\s+")
THAI_FILLER = re.compile(r"พ\.ศ\.|ค\.ศ\.|วันที่|เวลา|น\.$")
THAI_TIME = re.compile(r"(?<= )(\d{1,2})\.(\d\d)\s*$")
# Two, because a part that the text leaves out is taken from here, and then shows as a difference.
DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001


class DateReader:
    """Learns from a whole file whether 01/02/2026 puts the day or the month first."""

    def __init__(self, *fields: str) -> None:
        self.fields = fields
        self.zone = Shop.current().zone
        self.day_first: bool | None = None
        self.doubtful: tuple[Row, str] | None = None

    def watching(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            for field in self.fields:
                if found := NUMERIC.match(plain_digits(row[field])):
                    self._learn(row, field, *map(int, found.groups()))
            yield row

    def notices(self) -> Iterator[Notice]:
        if self.doubtful and self.day_first is None:
            row, field = self.doubtful
            notice = _("“%(value)s” was read as day/month/year. If that is wrong, write dates as 2026-01-31.")
            yield Notice(row.place, notice % {"value": row[field]})

    def read(self, row: Row, field: str) -> datetime | None:
        return self._read(row, row[field])

    def sale_period(self, row: Row) -> tuple[datetime | Unsaid | None, datetime | Unsaid | None]:
        """From two columns, or from one that holds "start/end" as Google's feeds do."""
        texts = [row.get("sale_starts"), row.get("sale_ends")]
        if (period := row.get("sale_period")) is not None:
            texts = [*PERIOD.split(period, maxsplit=1), ""][:2]
        starts, ends = (UNSAID if text is None else self._read(row, text) for text in texts)
        # A sale runs through its last day. WooCommerce writes a day with the time 0:00, and feeds give exact times.
        if isinstance(ends, datetime) and ends.time() == time() and ":" not in row["sale_period"]:
            ends += timedelta(days=1)
        return starts, ends

    def _read(self, row: Row, text: str) -> datetime | None:
        if text in ("", "-"):
            return None
        try:
            moment = self._parse(_western(plain_digits(text[:80])))
            moment.utcoffset()
        except (ValueError, OverflowError):
            cause = _("“%(value)s” is not a date. Write it as 2026-01-31.")
            row.refuse(cause % {"value": text[:80]})
            return None
        return moment if moment.tzinfo else moment.replace(tzinfo=self.zone)

    def _learn(self, row: Row, field: str, first: int, second: int, year: int) -> None:
        if max(first, second) <= 12:
            if first != second and year < 2400:
                self.doubtful = self.doubtful or (row, field)
        elif self.day_first not in (None, first > 12):
            row.refuse(_("Some dates put the day first and others the month. Write them as 2026-01-31."))
        else:
            self.day_first = first > 12

    def _parse(self, text: str) -> datetime:
        if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):
            return EXCEL_EPOCH + timedelta(seconds=round(float(text) * 86400))
        day_first = self.day_first is not False and not re.match(r"\d{4}", text)
        # To dateutil, as to POSIX, "GMT+7" is seven hours behind.
        text = re.sub(r"(?:GMT|UTC)(?=[+-])", "", text)
        moment, other = (parser.parse(text, default=default, dayfirst=day_first) for default in DEFAULTS)
        if moment != other or not 1990 <= moment.year <= 2200:
            raise ValueError(text)
        return moment


def _western(text: str) -> str:
    for thai, english in _thai_months():
        text = text.replace(thai, f" {english} ")
    text = " ".join(THAI_TIME.sub(r"\1:\2", THAI_FILLER.sub(" ", text)).split())
    text = SHORT_YEAR.sub(lambda found: f"{found[1]}{_full_year(int(found[2]))}", text)
    # Before parsing, or 29 February 2567 would not exist.
    return BUDDHIST_YEAR.sub(lambda found: str(int(found[0]) - BUDDHIST_ERA), text, count=1)


def _full_year(short: int) -> int:
    """69 is the Buddhist year 2569, and 26 is 2026."""
    return 2500 + short if short >= 50 else 2000 + short


@cache
def _thai_months() -> list[tuple[str, str]]:
    english = get_month_names("abbreviated", locale="en")
    wide, short = get_month_names("wide", locale="th"), get_month_names("abbreviated", locale="th")
    return [(name, english[n]) for n in english for name in (wide[n], short[n], short[n].rstrip("."))]
