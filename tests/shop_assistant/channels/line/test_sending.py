import pytest
from django.urls import reverse

from shop_assistant.channels.line.models import Account, Outgoing
from shop_assistant.chat.handoff.models import Alert
from shop_assistant.chat.handoff.staff import staff_reply


def test_staff_are_pushed(phone, line, staff_member):
    phone.say("hello")
    staff_reply(phone.conversation, "Here I am", staff=staff_member)
    phone.wait()
    assert line.ways == ["reply", "push"]
    assert line.sent[-1][2] == [{"type": "text", "text": "Here I am", "sender": {"name": "Nok"}}]


@pytest.mark.parametrize(
    ("has_lapsed", "troubles", "way"),
    [
        (False, ["down"], "reply"),
        (False, ["answer lost"], "reply"),
        (False, ["refuses"], "reply"),
        (True, [], "push"),
        (True, [None, "answer lost"], "push"),
    ],
)
def test_an_answer_arrives_once_and_free_if_it_can(phone, line, has_lapsed, troubles, way):
    line.troubles = list(troubles)
    phone.post(phone.message("hello"))
    if has_lapsed:
        line.tokens.clear()
    phone.wait()
    phone.wait()
    assert line.ways == [way]
    assert not Outgoing.objects.exists()


def test_staff_hear_of_a_message_that_the_quota_stopped(phone, line, staff_member):
    phone.say("hello")
    line.quota = 0
    staff_reply(phone.conversation, "Here I am", staff=staff_member)
    phone.wait()
    assert Account.current().problem == "quota"
    assert Alert.objects.filter(subject__contains="did not reach").exists()


def test_staff_see_that_a_shopper_who_blocked_the_shop_got_nothing(phone, line, staff_member, as_staff):
    phone.send(phone.message(kind="sticker"))
    phone.send(block := phone.event("unfollow"))
    staff_reply(phone.conversation, "Here I am", staff=staff_member)
    phone.wait()
    assert line.ways == ["reply"]
    assert Alert.objects.filter(subject__contains="blocked").exists()
    assert "Not delivered." in as_staff.get(reverse("console:chat", args=[phone.conversation.pk])).text

    phone.send(phone.event("follow"))
    phone.send(block)  # Redelivered late.
    staff_reply(phone.conversation, "Welcome back", staff=staff_member)
    phone.wait()
    assert "Welcome back" in phone.screen
