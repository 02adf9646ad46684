from types import SimpleNamespace

import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from infrastructure import rates
from memory.models import Shopper, Turn
from shop_assistant.chat import limits
from shop_assistant.chat.limits import Refused, admit


@pytest.fixture
def one_minute(monkeypatch):
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: 0))


@pytest.mark.parametrize("text", ["", " \x00 ", "ก" * 5001])
def test_an_empty_or_oversized_message_is_refused_and_not_stored(send, text):
    with pytest.raises(Refused) as raised:
        send(text)
    assert (raised.value.status, Turn.objects.count()) == (400, 0)


@pytest.mark.parametrize("text", ["hello\x00 \ud800", "ก" * 5000])
def test_an_odd_message_is_answered(send, text):
    assert send(text).trace.intent != "error"


def test_a_flood_is_refused_unless_the_caller_has_a_key(shopper, other_shopper, one_minute):
    for _ in range(limits.MESSAGES.shopper):
        admit("Hi", ref="", shopper=shopper, address="192.0.2.1")
    with pytest.raises(Refused) as raised:
        admit("Hi", ref="", shopper=shopper, address="192.0.2.2")
    assert raised.value.status == 429
    assert admit("Hi", ref="", shopper=other_shopper, address="192.0.2.1")
    assert admit("Hi", ref="", shopper=shopper, address="")


def test_one_ipv6_network_is_one_address(one_minute):
    for host in range(limits.MESSAGES.address):
        limits.count({limits.MESSAGES: 1}, shopper="", address=f"2001:db8::{host:x}")
    with pytest.raises(Refused):
        limits.count({limits.MESSAGES: 1}, shopper="", address="2001:db8::ffff")
    limits.count({limits.MESSAGES: 1}, shopper="", address="2001:db8:1::1")


def test_long_messages_use_up_the_day_sooner(shopper, monkeypatch):
    monkeypatch.setattr(limits, "DAILY_MESSAGES", limits.DAILY_MESSAGES._replace(address=25))
    for _ in range(2):
        admit("a." * 2500, ref="", shopper=shopper, address="192.0.2.1")
    with pytest.raises(Refused, match="tomorrow"):
        admit("a." * 2500, ref="", shopper=shopper, address="192.0.2.1")
    assert admit("Hi", ref="", shopper=shopper, address="192.0.2.1")


ACTIONS = st.tuples(st.sampled_from("abc"), st.sampled_from(["consent", "cart", "conversation"]), st.integers(0, 9))


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(ACTIONS, min_size=20, max_size=30))
def test_whatever_visitors_post_what_they_store_is_bounded(broker, linen_shirt, monkeypatch, one_minute, actions):
    def post(cookie, path, label, address):
        browser = Client(REMOTE_ADDR=address, HTTP_COOKIE=f"shopper={cookie}", HTTP_X_REQUESTED_WITH="fetch")
        fields = {"on": "true", "variant": linen_shirt.variants.get().pk}
        return browser.post(f"/chat/{path}/?conversation={label}", fields).status_code

    broker.flushall()
    Shopper.objects.all().delete()
    monkeypatch.setattr(limits, "DAILY_CHANGES", limits.DAILY_CHANGES._replace(shopper=7, address=15))
    monkeypatch.setattr(limits, "NEW_CONVERSATIONS", limits.NEW_CONVERSATIONS._replace(shopper=3))

    accepted = [action[0] for action in actions if post(*action, "192.0.2.1") != 429]

    assert 0 < len(accepted) <= 15
    assert max(map(accepted.count, accepted)) <= 7
    assert all(shopper.conversations.count() <= 3 for shopper in Shopper.objects.all())
    assert post("someone else", "cart", 1, "192.0.2.2") == 200
