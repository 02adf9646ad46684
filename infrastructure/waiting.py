from collections.abc import Callable
from contextvars import ContextVar

# Called when a request is about to wait on another service. The web server then lets the next request in.
before_long_wait: ContextVar[Callable[[], object]] = ContextVar("before_long_wait", default=lambda: None)
