import pytest

from catalog.models import Product
from catalog.traits import product_traits


@pytest.mark.parametrize(
    ("specifications", "has_peanut"),
    [
        ({"Allergens": "milk, peanuts"}, True),
        ({"ส่วนประกอบ": "แป้ง ถั่วลิสง"}, True),
        ({"Contains peanuts": "Yes"}, True),
        ({"Peanut free": "No"}, True),
        ({"Topping": "peanuts", "Free gift": "a card"}, True),
        ({"Gluten": "none", "Topping": "peanuts"}, True),
        ({"Peanut free": "Plain: yes; Crunchy: no"}, True),
        ({"Peanut free": "Yes"}, False),
        ({"Contains peanuts": "No"}, False),
    ],
)
def test_allergens_in_specifications_count(specifications, has_peanut):
    traits = product_traits(Product(title="Cake", specifications=specifications))
    assert ("risk:peanut" in traits) == has_peanut
