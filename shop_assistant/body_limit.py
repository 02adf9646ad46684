"""Refuses an oversized request as it arrives. Django alone would first spool all of it to disk."""

from django.conf import settings
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MEGABYTE = 1024 * 1024


def limit_bodies(application: ASGIApp) -> ASGIApp:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = scope["path"].startswith("/admin/")
        limit = settings.UPLOAD_MAX_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        received = 0

        async def refuse() -> None:
            detail = f"The request is larger than {limit // MEGABYTE} MB."
            await JSONResponse({"detail": detail}, status_code=413)(scope, receive, send)

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit:
                return message
            await refuse()
            return {"type": "http.disconnect"}

        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            await refuse()
        else:
            await application(scope, receive_within_limit, send)

    return limited
