import json

import pytest

from memory.erasure import erase
from memory.models import Shopper, Turn
from shop_assistant.channels.line.models import Account, Chat, Event, Outgoing
from tests.fixtures.line import Phone
from tests.line_server import signed


@pytest.mark.parametrize(("saved", "used"), [("right", "wrong"), ("", "")])
def test_a_bad_signature_is_refused(phone, client, saved, used):
    Account.objects.update(secret=saved)
    body = json.dumps({"events": [phone.message("hello")]}).encode()
    assert client.post("/webhooks/line/", body, "application/json", headers=signed(body, used)).status_code == 403
    assert not Shopper.objects.exists()


def test_redelivery_doubles_nothing(phone, line):
    event = phone.message("hello")
    phone.send(event, event)
    phone.send(event)
    assert line.ways == ["reply"]
    assert Turn.objects.count() == 2
    assert Event.objects.get().content == ""


def test_an_odd_event_does_not_cost_the_others(phone, line):
    phone.send({"type": "new"}, 7, phone.event("beacon"), phone.message("hel\0lo"))
    assert line.ways == ["reply"]


def test_a_group_is_answered_only_when_it_asks_and_without_memory(phone, line):
    phone.say("I wear size M")
    phone.tap("Remember me")
    member = Phone(line, phone.user, group="Cfamily")
    member.say("see you at dinner")
    assert Event.objects.count() == 2
    mention = {"mentionees": [{"index": 0, "length": 5, "isSelf": True}]}
    member.send(member.message("@Shop what do you remember about me?", mention=mention))
    assert line.sent[-1][1] == "Cfamily"
    assert " M" not in member.screen
    member.send(member.message("@Shop I wear size XL", mention=mention))
    assert [fact.value.lower() for fact in phone.shopper.facts.lasting()] == ["m"]
    member.send(member.message("@Shop my data", mention=mention))
    assert "private chat" in member.screen


def test_erasure_leaves_no_row(phone, line):
    line.troubles = ["down"]
    phone.say("hello")
    assert Outgoing.objects.exists()
    erase(phone.shopper)
    assert not any(model.objects.exists() for model in (Chat, Event, Outgoing))
