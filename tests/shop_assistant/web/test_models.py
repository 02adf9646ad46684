import pytest

from shop_assistant.web.models import Appearance


@pytest.mark.parametrize(("colour", "text"), [("#ffd400", "#000"), ("#06C755", "#000"), ("#0033cc", "#fff")])
def test_text_can_be_read_on_any_brand_colour(colour, text):
    assert Appearance(colour=colour).text_colour == text
