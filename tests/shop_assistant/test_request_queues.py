import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from infrastructure.waiting import before_long_wait
from shop_assistant.request_queues import Queues, QueueVisitors


async def post(application, cookie, address="192.0.2.1", **extra):
    """The status of one message."""
    headers = [(b"cookie", f"shopper={cookie}".encode())]
    scope = {"type": "http", "method": "POST", "path": "/chat/messages/", "query_string": b"", "headers": headers}
    sent = []

    async def receive():
        return {"type": "http.request", "body": b""}

    async def send(message):
        sent.append(message)

    await application({**scope, "client": (address, 1), "cookie": cookie, **extra}, receive, send)
    return sent[0]["status"]


def shop(work):
    async def application(scope, receive, send):
        await receive()
        await work(scope)
        await send({"type": "http.response.start", "status": 200})

    return QueueVisitors(application)


ENDS = st.sampled_from(["answered", "broken", "cancelled"])


@given(st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from(["192.0.2.1", "192.0.2.2"]), ENDS), max_size=30))
def test_each_visitor_has_a_bounded_share_and_all_are_served_in_order(requests):
    serving, most, served = Counter(), Counter(), []

    async def work(scope):
        keys = [scope["cookie"], scope["client"][0]]
        serving.update(keys)
        most.update(serving - most)
        served.append(scope["number"])
        try:
            await asyncio.sleep(0)
        finally:
            serving.subtract(keys)
        if requests[scope["number"]][2] == "broken":
            raise RuntimeError

    async def burst():
        tasks = [asyncio.create_task(post(gate, *request[:2], number=n)) for n, request in enumerate(requests)]
        await asyncio.sleep(0)
        for task, (*_who, end) in zip(tasks, requests, strict=True):
            if end == "cancelled":
                task.cancel()
        statuses = await asyncio.gather(*tasks, return_exceptions=True)
        while gate.shoppers.by_key or gate.addresses.by_key:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return statuses

    gate = shop(work)
    statuses = asyncio.run(asyncio.wait_for(burst(), 60))

    assert all(count <= (2 if "." in key else 1) for key, count in most.items())
    assert [status == 200 for status in statuses] == [end == "answered" for *_who, end in requests]
    for cookie in "abcde":
        own = [number for number in served if requests[number][0] == cookie]
        assert own == sorted(own)


def test_a_queue_has_an_end():
    async def burst():
        gate = shop(lambda scope: asyncio.sleep(0))
        return await asyncio.gather(*(post(gate, "a") for _ in range(45)), post(gate, "b"))

    assert asyncio.run(burst()) == [200] * 40 + [429] * 5 + [200]


def test_shoppers_at_one_address_wait_for_a_model_side_by_side():
    async def burst():
        all_waiting = asyncio.Barrier(5)

        async def work(scope):
            before_long_wait.get()()
            await all_waiting.wait()

        gate = shop(work)
        return await asyncio.gather(*(post(gate, cookie) for cookie in "abcde"))

    assert asyncio.run(asyncio.wait_for(burst(), 60)) == [200] * 5


@pytest.mark.parametrize(("other_came_at", "pauses"), [(None, False), (0, False), (95, True)])
def test_a_flood_is_slowed_only_while_others_use_the_shop(monkeypatch, other_came_at, pauses):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("shop_assistant.request_queues.time", clock)

    async def next_one_must_wait():
        queues = Queues(at_once=1, longest=10)
        leave = await queues.enter("flood")
        waiting = [asyncio.create_task(queues.enter("flood")) for _ in range(5)]
        await asyncio.sleep(0)
        for at in [] if other_came_at is None else [0, other_came_at]:
            clock.now = at
            (await queues.enter("other"))()
        clock.now = 100
        leave()
        await asyncio.sleep(0)
        return not waiting[0].done()

    assert asyncio.run(next_one_must_wait()) == pauses
