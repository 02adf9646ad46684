"""Django would start a thread for every request. Using one again saves a millisecond."""

from concurrent.futures import ThreadPoolExecutor

from asgiref.sync import ThreadSensitiveContext
from starlette.types import ASGIApp, Receive, Scope, Send

MOST_IDLE = 8


def reuse_threads(application: ASGIApp) -> ASGIApp:
    """Each request still has a thread to itself."""
    idle: list[ThreadPoolExecutor] = []

    async def on_own_thread(scope: Scope, receive: Receive, send: Send) -> None:
        thread = idle.pop() if idle else ThreadPoolExecutor(1, thread_name_prefix="request")
        is_kept = False
        try:
            async with ThreadSensitiveContext(executor=thread):
                await application(scope, receive, send)
            # After a failure the thread may still be at work.
            is_kept = len(idle) < MOST_IDLE
        finally:
            if is_kept:
                idle.append(thread)
            else:
                thread.shutdown(wait=False)

    return on_own_thread
