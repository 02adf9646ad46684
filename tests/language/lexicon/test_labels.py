import pytest

from language.lexicon import scan
from language.lexicon.labels import denied, heads


@pytest.mark.parametrize(
    ("title", "kinds"),
    [
        ("linen shirt dress", ["dress"]),
        ("เดรสเชิ้ต", ["dress"]),
        ("shirt and dress", ["shirt", "dress"]),
        ("bag for shoes", ["bag"]),
    ],
)
def test_a_product_is_its_head_noun(title, kinds):
    assert [token.concept for token in heads(scan(title))] == kinds


@pytest.mark.parametrize(
    ("label", "absent"),
    [
        ("peanut-free", {"peanut"}),
        ("without egg, milk or soy", {"egg", "milk", "soy"}),
        ("without egg, milk chocolate coating", {"egg"}),
        ("ไม่มีกุ้ง", {"shrimp"}),
        ("ไม่มีส่วนผสมของขนสัตว์", {"wool"}),
        ("for dogs allergic to chicken", {"chicken"}),
        ("for dogs with a chicken allergy", {"chicken"}),
        ("not suitable for people allergic to peanuts", set()),
        ("may contain peanuts", set()),
    ],
)
def test_only_what_is_plainly_ruled_out_is_denied(label, absent):
    assert {token.concept for token in denied(scan(label))} == absent
