import pytest

from language.reader.numbers import means_all, positions_in, quantity_in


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
        ("ตัวสอง", (2,)),
        ("ตัวสุดท้าย", (-1,)),
        ("สองอันแรก", (1, 2)),
        ("อันแรกกับอันที่ 3", (1, 3)),
        ("the other one", ()),
    ],
)
def test_positions(words, positions):
    assert positions_in(words) == positions
    assert not means_all(words)


@pytest.mark.parametrize("words", ["both", "all three", "ทั้งคู่", "ทั้งสองอัน", "ทั้งหมด", "สองตัวนี้", "those 3"])
def test_all_of_them(words):
    assert means_all(words)
    assert positions_in(words) == ()
