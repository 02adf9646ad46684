from datetime import date

import pytest

from memory.recall.hints import is_question, named_periods

TODAY = date(2026, 8, 20)


@pytest.mark.parametrize(
    ("query", "period"),
    [
        ("on 8 May, 2023", (date(2023, 5, 8), date(2023, 5, 8))),
        ("the 3rd of June", (date(2026, 6, 3), date(2026, 6, 3))),
        ("October 13, 2025", (date(2025, 10, 13), date(2025, 10, 13))),
        ("in February 2024", (date(2024, 2, 1), date(2024, 2, 29))),
        ("เมื่อ ๕ มีนาคม ๒๕๖๙", (date(2026, 3, 5), date(2026, 3, 5))),
        ("ที่สั่งเดือนเมษา", (date(2026, 4, 1), date(2026, 4, 30))),
        ("ที่คุยกันเมื่อวาน", (date(2026, 8, 19), date(2026, 8, 19))),
    ],
)
def test_named_periods(query, period):
    assert named_periods(query, TODAY)[-1] == period


@pytest.mark.parametrize("query", ["May I see the mayonnaise?", "a marching band", "size 2025"])
def test_lookalikes_name_no_period(query):
    assert named_periods(query, TODAY) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Is it cotton? 🙂", True), ("มีสีดำไหมคะ", True), ("Really? I wear M.", False), ("ชอบสีดำค่ะ", False)],
)
def test_questions(text, expected):
    assert is_question(text) is expected
