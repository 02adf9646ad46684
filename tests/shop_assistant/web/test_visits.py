from datetime import timedelta

import pytest
from django.utils import timezone

from memory.models import Conversation, Turn
from memory.shoppers import merge
from memory.turns import open_conversation, store_turn
from shop_assistant.chat.handoff.staff import staff_reply
from shop_assistant.chat.handoff.states import call_staff
from shop_assistant.web.visits import news_json, state_json, to_resume


def resumed_after(days, conversation):
    Conversation.objects.update(last_received_at=timezone.now() - timedelta(days=days))
    return to_resume(conversation.shopper, conversation.channel)


@pytest.mark.parametrize(("days", "resumes"), [(0, True), (2, False)])
def test_a_day_of_silence_starts_a_new_visit(conversation, days, resumes):
    assert (resumed_after(days, conversation) == conversation) == resumes


def test_a_reply_from_staff_waits(conversation):
    store_turn(conversation, role=Turn.Role.STAFF, text="It is back in stock.")
    assert resumed_after(9, conversation) == conversation


def test_another_channel_is_never_resumed(conversation):
    assert to_resume(conversation.shopper, "widget") is None


@pytest.mark.parametrize("logs_in", [False, True])
def test_a_reply_from_staff_reaches_a_shopper_who_has_moved_on(conversation, guest, staff_member, logs_in):
    shopper, channel = conversation.shopper, conversation.channel
    call_staff(conversation, reason="asked")
    staff_reply(conversation, "It is back in stock.", staff=staff_member)
    newer = open_conversation(guest if logs_in else shopper, "newer", channel=channel)
    if logs_in:
        merge(source=guest, into=shopper)
        newer.refresh_from_db()

    assert news_json(newer)["staff_wrote_elsewhere"]
    for _page in range(2):
        assert state_json(shopper, to_resume(shopper, channel))["turns"][-1]["text"] == "It is back in stock."
    assert not news_json(newer)["staff_wrote_elsewhere"]
