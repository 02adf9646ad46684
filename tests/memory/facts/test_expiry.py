from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from memory.facts.expiry import expiry

WEDNESDAY = datetime(2026, 3, 11, 23, 30, tzinfo=ZoneInfo("Asia/Bangkok"))


@pytest.mark.parametrize(
    ("until", "month", "day"),
    [
        ("today", 3, 11),
        ("this week", 3, 18),
        ("อาทิตย์หน้า", 3, 22),
        ("until Friday", 3, 13),
        ("ถึงวันอาทิตย์", 3, 15),
        ("สองอาทิตย์นี้", 3, 25),
        ("9วัน", 3, 20),
        ("for the next six weeks", 4, 22),
        ("for a month", 4, 10),
        ("ถึงสิ้นเดือน", 3, 31),
        ("until the 5th", 4, 5),
        ("till June", 6, 30),
        ("ถึงเมษา", 4, 30),
        ("ปีนี้", 12, 31),
        ("for Lent", 4, 27),
        ("ถึงวันแต่ง", 4, 10),
    ],
)
def test_the_last_day_is_counted_from_when_it_was_said(db, until, month, day):
    assert (expiry(until, WEDNESDAY) - timedelta(seconds=1)).date() == date(2026, month, day)


def test_a_ban_with_no_date_to_end_on_does_not_expire(db):
    assert expiry("until the baby comes", WEDNESDAY, is_avoidance=True) is None


def test_an_absurd_time_is_no_error(db):
    assert expiry("for 999999999 years", WEDNESDAY).year == 2031
