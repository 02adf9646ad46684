import pytest

from language.lexicon import scan
from shop_assistant.chat.dialogue.cart.quantities import quantity_in


@pytest.mark.parametrize(("text", "quantity"), [("add 2", 2), ("three bottles please", 3), ("เอา 2 ชิ้น", 2)])
def test_a_count_is_read(text, quantity):
    assert quantity_in(scan(text)) == quantity


@pytest.mark.parametrize("text", ["add the 250 g", "take 50 baht off", "add 1.5", "add it"])
def test_other_numbers_are_no_count(text):
    assert quantity_in(scan(text)) is None
