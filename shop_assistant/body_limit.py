"""Refuses an oversized request as it arrives. Django alone would first spool all of it to disk."""

from django.conf import settings
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 1024 * 1024
# Parsed, 8 MB of empty objects would take most of a gigabyte. Brackets in strings count too, but are never so many.
MAX_JSON_CONTAINERS = 200_000


def limit_bodies(application: ASGIApp) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = scope["path"].startswith("/admin/")
        limit = settings.UPLOAD_MAX_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        too_large = f"The request is larger than {limit // MEGABYTE} MB."
        received = containers = 0

        async def refuse(detail: str) -> None:
            await JSONResponse({"detail": detail}, status_code=413)(scope, receive, send)

        async def receive_within_limit() -> Message:
            nonlocal received, containers
            message = await receive()
            body = message.get("body", b"")
            received += len(body)
            containers += 0 if is_upload else body.count(b"{") + body.count(b"[")
            if received > limit:
                await refuse(too_large)
            elif containers > MAX_JSON_CONTAINERS:
                await refuse(f"The request holds more than {MAX_JSON_CONTAINERS:,} objects and lists.")
            else:
                return message
            return {"type": "http.disconnect"}

        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            await refuse(too_large)
        else:
            await application(scope, receive_within_limit, send)

    return limited
