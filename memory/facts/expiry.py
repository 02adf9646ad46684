"""When does a fact expire? At the end of the time that the shopper named, counted from when it was said."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from catalog.models import Shop
from language.numbers import numbers_in
from language.search_cues import any_of
from language.words import fold
from memory.recall.hints import named_dates

DAY, WEEK, MONTH, YEAR = 1, 7, 30, 365
LONGEST = timedelta(days=5 * YEAR)
# For an end that has no date, such as "until the wedding".
UNDATED = timedelta(days=MONTH)

UNITS = {
    **dict.fromkeys(["day", "days", "today", "tonight", "วัน", "คืน"], DAY),
    **dict.fromkeys(["week", "weeks", "wk", "wks", "weekend", "อาทิตย์", "สัปดาห์", "วีค"], WEEK),
    "fortnight": 2 * WEEK,
    **dict.fromkeys(["month", "months", "เดือน"], MONTH),
    **dict.fromkeys(["year", "years", "ปี"], YEAR),
}
WEEKDAYS = {
    name: number
    for names in (
        "monday tuesday wednesday thursday friday saturday sunday",
        "จันทร์ อังคาร พุธ พฤหัส ศุกร์ เสาร์ วันอาทิตย์",
    )
    for number, name in enumerate(names.split())
}
# Times that are named and not counted, with the most days that each can last.
SEASONS = {
    **dict.fromkeys(["tomorrow", "พรุ่งนี้"], 1),
    **dict.fromkeys(["festival", "เทศกาล"], 14),
    **dict.fromkeys(["for now", "a while", "the moment", "ช่วงนี้", "พักนี้", "สักพัก", "ชั่วคราว"], MONTH),
    **dict.fromkeys(["payday", "เงินเดือน", "ramadan", "รอมฎอน"], 31),
    **dict.fromkeys(["lent", "easter"], 47),
    "พรรษา": 92,
}
SOME = {"few": 3, "several": 4}
NEXT = re.compile(any_of(["next", "หน้า"]))
CALENDAR = re.compile(any_of(["this", "end", "rest", "นี้", "สิ้น", "ปลาย"]))


def expiry(until: str, said_at: datetime, *, is_avoidance: bool = False) -> datetime | None:
    """Midnight after the last day. A ban whose end has no date holds until the shopper lifts it."""
    if not until:
        return None
    zone = Shop.current().zone
    today = said_at.astimezone(zone).date()
    last_day = _last_day(fold(until), today) or (None if is_avoidance else today + UNDATED)
    return datetime.combine(last_day + timedelta(days=1), time(), zone) if last_day else None


def _last_day(text: str, today: date) -> date | None:
    if ends := [last for _first, last in named_dates(text, range(today.year, today.year + 2)) if last >= today]:
        return ends[0]
    if (weekday := _named(WEEKDAYS, text)) is not None:
        weeks = WEEK if NEXT.search(text) else 0
        return today + timedelta(days=(weekday - today.weekday()) % WEEK + weeks)
    if days := _named(SEASONS, text):
        return today + timedelta(days=days)
    count = max(numbers_in(text), default=_named(SOME, text))
    if day := re.search(r"(?:the|วันที่) ?([1-9]\d?)(?:st|nd|rd|th)?$", text):
        this_month = today + relativedelta(day=int(day[1]))
        return this_month if this_month >= today else today + relativedelta(months=1, day=int(day[1]))
    if (unit := _named(UNITS, text)) and count:
        return today + timedelta(days=min(int(count * unit), LONGEST.days))
    return _end_of_period(text, unit, today) if unit else None


def _end_of_period(text: str, unit: int, today: date) -> date | None:
    """Of "this month", "next week" or "for a month"."""
    ahead = 1 if NEXT.search(text) else 0
    if unit == DAY:
        # Any named day holds the word too: ถึงวันแต่ง.
        return today if CALENDAR.search(text) or text.startswith("to") else None
    if unit == WEEK and ahead:
        return today + timedelta(days=2 * WEEK - today.weekday() - 1)
    if unit < MONTH or not (ahead or CALENDAR.search(text)):
        # Said on a Sunday, "this week" is the week to come.
        return today + timedelta(days=unit)
    if unit == YEAR:
        return date(today.year + ahead, 12, 31)
    return today + relativedelta(months=ahead, day=31)


def _named(names: Mapping[str, int], text: str) -> int | None:
    found = re.search(any_of(names), text)
    return names[found[0]] if found else None
