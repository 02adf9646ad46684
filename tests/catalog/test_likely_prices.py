from datetime import timedelta
from decimal import Decimal

import numpy as np
from django.utils import timezone

from catalog.likely_prices import likely_prices
from tests.processes import wait_for


def likely(product):
    prices, on_sale = likely_prices(np.array([product.variants.get().pk]))
    return prices[0], on_sale[0]


def test_they_follow_each_change(make_product):
    shirt = make_product("Shirt", price=590)
    assert likely(shirt) == (590, False)
    make_product("Shirt", variants=[{"price": 500, "sale_price": Decimal("19.99")}])
    assert likely(make_product("Hat", price=90)) == (90, False)
    assert likely(shirt) == (19.99, True)


def test_they_follow_a_sale_that_starts_by_the_clock(make_product):
    soon = timezone.now() + timedelta(seconds=0.3)
    shirt = make_product("Shirt", variants=[{"price": 500, "sale_price": Decimal(100), "sale_starts_at": soon}])
    wait_for(lambda: likely(shirt) == (100, True), seconds=5)


def test_an_unknown_variant_has_none(make_product):
    make_product("Shirt")
    assert np.isnan(likely_prices(np.array([10**12]))[0]).all()
