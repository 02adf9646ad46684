import django
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase
from starlette.types import Receive, Scope, Send

from shop_assistant.body_limit import limit_bodies


class OneThreadHandler(ASGIHandler):
    """Every view is synchronous. Django would cross between its loop and the thread at every middleware."""

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


django.setup(set_prefix=False)
django_application = OneThreadHandler()


@limit_bodies
async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].rstrip("/") == "/mcp":
        from shop_assistant.api.mcp.http import serve_mcp

        await serve_mcp(scope, receive, send)
    else:
        await django_application(scope, receive, send)  # type: ignore[arg-type]
