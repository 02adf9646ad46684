import asyncio
import threading

from asgiref.sync import sync_to_async

from shop_assistant.request_threads import reuse_threads


def serve(*rounds):
    """The threads of so many requests at once, round after round. A request ends only when all of its round run."""

    async def application(scope, receive, send):
        await sync_to_async(scope["together"].wait)()
        scope["threads"].add(await sync_to_async(threading.current_thread)())

    async def play():
        served, found = reuse_threads(application), []
        for count in rounds:
            scope = {"together": threading.Barrier(count, timeout=30), "threads": set()}
            await asyncio.gather(*(served(scope, None, None) for _ in range(count)))
            found.append(scope["threads"])
        return found

    return asyncio.run(play())


def test_a_later_request_gets_the_same_thread():
    first, second = serve(1, 1)
    assert first == second


def test_requests_at_once_never_share_one():
    assert [len(threads) for threads in serve(2, 20, 20)] == [2, 20, 20]
