from datetime import UTC, datetime, time

import pytest


def test_with_no_hours_it_is_always_open(shop):
    night = datetime(2026, 3, 2, 20, tzinfo=UTC)
    assert shop.next_opening(night) == night


@pytest.mark.parametrize(
    ("now", "opens"),
    [
        ("02 08:59", "02 09:00"),
        ("02 09:00", "02 09:00"),
        ("02 17:00", "06 20:00"),
        ("07 01:00", "07 01:00"),
        ("07 02:00", "09 09:00"),
    ],
)
def test_hours_are_in_the_shops_zone_and_may_run_past_midnight(shop, now, opens):
    shop.opening_hours.create(weekday=0, opens=time(9), closes=time(17))
    shop.opening_hours.create(weekday=4, opens=time(20), closes=time(2))
    at, expected = (datetime.fromisoformat(f"2026-03-{text}+07:00").astimezone(UTC) for text in (now, opens))
    assert shop.next_opening(at) == expected
