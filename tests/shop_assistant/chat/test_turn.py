from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from memory.models import Conversation, Trace, Turn
from memory.turns import store_turn
from sales.models import CartLine
from shop_assistant.chat import recording, tasks
from shop_assistant.chat.handoff.staff import take
from shop_assistant.chat.models import Unanswered
from shop_assistant.chat.turn import Message, answer, answer_stored, begin, finish
from tests.fixtures.meanings import labelled
from tests.processes import wait_for

ADD = "Add the Linen Shirt to my cart"


def roles():
    return list(Turn.objects.order_by("pk").values_list("role", flat=True))


def sweep_later():
    Unanswered.objects.update(since=timezone.now() - timedelta(hours=1))
    tasks.sweep()


def failing_with(error):
    def fail(*_, **__):
        raise error

    return fail


@pytest.fixture
def crashed_before_replying(send, linen_shirt, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(recording, "record", failing_with(OperationalError))
        with pytest.raises(OperationalError):
            send(ADD, ref="a")
    assert roles() == ["user"]


def test_a_reply_is_recorded_with_its_sources(send, linen_shirt):
    given = send("Do you have a linen shirt?")
    trace = Trace.objects.get(reply__text=given.reply, reply__reply_to__text="Do you have a linen shirt?")
    assert [card["product"] for card in trace.offers] == [linen_shirt.pk]
    assert trace.latency >= trace.timings["store"] > 0
    assert (trace.model_calls, trace.fallback, Unanswered.objects.count()) == (0, "", 0)


def test_a_retry_gets_the_same_answer_and_doubles_nothing(send, linen_shirt):
    assert send(ADD, ref="a").as_json() == send(ADD, ref="a").as_json()
    assert (roles(), CartLine.objects.get().quantity) == (["user", "assistant"], 1)


def test_simultaneous_retries_get_one_answer(transactional_db, conversation, linen_shirt):
    def retry(_):
        try:
            return answer(Message(Conversation.objects.get(pk=conversation.pk), ADD, ref="a")).turn.pk
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(retry, range(6)))) == 1
    assert (roles(), CartLine.objects.get().quantity) == (["user", "assistant"], 1)


def test_a_retry_finishes_a_turn_that_crashed(crashed_before_replying, send):
    assert send(ADD, ref="a").reply
    assert (roles(), CartLine.objects.get().quantity) == (["user", "assistant"], 1)


def test_so_does_the_sweep_once_the_turn_is_overdue(crashed_before_replying):
    tasks.sweep()
    assert roles() == ["user"]
    sweep_later()
    sweep_later()
    assert (roles(), CartLine.objects.get().quantity) == (["user", "assistant"], 1)


def test_a_crash_while_a_model_writes_leaves_the_composers_reply(conversation, linen_shirt, model_server):
    model_server.provider()
    draft = begin(Message(conversation, "Do you have a linen shirt?"))
    sweep_later()
    trace = Trace.objects.get()
    assert (trace.reply.text, trace.fallback) == (draft.response.text, "failure")
    assert trace.offers[0]["product"] == linen_shirt.pk
    list(finish(draft))
    assert (draft.answer.turn, roles()) == (trace.reply, ["user", "assistant"])


def test_a_fault_in_understanding_gets_an_apology_in_the_shoppers_language(send, monkeypatch):
    monkeypatch.setattr("shop_assistant.chat.turn.respond", failing_with(KeyError))
    assert send("มีเสื้อไหม").reply.startswith("ขออภัย")


def test_asking_for_a_person_calls_staff_and_the_assistant_goes_on_helping(send, linen_shirt):
    assert send("I want to talk to a person").handoff
    later = send("Do you have a linen shirt?")
    assert later.handoff
    assert later.evidence.offers


def test_the_assistant_is_silent_while_staff_hold_the_chat(send, conversation, linen_shirt, admin_user):
    take(conversation, staff=admin_user)
    given = send(ADD).as_json()
    sweep_later()
    assert (given["reply"], given["handoff"], given["cart"]) == ("", True, [])
    assert "assistant" not in roles()


class TestBurst:
    def store(self, conversation, *texts):
        return [store_turn(conversation, role="user", text=text)[0] for text in texts]

    def test_it_gets_one_reply_that_answers_each_question(self, conversation, linen_shirt, faq):
        turns = self.store(
            conversation, "Hello", "My name is Malee", "Do you have a linen shirt?", "Do you wrap gifts?"
        )
        given = answer_stored(turns).as_json()
        assert roles().count("assistant") == 1
        assert [product["title"] for product in given["products"]] == ["Linen Shirt"]
        assert [source["slug"] for source in given["sources"]] == ["gift-wrap"]
        assert "Malee" in given["remembered"][0]["text"]

    def test_searches_for_two_things_are_both_answered(self, conversation, linen_shirt, make_product):
        make_product("Green Tea")
        turns = self.store(conversation, "Do you have green tea?", "Do you have a linen shirt?")
        assert [each["title"] for each in answer_stored(turns).as_json()["products"]] == ["Green Tea", "Linen Shirt"]
        answer_stored(self.store(conversation, "Add the first one to my cart"))
        assert CartLine.objects.get().variant.product.title == "Green Tea"

    def test_an_allergy_outdates_the_search_before_it(self, conversation, linen_shirt, make_product):
        make_product("Peanut Cookies")
        turns = self.store(conversation, "Do you have cookies?", "I'm allergic to peanuts. Do you have a linen shirt?")
        assert [each["title"] for each in answer_stored(turns).as_json()["products"]] == ["Linen Shirt"]

    def test_asking_again_doubles_nothing_even_with_a_later_message(self, conversation, linen_shirt):
        turns = self.store(conversation, ADD, "Thanks")
        assert answer_stored(turns).turn == answer_stored(turns).turn
        answer_stored(turns + self.store(conversation, "Hello"))
        assert CartLine.objects.get().quantity == 1


def test_a_message_is_committed_while_it_is_still_being_read(transactional_db, send, monkeypatch):
    def read_once_stored(text, _context):
        with closing(connection):
            wait_for(Turn.objects.filter(text=text).exists)
        return labelled(f"chat.thanks\t{text}")

    monkeypatch.setattr("language.reader.read", read_once_stored)
    assert send("Thank you").trace.kinds == ["chat.thanks"]
