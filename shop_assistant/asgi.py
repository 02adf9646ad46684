from django.core.asgi import get_asgi_application
from starlette.types import Receive, Scope, Send

django_application = get_asgi_application()

# These need Django to be set up.
from shop_assistant.body_limit import limit_bodies  # noqa: E402
from shop_assistant.request_queues import QueueVisitors  # noqa: E402
from shop_assistant.request_threads import reuse_threads  # noqa: E402


async def route(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["path"].rstrip("/") == "/mcp":
        from shop_assistant.api.mcp.http import serve_mcp

        await serve_mcp(scope, receive, send)
    else:
        await django_application(scope, receive, send)  # type: ignore[arg-type]


application = limit_bodies(QueueVisitors(reuse_threads(route)))
