"""MCP over streamable HTTP. It keeps no sessions, so any web server can take any request."""

from asgiref.sync import sync_to_async
from django.db import connection
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from shop_assistant.api.keys import KEY_NEEDED, key_for
from shop_assistant.api.mcp.server import server_for
from shop_assistant.api.models import ApiKey

# That guard is for servers with no key: a page that rebinds a name to ours still has none.
ANY_HOST = TransportSecuritySettings(enable_dns_rebinding_protection=False)


async def serve_mcp(scope: Scope, receive: Receive, send: Send) -> None:
    key = await _authenticate(Headers(scope=scope).get("authorization", ""))
    if key is None:
        await JSONResponse({"detail": KEY_NEEDED}, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)
        return
    try:
        receive = await _after_whole_body(Request(scope, receive))
    except ClientDisconnect:
        return
    server = server_for(key.name, frozenset(key.scopes))
    # This makes a new session manager, and each can be run only once.
    server.streamable_http_app(stateless_http=True, json_response=True, transport_security=ANY_HOST)
    manager = server.session_manager
    async with manager.run():
        await manager.handle_request(scope, receive, send)


async def _after_whole_body(request: Request) -> Receive:
    """The SDK would answer a body that was cut off, or already refused, with a 500 and a traceback."""
    waiting: list[Message] = [{"type": "http.request", "body": await request.body()}]

    async def receive() -> Message:
        return waiting.pop() if waiting else await request.receive()

    return receive


@sync_to_async(thread_sensitive=False)
def _authenticate(authorization: str) -> ApiKey | None:
    try:
        return key_for(authorization)
    finally:
        connection.close()
