from datetime import time, timedelta

import pytest
from django.utils import timezone

from catalog.models import Shop
from shop_assistant.chat.handoff.models import Alert, Handoff
from shop_assistant.chat.handoff.staff import hand_back, take
from shop_assistant.chat.handoff.states import call_staff, is_handed_off, is_held
from shop_assistant.chat.turn import Message, answer


@pytest.mark.parametrize("text", ["I want to talk to a person", "ขอคุยกับพนักงานค่ะ"])
def test_asking_for_a_person_calls_staff_and_the_assistant_goes_on_helping(conversation, text):
    assert answer(Message(conversation, text)).handoff
    assert Handoff.objects.get().reason == "asked"

    meanwhile = answer(Message(conversation, "hello"))

    assert meanwhile.reply
    assert meanwhile.handoff


def test_calling_again_alerts_nobody_twice(conversation, alert_webhook):
    first, second = call_staff(conversation, reason="asked"), call_staff(conversation, reason="complaint")

    assert "passed this on" in first
    assert "already have" in second
    assert Handoff.objects.count() == Alert.objects.filter(route="webhook").count() == 1
    assert not is_held(conversation)


def test_while_closed_the_shopper_is_told_when_and_the_wait_starts_then(conversation):
    shop = Shop.current()
    day = timezone.now().astimezone(shop.zone) + timedelta(days=3)
    shop.opening_hours.create(weekday=day.weekday(), opens=time(9, 30), closes=time(18))

    assert f"from 09:30 on {day:%A} (Bangkok time)" in call_staff(conversation, reason="asked")
    assert Handoff.objects.get().overdue_at == day.replace(hour=9, minute=40, second=0, microsecond=0)


def test_a_failure_does_not_bounce_a_chat_back_to_staff_but_asking_does(conversation, staff_member):
    take(conversation, staff=staff_member)
    hand_back(conversation)

    call_staff(conversation, reason="failure")
    assert not is_handed_off(conversation)

    call_staff(conversation, reason="asked")
    assert is_handed_off(conversation)


def test_one_shopper_takes_few_places_in_the_inbox(shopper):
    for label in "abcdefgh":
        latest = shopper.conversations.create(label=label)
        call_staff(latest, reason="danger" if label == "a" else "asked")

    assert sorted(Handoff.objects.values_list("conversation__label", flat=True)) == ["a", "g", "h"]
