from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.db import connection

from memory.models import Shopper, Turn
from shop_assistant.chat import limits
from shop_assistant.chat.limits import Refused, admit, take_model_reply
from shop_assistant.chat.models import DailyUse


@pytest.fixture
def one_minute(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 0))


@pytest.mark.parametrize("text", ["", " \x00 ", "ก" * 5001])
def test_an_empty_or_oversized_message_is_refused_and_not_stored(send, text):
    with pytest.raises(Refused) as raised:
        send(text)
    assert (raised.value.status, Turn.objects.count()) == (400, 0)


@pytest.mark.parametrize("text", ["hello\x00 \ud800", "ก" * 5000])
def test_an_odd_message_is_answered(send, text):
    assert send(text).trace.intent != "error"


def test_a_flood_is_refused_unless_the_caller_has_a_key(shopper, other_shopper, one_minute):
    for _ in range(limits.SHOPPER_MESSAGES_A_MINUTE):
        admit("Hi", ref="", shopper=shopper, address="192.0.2.1")
    with pytest.raises(Refused) as raised:
        admit("Hi", ref="", shopper=shopper, address="192.0.2.2")
    assert raised.value.status == 429
    assert admit("Hi", ref="", shopper=other_shopper, address="192.0.2.1")
    assert admit("Hi", ref="", shopper=shopper, address="")


def test_one_ipv6_network_is_one_address(one_minute):
    for host in range(limits.ADDRESS_MESSAGES_A_MINUTE):
        limits.admit_address(f"2001:db8::{host:x}")
    with pytest.raises(Refused):
        limits.admit_address("2001:db8::ffff")
    limits.admit_address("2001:db8:1::1")


@pytest.mark.parametrize(("shoppers", "allowed"), [(1, 3), (12, 5)])
def test_model_limits_hold_under_simultaneous_turns(transactional_db, shoppers, allowed):
    def take(shopper):
        try:
            return take_model_reply(shopper, "192.0.2.1", per_shopper=3, per_address=5)
        finally:
            connection.close()

    cast = [Shopper.objects.create() for _ in range(shoppers)]
    with ThreadPoolExecutor(12) as pool:
        assert sum(pool.map(take, cast * (24 // shoppers))) == allowed
    assert sum(use.replies for use in DailyUse.objects.all()) == 2 * allowed
    assert not DailyUse.objects.filter(key__contains="192.0.2.1").exists()
