"""A reply as server-sent events: `delta` adds text, `reset` takes it all back, and `answer` ends the stream."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse

from infrastructure.waiting import release_database
from shop_assistant.chat.answers import Json
from shop_assistant.chat.draft import Draft
from shop_assistant.chat.turn import finish

Event = tuple[str, Json]


def event_stream(draft: Draft) -> StreamingHttpResponse:
    # Without these, a proxy may collect the whole reply before passing it on.
    headers = {"Cache-Control": "no-cache, no-transform", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(_encoded(stream(draft)), content_type="text/event-stream", headers=headers)


async def stream(draft: Draft) -> AsyncIterator[Event]:
    """The reply is written on the request's thread, which continues and records it if the reader leaves."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[Event | None] = asyncio.Queue()
    writing = asyncio.ensure_future(
        sync_to_async(_write)(draft, lambda event: loop.call_soon_threadsafe(events.put_nowait, event))
    )
    writing.add_done_callback(lambda _: events.put_nowait(None))
    while event := await events.get():
        yield event
    await writing


def _write(draft: Draft, send: Callable[[Event], object]) -> None:
    try:
        for text in finish(draft):
            send(("reset", {}) if text is None else ("delta", {"text": text}))
        assert draft.answer is not None
        send(("answer", draft.answer.as_json()))
    finally:
        # The reader may be slow, or gone.
        release_database()


async def _encoded(events: AsyncIterator[Event]) -> AsyncIterator[bytes]:
    async for name, data in events:
        yield f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n".encode()
