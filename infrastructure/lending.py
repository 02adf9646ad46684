"""Runs chosen functions in another process of this machine, so that only that one loads what they need.

Calls and results are pickled, so each side first proves that it has the shop's secret key.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, answer_challenge, deliver_challenge
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingUnixStreamServer
from typing import ParamSpec, TypeVar

from django.db import connections
from django.utils.crypto import salted_hmac

P = ParamSpec("P")
T = TypeVar("T")

# Long enough for the lender to be started again.
PATIENCE_SECONDS = 60

_lender: Path | None = None


def lendable(function: Callable[P, T]) -> Callable[P, T]:
    """For a function at a module's top level that can safely run twice."""

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        return _ask(_lender, partial(call, *args, **kwargs)) if _lender else function(*args, **kwargs)

    return call


def borrow_from(path: Path) -> None:
    global _lender  # noqa: PLW0603
    _lender = path


def lend_at(path: Path) -> None:
    """On threads, for as long as the process lives. Its exit waits for the calls that have begun."""
    path.unlink(missing_ok=True)
    # Not a `Listener`, which at its exit would delete the socket of the lender that has replaced it.
    server = ThreadingUnixStreamServer(str(path), _Call)
    threading.Thread(target=server.serve_forever, daemon=True).start()


class _Call(BaseRequestHandler):
    def handle(self) -> None:
        with suppress(AuthenticationError, EOFError, OSError), Connection(self.request.detach()) as connection:
            deliver_challenge(connection, _key())
            answer_challenge(connection, _key())
            call = connection.recv()
            try:
                outcome = call()
            except Exception as error:
                outcome = error
            connections.close_all()
            connection.send(outcome)


def _ask(lender: Path, call: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with Client(str(lender), authkey=_key()) as connection:
                connection.send(call)
                outcome: T | Exception = connection.recv()
                break
        except (EOFError, OSError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _key() -> bytes:
    return salted_hmac("lending", "", algorithm="sha256").digest()
