import json
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from memory.erasure import erase
from memory.models import Shopper, Turn
from memory.turns import store_turn
from providers.models import Call, Provider
from shop_assistant.chat import tasks
from shop_assistant.chat.handoff.staff import take
from shop_assistant.chat.models import Unanswered
from shop_assistant.chat.turn import answer_stored
from tests.fixtures.meanings import labelled
from tests.fixtures.model_server import reads, refuses, says

ASK = "Do you have a linen shirt?"


@pytest.fixture(autouse=True)
def provider(linen_shirt, model_server):
    return model_server.provider()


def test_the_models_reading_is_acted_on_and_its_cost_recorded(send, model_server):
    model_server.reading = reads("staff")
    given = send("this is going nowhere")
    assert given.handoff
    assert (given.trace.reader, given.trace.model_calls, given.trace.prompt_tokens) == ("scripted", 1, 100)


def test_it_is_told_what_came_before_after_the_part_that_never_changes(send, model_server):
    send("I wear M. Any shirts?", meaning=labelled("tell search\tI wear [M|size.me]. Any [shirts|item]?"))
    send("what about that one then")
    send("and how about the other")
    first, second = model_server.readings
    data = json.loads(first["messages"][1]["content"])
    assert first["messages"][0] == second["messages"][0]
    assert data["messages"] == [{"after": "products", "text": "what about that one then"}]
    assert data["before"]["shown"] == {"1": "Linen Shirt"}
    assert data["before"].keys() == {"today", "facts", "turns", "shown"}


@pytest.mark.parametrize("reading", [says("Sure!"), reads("buy"), refuses(500), None])
def test_a_model_that_fails_goes_unnoticed(send, model_server, settings, reading):
    settings.MODEL_PATIENCE = 0 if reading else 0.3
    model_server.reading = reading or model_server.hangs()
    given = send(ASK)
    assert (given.trace.reader, len(given.evidence.offers)) == ("trained", 1)


def test_a_model_that_is_always_too_slow_is_not_waited_for(send, model_server, settings):
    settings.MODEL_PATIENCE = 0.1
    model_server.reading = model_server.hangs()
    for _ in range(4):
        send("I would like to talk to a person")
    assert Call.objects.count() == 3


def test_a_greeting_a_tap_and_a_retry_need_no_call(send, model_server):
    send("Hello")
    offer = send("Any discount?", meaning=labelled("haggle\tAny discount?"), ref="a")
    send("Any discount?", ref="a")
    assert send(offer.trace.choices[0]["text"]).trace.reader == "button"
    assert model_server.readings == []


def test_nor_does_a_chat_that_staff_hold(send, model_server, conversation, admin_user):
    take(conversation, staff=admin_user)
    send(ASK)
    assert model_server.readings == []


@pytest.mark.parametrize("exam", ["waiting", "failed"])
def test_a_model_reads_only_once_it_has_passed(send, model_server, exam):
    Provider.objects.update(exam=exam)
    assert (send(ASK).trace.reader, model_server.readings) == ("trained", [])


def test_a_burst_is_read_in_one_call_that_holds_no_connection(transactional_db, conversation, model_server):
    def reading(_body):
        stats = pool.get_stats()
        lent.append(stats["pool_size"] - stats["pool_available"])
        return says({"messages": [{"acts": ["tell"], "spans": ["size.me:M"]}, {"acts": ["staff"]}]})

    pool, lent, model_server.reading = connection.pool, [], reading
    given = answer_stored([store_turn(conversation, role="user", text=text)[0] for text in ("M for me", "anyone in")])
    assert (lent, given.handoff, len(given.evidence.remembered)) == ([0], True, 1)


def test_a_shopper_erased_while_the_model_reads_stays_erased(transactional_db, send, model_server):
    def reading(_body):
        erase(Shopper.objects.get())
        connection.close()
        return reads("tell", "size.me:M")

    model_server.reading = reading
    assert (send("M is what I wear").reply, Turn.objects.count()) == ("", 0)


@pytest.mark.parametrize(("patience", "replies"), [(0, 1), (3600, 0)])
def test_the_sweep_waits_as_long_as_a_model_may_and_calls_none(conversation, model_server, settings, patience, replies):
    settings.MODEL_PATIENCE = patience
    turn, _is_new = store_turn(conversation, role="user", text=ASK)
    Unanswered.objects.create(turn=turn, since=timezone.now() - timedelta(minutes=30))
    tasks.sweep()
    assert Turn.objects.filter(role="assistant").count() == replies
    assert model_server.readings + model_server.requests == []
