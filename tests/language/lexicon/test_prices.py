import pytest

from language.lexicon import scan
from language.lexicon.prices import price_limit


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        ("under 800", (None, 800)),
        ("งบพันนึง", (None, 1000)),
        ("ไม่เกิน 555 บาท", (None, 555)),
        ("I never go above 1,400", (None, 1400)),
        ("over 2000 baht", (2000, None)),
        ("between 500 and 800 baht", (500, 800)),
        ("about 1000 baht", (None, 1150)),
        ("within 30 days", None),
        ("size 42", None),
    ],
)
def test_price_limits(text, limits):
    limit = price_limit(scan(text))
    assert (limit and (limit.lowest, limit.highest)) == limits
