import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from memory.models import Trace
from shop_assistant.chat.answers import history, rate


def test_an_answer_has_the_public_shape(send, linen_shirt):
    given = send("Do you have a linen shirt?").as_json()
    assert {"reply", "products", "sources", "remembered", "cart", "handoff"} <= given.keys()
    [product] = given["products"]
    assert (product["url"], product["currency"]) == (linen_shirt.url, "THB")
    assert [(variant["price"], variant["in_stock"]) for variant in product["variants"]] == [("590.00", True)]


def test_an_old_card_shows_todays_price_and_goes_when_sold_out(send, conversation, linen_shirt):
    send("Do you have a linen shirt?")
    linen_shirt.variants.update(price=650)
    assert history(conversation)[-1]["products"][0]["variants"][0]["price"] == "650.00"
    linen_shirt.variants.update(stock=0)
    assert history(conversation)[-1]["products"] == []


def test_history_continues_after_a_turn(send, conversation):
    first, second = send("Hello"), send("Thanks")
    assert [turn["text"] for turn in history(conversation, after=first.turn.pk)] == ["Thanks", second.reply]
    assert history(conversation, after=second.turn.pk) == []


def test_history_takes_as_many_queries_however_long(send, conversation, linen_shirt):
    def queries_after_another_search():
        send("Do you have a linen shirt?")
        with CaptureQueriesContext(connection) as queries:
            history(conversation)
        return len(queries)

    assert len({queries_after_another_search() for _ in range(3)}) == 1


def test_a_rating_can_be_changed_and_taken_back(send):
    reply = send("Hello").turn
    for given, stored in [(1, 1), (-1, -1), (0, None)]:
        rate(reply, given)
        assert Trace.objects.get().rating == stored
    with pytest.raises(ValueError, match="rating"):
        rate(reply, 5)
