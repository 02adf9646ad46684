"""Many replies being written at once by a slow model, with far fewer database connections than replies."""

import time
from concurrent.futures import Future, ThreadPoolExecutor

from benchmarks.scale.footprint import pss_megabytes
from benchmarks.scale.model_server import ModelServer, shop_data
from benchmarks.shop import Failed, Shop
from benchmarks.timing import Timings

STREAMS = 200
SECONDS_A_REPLY = 25
SECONDS_APART = 0.075  # So that the last begins well before the first ends.
PAGES = ("/", "/api/v1/products?q=linen+shirt", "/api/v1/knowledge?q=delivery")


def at_once(shop: Shop, model: ModelServer) -> dict[str, object]:
    shop.client().settle()  # The model sits its exam.
    _stream(shop, STREAMS)
    _time_pages(shop, seconds=1)
    idle = _time_pages(shop, seconds=3)
    model.seconds_a_reply = SECONDS_A_REPLY
    model.exchanges.clear()
    with ThreadPoolExecutor(STREAMS) as readers:
        replies = []
        for number in range(STREAMS):
            replies.append(readers.submit(_stream, shop, number))
            time.sleep(SECONDS_APART)
        _wait_for_the_last_to_begin(model, replies)
        streaming = len(model.streaming)
        busy, megabytes = _time_pages(shop, seconds=5), pss_megabytes(shop)
    model.seconds_a_reply = 0
    return {
        "at_once": streaming,
        "written_by_the_model": sum(bool(shop_data(request)) for request, _ in model.exchanges),
        "errors": sum(reply.exception() is not None for reply in replies),
        "pages_idle_ms": idle.as_json(),
        "pages_meanwhile_ms": busy.as_json(),
        "pss_mb": megabytes,
    }


def _stream(shop: Shop, number: int) -> None:
    path, message = (
        f"/api/v1/shoppers/reader-{time.time_ns()}/messages",
        {"text": f"Show me shirts under {700 + number}"},
    )
    events = shop.client().open("POST", path, message, Accept="text/event-stream").read()
    # A reset means that the model's reply was given up for the composer's.
    if b"event: answer" not in events or b"event: reset" in events:
        raise Failed(f"Stream {number} did not end in the model's reply.")


def _wait_for_the_last_to_begin(model: ModelServer, replies: list[Future[None]]) -> None:
    while len(model.streaming) + sum(reply.done() for reply in replies) < STREAMS:
        time.sleep(0.05)


def _time_pages(shop: Shop, *, seconds: float) -> Timings:
    client, timings, until = shop.client(), Timings(), time.monotonic() + seconds
    while time.monotonic() < until:
        for path in PAGES:
            with timings.timed():
                client.open("GET", path).read()
    return timings
