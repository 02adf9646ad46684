"""When does a fact expire? At the end of the stretch of time that was named, counted from when it was said."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from catalog.models import Shop
from language.lexicon import Token
from language.lexicon.window import Window, any_has, windows

FOR_NOW = timedelta(days=30)
LONGEST_COUNT = 366
DAY, WEEK, MONTH, YEAR = 1, 7, 30, 365


def expiry(tokens: Sequence[Token], said_at: datetime) -> datetime | None:
    if not any_has(tokens, "period", "until", "for-now"):
        return None
    zone = Shop.current().zone
    tonight = datetime.combine(said_at.astimezone(zone).date() + timedelta(days=1), time(), zone)
    ends = (_end(here, tonight) for here in windows(tokens))
    return max(filter(None, ends), default=tonight + FOR_NOW if any_has(tokens, "for-now") else None)


def _end(here: Window, tonight: datetime) -> datetime | None:
    token, today = here.token, tonight - timedelta(days=1)
    if token.has("weekday") and any_has(here.behind(3), "until"):
        return tonight + timedelta(days=(int(token.value_of("weekday")) - today.weekday()) % WEEK)
    if not token.has("period") or any_has([*here.behind(2), here[1]], "ago"):
        return None
    days = int(token.value_of("period"))
    if (count := _count(here)) is not None:
        return tonight + timedelta(days=days * count) if _lies_ahead(here) else None
    return None if days == DAY else _end_of_period(here, days, tonight)


def _count(here: Window) -> int | None:
    """The number of "10 days", or of เดือนนึง."""
    count, after = here[-1].number, here[1]
    if count is None and after.has("digit:1") and after.is_thai:
        count = after.number
    return int(count) if count is not None and 0 < count <= LONGEST_COUNT else None


def _lies_ahead(here: Window) -> bool:
    is_pointed_at = here.token.has("this") or here[1].has("this", "next")
    return here.token.is_thai or is_pointed_at or any_has(here.behind(3), "lasting")


def _end_of_period(here: Window, days: int, tonight: datetime) -> datetime | None:
    """The end of "this month", "next week" or "for a month"."""
    today = tonight - timedelta(days=1)
    beside = here[1] if here.token.is_thai else here[-1]
    is_next, is_duration = beside.has("next"), here[-2].has("lasting")
    if not (is_next or is_duration or beside.has("this") or here[-1].has("this")):
        return None
    if days == WEEK and is_next:
        return today + timedelta(days=2 * WEEK - today.weekday())
    if days < MONTH or is_duration:
        # Said on a Sunday, "this week" is the week to come.
        return tonight + timedelta(days=days)
    periods = 2 if is_next else 1
    if days == YEAR:
        return today.replace(day=1, month=1) + relativedelta(years=periods)
    return today.replace(day=1) + relativedelta(months=periods)
