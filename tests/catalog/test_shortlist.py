import random
from decimal import Decimal

import numpy as np

from catalog.models import Variant
from catalog.search.word_index import current_index
from catalog.shortlist import Fitting
from catalog.wishes import Need


def fitting(*needs, limit=10):
    index = current_index()
    return Fitting.of(needs, np.ones(len(index), bool), index).best(np.zeros(len(index), np.float32), limit)


def test_it_agrees_with_testing_each_variant(make_product):
    make_product("Linen Shirt", variants=[{"options": {"Size": "M"}}, {"options": {"Size": "L"}, "price": 700}])
    make_product("Oxford Shirt", variants=[{"options": {"Size": "M"}, "stock": 0}, {"options": {"Size": "L"}}])
    make_product("Wool Hat", price=900)
    variants = list(Variant.objects.for_sale().select_related("product"))
    traits, seeded = ["size:l", "size:m", "sized:letter", "is:shirt", "risk:wool", "is:hat"], random.Random(1)

    def any_need():
        any_of, none_of, about, unless = (set(seeded.sample(traits, seeded.randint(0, 2))) for _ in range(4))
        lowest, highest = (seeded.choice([None, None, Decimal(590), Decimal(700)]) for _ in range(2))
        return Need("", any_of, none_of, (about,) if about else (), unless, lowest, highest)

    for _ in range(200):
        needs = [any_need(), any_need()]
        allowed = {
            each.product_id
            for each in variants
            if all(need.allows({*each.traits, *each.product.traits}, each.current_price) for need in needs)
        }
        assert set(fitting(*needs)) == allowed


def test_it_looks_past_any_number_of_products_that_are_sold_out(make_product):
    for number in range(20):
        last = make_product(f"Shirt {number}", stock=0)
    assert fitting(limit=1) == []
    last.variants.update(stock=1)
    assert fitting(limit=1) == [last.pk]


def test_it_follows_a_change_of_variants(make_product):
    in_l = Need(any_of={"size:l"})
    make_product("Linen Shirt", options={"Size": ["M"]})
    oxford = make_product("Oxford Shirt", options={"Size": ["L"]})
    assert fitting(in_l) == [oxford.pk]
    linen = make_product("Linen Shirt", options={"Size": ["M", "L"]})
    assert set(fitting(in_l)) == {oxford.pk, linen.pk}
