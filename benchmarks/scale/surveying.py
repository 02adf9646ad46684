"""Calls one shop as a program, a shopper or staff, and keeps the time of each call by its route."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from time import time_ns
from typing import Any
from urllib.parse import urlencode

from benchmarks.shop import Client, Shop, call
from benchmarks.timing import Timings

CSRF = "t" * 32


class Surveyor:
    def __init__(self, shop: Shop) -> None:
        self.shop, self.client = shop, shop.client()
        self.timings: defaultdict[str, Timings] = defaultdict(Timings)

    def api(self, method: str, route: str, body: object = None, **names: object) -> Any:
        with self.timings[f"{method} /api/v1/{route}"].timed():
            return self.client.api(method, route.format(**names), body)

    def page(self, client: Client, route: str, form: Mapping[str, object] | None = None, **names: object) -> bytes:
        method, body = ("GET", None) if form is None else ("POST", urlencode(form).encode())
        with self.timings[f"{method} {route}"].timed():
            return client.open(method, route.format(**names), body).read()

    def browser(self) -> Client:
        """A new shopper's."""
        return self._with_cookie(f"shopper={time_ns()}")

    @cached_property
    def staff(self) -> Client:
        return self._with_cookie(call(self.shop.folder, "benchmarks.scale.console_pages", "staff_cookie()"))

    def _with_cookie(self, cookie: str) -> Client:
        headers = {"Cookie": f"{cookie}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        return Client(self.shop.port, {**headers, "Content-Type": "application/x-www-form-urlencoded"})
