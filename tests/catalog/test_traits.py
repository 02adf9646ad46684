import pytest

from catalog.models import Product
from catalog.traits import product_traits
from catalog.variant_traits import option_traits


def traits(description="", title="Cookies", **fields):
    return set(product_traits(Product(title=title, description=description, **fields)))


@pytest.mark.parametrize(
    ("description", "allergen"),
    [
        ("Ingredients: flour, roasted peanuts.", "peanut"),
        ("ส่วนประกอบ: น้ำมันถั่วลิสง", "peanut"),
        ("May contain traces of peanuts.", "peanut"),
        ("Almonds. May contain nuts.", "peanut"),
        ("Peanut-free recipe. May contain peanuts.", "peanut"),
        ("No sugar, peanuts roasted daily.", "peanut"),
        ("ไม่ใส่น้ำตาล ถั่วลิสงคั่ว", "peanut"),
        ("Not suitable for people allergic to peanuts.", "peanut"),
        ("ส่วนประกอบ: พริก กะปิ", "shrimp"),
        ("Ingredients: flour, cream.", "milk"),
        ("Soft merino.", "wool"),
        ("This is not gluten-free.", "gluten"),
        ("Preservative E220.", "sulphite"),
        ("Non-dairy creamer with sodium caseinate.", "milk"),
    ],
)
def test_an_allergen_is_found_under_its_other_names(description, allergen):
    assert f"risk:{allergen}" in traits(description)


@pytest.mark.parametrize(
    ("description", "allergen"),
    [
        ("Baked in a peanut-free kitchen.", "peanut"),
        ("อบในครัวที่ปลอดถั่วลิสง", "peanut"),
        ("Made without dairy or eggs.", "egg"),
        ("Free from parabens, sulfates and fragrance.", "sulfate"),
        ("Ingredients: coconut milk, shea butter.", "milk"),
        ("เหมาะสำหรับสุนัขที่แพ้ไก่", "chicken"),
        ("Cashew nuts.", "peanut"),
    ],
)
def test_what_a_label_rules_out_is_no_risk(description, allergen):
    assert f"risk:{allergen}" not in traits(description)


@pytest.mark.parametrize(
    ("title", "kind", "other"), [("Tailored Dress Trousers", "trousers", "dress"), ("แจ็คเก็ตยีนส์", "jacket", "jeans")]
)
def test_a_product_is_the_head_of_its_title(title, kind, other):
    found = traits(title=title)
    assert f"is:{kind}" in found
    assert f"is:{other}" not in found


@pytest.mark.parametrize(
    ("name", "value", "trait"),
    [
        ("Size", "Medium", "size:m"),
        ("ไซซ์", "EU 42", "size:42"),
        ("ขนาด", "1.5kg", "size:1500g"),
        ("สี", "น้ำตาล", "option:brown"),
        ("Grind", "Espresso", "option:fine-grind"),
        ("Model", "iPhone 15 Pro", "edition"),
        ("Flavour", "Peanut", "risk:peanut"),
    ],
)
def test_an_option_is_read_by_its_name(name, value, trait):
    assert trait in option_traits(name, value)


def test_a_shade_is_not_an_ingredient():
    assert "risk:honey" not in option_traits("Shade", "Honey")
