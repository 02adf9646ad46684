from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from providers import daily_limits
from providers.models import Limits


@pytest.mark.parametrize(("shoppers", "allowed"), [(1, 3), (12, 5)])
def test_the_limits_hold_under_simultaneous_turns(transactional_db, shoppers, allowed):
    def take(shopper_id):
        try:
            return daily_limits.take(shopper_id, "address")
        finally:
            connection.close()

    Limits.objects.create(id=1, replies_per_shopper=3, replies_per_address=5)
    with ThreadPoolExecutor(12) as pool:
        assert sum(pool.map(take, [*range(shoppers)] * (24 // shoppers))) == allowed


def test_a_new_cookie_at_a_spent_address_buys_no_background_call(db):
    Limits.objects.create(id=1, replies_per_address=1)
    assert [daily_limits.take(1, "address"), daily_limits.take(2, "address")] == [True, False]
    assert [daily_limits.take(1), daily_limits.take(2)] == [True, False]
