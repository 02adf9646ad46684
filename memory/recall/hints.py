"""What a turn or a query says about questions, time and who spoke."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from language import search_cues
from language.words import fold

_BUDDHIST_ERA = 543
_YEARS_BACK = 5
_YEAR = re.compile(r"(?<!\d)2[05]\d\d(?!\d)")
_LONGEST_ENDING = 40


def is_question(text: str) -> bool:
    return bool(_question_ending().search(fold(text[-_LONGEST_ENDING:])))


def tells_time(text: str) -> bool:
    return bool(search_cues.pattern("tells_time").search(fold(text)))


def asks_when(query: str) -> bool:
    return bool(search_cues.pattern("asks_when").search(fold(query)))


def asks_what_the_shop_said(query: str) -> bool:
    return bool(search_cues.pattern("shop_said").search(fold(query)))


def named_periods(query: str, today: date) -> list[tuple[date, date]]:
    """The first and last day of each period that the query may mean. A month with no year may be in any recent one."""
    text = search_cues.pattern("not_months").sub("", fold(query))
    if dates := named_dates(text, range(today.year - _YEARS_BACK, today.year + 1)):
        return dates
    if relative := search_cues.pattern("days_ago").search(text):
        first, last = dict(search_cues.entries("days_ago"))[relative[0]]
        return [(today - timedelta(first), today - timedelta(last))]
    return []


def named_dates(text: str, years: Iterable[int]) -> list[tuple[date, date]]:
    """The month or day that folded text names, in each of `years` unless it names the year too."""
    if not (named := _date_pattern().search(text)):
        return []
    if year := _YEAR.search(text):
        years = [_common_era(int(year[0]))]
    day = int(named["day_before"] or named["day_after"] or 0)
    return [_period(year, _months()[named["month"]], day) for year in years]


def _common_era(year: int) -> int:
    return year - _BUDDHIST_ERA if year >= 2500 else year


def _period(year: int, month: int, day: int) -> tuple[date, date]:
    length = calendar.monthrange(year, month)[1]
    first, last = (day, day) if 1 <= day <= length else (1, length)
    return date(year, month, first), date(year, month, last)


@cache
def _question_ending() -> re.Pattern[str]:
    endings = "|".join(map(re.escape, search_cues.phrases("question_endings")))
    return re.compile(f"(?:{endings})(?:{search_cues.any_of(search_cues.phrases('after_question'))}|\\W)*$")


@cache
def _months() -> dict[str, int]:
    names = [get_month_names("wide", locale=language) for language in search_cues.by_language()]
    months = {fold(name): number for in_one_language in names for number, name in in_one_language.items()}
    return months | dict(search_cues.entries("short_months"))


@cache
def _date_pattern() -> re.Pattern[str]:
    return re.compile(
        r"(?:(?<!\d)(?P<day_before>\d{1,2})(?:[a-z]{2})?(?: of)? ?)?"
        rf"(?P<month>{search_cues.any_of(_months())})"
        r"(?: (?P<day_after>\d{1,2})(?!\d))?"
    )
