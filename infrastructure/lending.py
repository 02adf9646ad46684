"""Runs chosen functions in another process of this machine, so that only that one loads what they need.

Calls and results are pickled, so the socket must be in a folder that no other user can enter.
"""

import pickle
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingUnixStreamServer
from typing import ParamSpec, TypeVar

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
    """On threads, for as long as the process lives."""
    path.unlink(missing_ok=True)
    server = ThreadingUnixStreamServer(str(path), _Call)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()


class _Call(StreamRequestHandler):
    def handle(self) -> None:
        try:
            outcome = pickle.load(self.rfile)()  # noqa: S301
        except Exception as error:
            outcome = error
        with suppress(ConnectionError):
            pickle.dump(outcome, self.wfile)


def _ask(lender: Path, call: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as answer:
                connection.connect(str(lender))
                connection.sendall(pickle.dumps(call))
                outcome: T | Exception = pickle.load(answer)  # noqa: S301
                break
        except (OSError, EOFError, pickle.UnpicklingError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
