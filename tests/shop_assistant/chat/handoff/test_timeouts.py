import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from memory.models import Turn
from shop_assistant.chat.handoff.models import Alert, Handoff
from shop_assistant.chat.handoff.staff import pause_assistant, staff_reply, take
from shop_assistant.chat.handoff.states import call_staff
from shop_assistant.chat.handoff.timeouts import settle_lapses
from shop_assistant.chat.turn import Message, answer


def state_after(**span):
    passed = timedelta(**span)
    Handoff.objects.update(**{field: F(field) - passed for field in ("called_at", "since", "overdue_at")})
    Turn.objects.update(received_at=F("received_at") - passed)
    settle_lapses()
    return Handoff.objects.get().state


def apologies():
    return Turn.objects.filter(text__startswith="I'm sorry, our staff").count()


@pytest.fixture
def called(conversation):
    call_staff(conversation, reason="asked")
    return conversation


def test_when_nobody_comes_the_shopper_is_told_once_and_staff_are_reminded(alert_webhook, called):
    state_after(minutes=9)
    assert apologies() == 0

    assert state_after(minutes=2) == state_after(hours=5) == "waiting"
    assert apologies() == 1
    assert Alert.objects.filter(route="webhook").count() == 2

    assert state_after(days=15) == "missed"


def test_asking_again_much_later_alerts_staff_again(alert_webhook, called):
    state_after(minutes=11)
    Alert.objects.all().delete()
    call_staff(called, reason="asked")
    assert not Alert.objects.exists()

    state_after(hours=2)
    for _ in range(2):
        call_staff(called, reason="asked")
    assert Alert.objects.filter(route="webhook").count() == 1


def test_workers_that_sweep_at_once_apologise_once(transactional_db, called):
    Handoff.objects.update(overdue_at=timezone.now())
    start = threading.Barrier(4)

    def sweep(_number):
        start.wait()
        settle_lapses()
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(sweep, range(4)))

    assert apologies() == 1


def test_staff_who_take_a_chat_and_say_nothing_lose_it(called, staff_member):
    take(called, staff=staff_member)

    assert state_after(minutes=11) == "waiting"
    assert apologies() == 1


def test_when_staff_walk_away_the_assistant_answers_again(called, staff_member):
    staff_reply(called, "How can I help?", staff=staff_member)
    assert state_after(minutes=30) == "held"

    answer(Message(called, "My parcel is late"))
    assert state_after(minutes=5) == "held"
    assert state_after(minutes=6) == "waiting"
    assert answer(Message(called, "hello")).reply


def test_a_finished_chat_is_handed_back_without_a_word(called, staff_member):
    staff_reply(called, "Goodbye", staff=staff_member)

    assert state_after(minutes=61) == "done"
    assert called.turns.count() == 1


def test_a_chat_answered_elsewhere_is_not_interrupted_until_its_pause_ends(called):
    pause_assistant(called)
    answer(Message(called, "Thank you"))

    assert state_after(hours=11) == "paused"
    assert state_after(hours=2) == "done"
    assert apologies() == 0
