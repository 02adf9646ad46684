"""A visitor's requests wait here, before they have a thread or a database connection.

Each shopper has one request served at a time, and each address two. How many they may send is in `chat.limits`.
"""

import asyncio
import re
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from django.utils import translation
from django.utils.translation import gettext as _
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from infrastructure.rates import address_key
from infrastructure.waiting import before_long_wait
from shop_assistant.web.visitors import COOKIE

NOT_FROM_A_VISITOR = re.compile(r"/(static|samples|webhooks|api|mcp|healthz|metrics|admin(?!/login|/password))\b")
API_MESSAGE = re.compile(r"/api/v1/shoppers/[^/]+/messages")
# More requests than this at once are a flood. While others use the shop, it gets a quarter of the time.
FEW = 4
SHARE_OF_A_FLOOD = 0.25
LONGEST_PAUSE_SECONDS = 15
OTHERS_COUNT_FOR_SECONDS = 10

Leave = Callable[[], None]


class Full(Exception):
    pass


@dataclass
class Queue:
    free: asyncio.Semaphore
    length: int = 0


class Queues:
    """A first-come, first-served queue for each key."""

    def __init__(self, *, at_once: int, longest: int) -> None:
        self.at_once, self.longest = at_once, longest
        self.by_key: dict[Hashable, Queue] = {}
        # The last two keys that came, and when. Whichever key asks, one of them is another's.
        self._latest: dict[Hashable, float] = {}

    async def enter(self, key: Hashable) -> Leave:
        """Returns when it is this request's turn. Calling the result ends the turn; a second call does nothing."""
        queue = self.by_key.setdefault(key, Queue(asyncio.Semaphore(self.at_once)))
        if queue.length >= self.longest:
            raise Full
        self._latest.pop(key, None)
        self._latest = dict([*self._latest.items(), (key, time.monotonic())][-2:])
        queue.length += 1
        try:
            await queue.free.acquire()
        except asyncio.CancelledError:
            self._shorten(key)
            raise
        entered_at, has_left = time.monotonic(), False

        def leave() -> None:
            nonlocal has_left
            if not has_left:
                has_left = True
                self._leave(key, served=time.monotonic() - entered_at)

        return leave

    def _leave(self, key: Hashable, *, served: float) -> None:
        lately = time.monotonic() - OTHERS_COUNT_FOR_SECONDS
        if self.by_key[key].length > FEW and any(at > lately for other, at in self._latest.items() if other != key):
            pause = min(served * (self.at_once / SHARE_OF_A_FLOOD - 1), LONGEST_PAUSE_SECONDS)
            asyncio.get_running_loop().call_later(pause, self._let_next_in, key)
        else:
            self._let_next_in(key)

    def _let_next_in(self, key: Hashable) -> None:
        self.by_key[key].free.release()
        self._shorten(key)

    def _shorten(self, key: Hashable) -> None:
        self.by_key[key].length -= 1
        if not self.by_key[key].length:
            del self.by_key[key]


class QueueVisitors:
    """ASGI middleware. A request joins its queues when its body has arrived, and leaves when its answer begins."""

    def __init__(self, application: ASGIApp) -> None:
        self.application = application
        self.shoppers = Queues(at_once=1, longest=40)
        self.addresses = Queues(at_once=2, longest=100)
        self.api_shoppers = Queues(at_once=1, longest=1000)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        if not (to_join := self._queues_for(request)):
            return await self.application(scope, receive, send)
        joined: dict[Queues, Leave] = {}

        def leave(*which: Queues) -> None:
            for queues in joined.keys() & which:
                joined[queues]()

        async def receive_in_turn() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                for queues, key in to_join.items():
                    joined[queues] = await queues.enter(key)
            return message

        async def send_and_leave(message: Message) -> None:
            leave(*joined)
            await send(message)

        # A turn that waits on a model costs nothing meanwhile, so others at its address need not wait too.
        hook = before_long_wait.set(partial(asyncio.get_running_loop().call_soon_threadsafe, leave, self.addresses))
        try:
            await self.application(scope, receive_in_turn, send_and_leave)
        except Full:
            await _too_many(request)(scope, receive, send)
        finally:
            before_long_wait.reset(hook)
            leave(*joined)

    def _queues_for(self, request: HTTPConnection) -> dict[Queues, Hashable]:
        path, authorization = request.scope["path"], request.headers.get("Authorization")
        if API_MESSAGE.fullmatch(path):
            return {self.api_shoppers: (authorization, path)}
        if NOT_FROM_A_VISITOR.match(path):
            return {}
        by_address: dict[Queues, Hashable] = {
            self.addresses: address_key(request.client.host if request.client else "")
        }
        if shopper := authorization or request.cookies.get(COOKIE):
            # Reading has a queue of its own, so that a page opens while a reply is on its way.
            return {self.shoppers: (shopper, request.scope["method"] == "POST"), **by_address}
        return by_address


def _too_many(request: HTTPConnection) -> JSONResponse:
    with translation.override("th" if request.query_params.get("lang") == "th" else "en"):
        problem = _("That's a lot of messages at once. Please wait a minute and try again.")
    return JSONResponse({"error": problem, "detail": problem}, status_code=429)
