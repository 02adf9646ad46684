from types import SimpleNamespace

import pytest

from memory.models import Turn
from shop_assistant.chat import limits
from shop_assistant.chat.limits import Refused, admit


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
