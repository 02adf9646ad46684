from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pythainlp.util import num_to_thaiword

from language.reader.numbers import means_all, numbers_in, positions_in, quantity_in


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


@pytest.mark.parametrize(
    ("words", "quantity"),
    [("x2", 2), ("three", 3), ("a couple", 2), ("a", 1), ("อันนึง", 1), ("0", 0), ("1.5", None), ("a few", None)],
)
def test_quantities(words, quantity):
    assert quantity_in(words) == quantity


@pytest.mark.parametrize(
    ("words", "positions"),
    [
        ("the first one", (1,)),
        ("the 2nd one", (2,)),
        ("#3", (3,)),
        ("number one", (1,)),
        ("the last one", (-1,)),
        ("second to last", (-2,)),
        ("the first two", (1, 2)),
        ("the first and third", (1, 3)),
        ("1 and 3", (1, 3)),
        ("อันที่สอง", (2,)),
        ("ตัวสุดท้าย", (-1,)),
        ("สองอันแรก", (1, 2)),
        ("อันแรกกับอันที่ 3", (1, 3)),
        ("the other one", ()),
    ],
)
def test_positions(words, positions):
    assert positions_in(words) == positions
    assert not means_all(words)


@pytest.mark.parametrize("words", ["both", "all three", "ทั้งคู่", "ทั้งสองอัน", "ทั้งหมด"])
def test_all_of_them(words):
    assert means_all(words)
    assert positions_in(words) == ()
