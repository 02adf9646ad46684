from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import translation

from shop_assistant.chat.handoff.wording import staff_called

# Three in the morning on a Tuesday in Bangkok, while it is still Monday by the server's clock.
NOW = datetime(2026, 3, 2, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    ("language", "day", "expected"),
    [
        ("en", 3, "09:00 today"),
        ("en", 4, "09:00 tomorrow"),
        ("en", 6, "09:00 on Friday"),
        ("en", 10, "09:00 next Tuesday"),
        ("th", 4, "พรุ่งนี้ตั้งแต่ 09:00"),
        ("th", 6, "วันศุกร์ตั้งแต่ 09:00"),
    ],
)
def test_the_day_is_named_by_the_shops_clock(language, day, expected):
    opening = datetime(2026, 3, day, 9, tzinfo=ZoneInfo("Asia/Bangkok"))
    with translation.override(language):
        assert expected in staff_called(is_new=True, opening=opening, now=NOW)
