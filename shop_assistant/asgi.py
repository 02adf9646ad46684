from django.core.asgi import get_asgi_application
from starlette.types import Receive, Scope, Send

from shop_assistant.body_limit import limit_bodies

django_application = get_asgi_application()


@limit_bodies
async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].rstrip("/") == "/mcp":
        from shop_assistant.api.mcp.http import serve_mcp

        await serve_mcp(scope, receive, send)
    else:
        await django_application(scope, receive, send)  # type: ignore[arg-type]
