from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pythainlp.util import num_to_thaiword

from language.numbers import numbers_in


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("1,200", [1200]),
        ("฿99.50", [Decimal("99.5")]),
        ("1.5k", [1500]),
        ("2 grand", [2000]),
        ("two hundred and fifty", [250]),
        ("twenty-five", [25]),
        ("fifteen hundred", [1500]),
        ("a thousand", [1000]),
        ("half a dozen", [6]),
        ("two dozen", [24]),
        ("๕๐๐", [500]),
        ("พันสอง", [1200]),
        ("พันนึง", [1000]),
        ("สองพันห้า", [2500]),
        ("2พัน5", [2500]),
        ("หมื่นห้า", [15000]),
        ("พันครึ่ง", [1500]),
        ("เเปดร้อย", [800]),
        ("ยี่สิบเอ็ด", [21]),
        ("โหลนึง", [12]),
        ("500-800", [500, 800]),
        ("1k-2k", [1000, 2000]),
        ("1k and 2k", [1000, 2000]),
        ("2-3k", [2000, 3000]),
        ("สองสามพัน", [2000, 3000]),
        ("someone", []),
    ],
)
def test_numbers(words, numbers):
    assert numbers_in(words) == numbers


@given(st.integers(1, 99_999).filter(lambda number: number < 100 or not 0 < number % 100 < 10))
def test_any_number_spelled_in_thai(number):
    assert numbers_in(num_to_thaiword(number)) == [number]
