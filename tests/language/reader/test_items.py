import pytest

from language.reader import Item
from tests.fixtures.meanings import labelled

COFFEE_AND_TEA = (Item("coffee", quantity=2), Item("tea", quantity=3))


@pytest.mark.parametrize(
    ("marked", "items"),
    [
        ("[2|quantity] [coffee|item] [3|quantity] [tea|item]", COFFEE_AND_TEA),
        ("[coffee|item] [2|quantity] [tea|item] [3|quantity]", COFFEE_AND_TEA),
        ("[two|quantity] large bags of [coffee|item] and [3|quantity] boxes of [tea|item]", COFFEE_AND_TEA),
        ("[coffee|item] x[2|quantity], [3|quantity] [tea|item]", COFFEE_AND_TEA),
        ("[coffee|item] and [3|quantity] [tea|item]", (Item("coffee"), Item("tea", quantity=3))),
        ("[น้ำปลา|item] [2|quantity] ขวด [ซีอิ๊ว|item]", (Item("น้ำปลา", quantity=2), Item("ซีอิ๊ว"))),
        (
            "a [red|colour] [shirt|item] in [M|size] and [blue|colour] [jeans|item] in [32|size]",
            (Item("shirt", "M", "red"), Item("jeans", "32", "blue")),
        ),
        (
            "[เสื้อ|item]สี[ดำ|colour] [M|size] [2|quantity] [L|size] [1|quantity]",
            (Item("เสื้อ", "M", "ดำ", 2), Item("เสื้อ", "L", "ดำ", 1)),
        ),
        ("[the second|which] [shirt|item]", (Item("shirt", positions=(2,)),)),
        ("[the first|which] and a [belt|item]", (Item(positions=(1,)), Item("belt"))),
        ("เอา[ทั้งคู่|which] อย่างละ[สอง|quantity]", (Item(quantity=2, is_all=True),)),
        ("in [blue|colour]?", (Item(colour="blue"),)),
        ("cf", ()),
    ],
)
def test_details_go_with_their_product(marked, items):
    assert labelled(f"add\t{marked}").items == items
