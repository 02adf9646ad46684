"""Through the real ASGI server."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from django.db import connection

from memory.models import Trace, Turn
from tests.fixtures.model_server import HANG_UP, Reply, choice, delta, ending
from tests.processes import wait_for

ASK = {"text": "Do you have a linen shirt?"}
START = "We do, and it is lovely in the heat of the afternoon, light on the skin and easy to wash. "
STREAM = {"Accept": "text/event-stream"}


@pytest.fixture
def http(asgi_server, api_key, linen_shirt):
    headers, limits = {"Authorization": f"Bearer {api_key}"}, httpx2.Limits(max_connections=None)
    with httpx2.Client(base_url=f"{asgi_server}/api/v1/", headers=headers, timeout=600, limits=limits) as client:
        yield client


@pytest.fixture
def go_on(model_server, settings):
    """The model starts each reply, and ends it once this is set."""
    event = threading.Event()
    settings.MODEL_PATIENCE = 600
    model_server.provider()
    model_server.default = Reply([delta(choice([1]) + START), event.wait, delta("Enjoy!"), *ending()])
    yield event
    event.set()


def events_of(response):
    blocks = [block.split("\n") for block in response.text.strip().split("\n\n")]
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in blocks]


def test_the_composers_reply_is_a_delta_and_then_the_answer(http):
    (first, text), (last, answer) = events_of(http.post("shoppers/a/messages", json=ASK, headers=STREAM))
    assert (first, last, text["text"]) == ("delta", "answer", answer["reply"])


def test_a_reply_that_breaks_off_is_taken_back(http, model_server):
    model_server.provider()
    model_server.script(Reply([delta(choice([1]) + START), HANG_UP]))
    events = events_of(http.post("shoppers/a/messages", json=ASK, headers=STREAM))
    assert [name for name, _ in events] == ["delta", "reset", "delta", "answer"]


def test_text_arrives_early_and_is_recorded_though_the_client_leaves(http, go_on):
    with http.stream("POST", "shoppers/a/messages", json=ASK, headers=STREAM) as response:
        assert next(response.iter_lines()) == "event: delta"
    assert http.get("status").is_success
    go_on.set()
    assert wait_for(Turn.objects.filter(role="assistant").first).text == f"{START}Enjoy!"


@pytest.mark.parametrize(("headers", "shoppers"), [(STREAM, 200), ({}, 40)], ids=["streamed", "whole"])
def test_replies_waiting_on_a_model_hold_no_database_connection(http, model_server, go_on, headers, shoppers):
    def connections_lent():
        stats = connection.pool.get_stats()
        return stats["pool_size"] - stats["pool_available"]

    connection.close()
    with ThreadPoolExecutor(shoppers) as pool:
        replies = []
        try:
            for number in range(shoppers):
                replies.append(pool.submit(http.post, f"shoppers/{number}/messages", json=ASK, headers=headers))
                wait_for(lambda: len(replies) - len(model_server.requests) < 8)
            wait_for(lambda: len(model_server.requests) == shoppers and connections_lent() == 0)
            assert http.get("status").is_success
        finally:
            go_on.set()
    assert all("Enjoy!" in reply.result().text for reply in replies)
    assert Trace.objects.filter(fallback="", model_calls=2).count() == shoppers
