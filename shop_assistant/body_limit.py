"""Refuses an oversized request as it arrives. Django alone would first spool all of it to disk."""

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 1024 * 1024
# Parsed, 8 MB of zeros or empty objects takes most of a gigabyte, and pydantic aborts the process if it cannot get it.
# Values are counted by their brackets and commas. Those in strings count too, but are never so many.
MAX_JSON_VALUES = 400_000


def limit_bodies(application: ASGIApp) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        is_console_post = scope["path"].startswith("/admin/") and scope.get("method") == "POST"
        is_upload = is_console_post and await _is_signed_in(HTTPConnection(scope))
        limit = settings.UPLOAD_MAX_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        too_large = f"The request is larger than {limit // MEGABYTE} MB."
        received = values = 0

        async def refuse(detail: str) -> None:
            await JSONResponse({"detail": detail}, status_code=413)(scope, receive, send)

        async def receive_within_limit() -> Message:
            nonlocal received, values
            message = await receive()
            body = message.get("body", b"")
            received += len(body)
            values += 0 if is_upload else sum(map(body.count, b"{[,"))
            if received > limit:
                await refuse(too_large)
            elif values > MAX_JSON_VALUES:
                await refuse(f"The request holds more than {MAX_JSON_VALUES:,} values.")
            else:
                return message
            return {"type": "http.disconnect"}

        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            await refuse(too_large)
        else:
            await application(scope, receive_within_limit, send)

    return limited


@sync_to_async(thread_sensitive=False)
def _is_signed_in(request: HTTPConnection) -> bool:
    try:
        return SESSION_KEY in SessionStore(request.cookies.get(settings.SESSION_COOKIE_NAME))
    finally:
        connection.close()  # No request has begun, so Django would not give it back to the pool.
