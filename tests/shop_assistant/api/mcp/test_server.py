"""The MCP SDK's own client, over both transports."""

import asyncio
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from memory.knowledge import articles
from memory.shoppers import set_consent, shopper_by_id
from shop_assistant.api.mcp.server import OFFERED
from shop_assistant.local.services import OWN_COMMAND
from tests.processes import environment

pytestmark = pytest.mark.django_db(transaction=True)


@asynccontextmanager
async def over_http(url, key, **options):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}"}, timeout=120) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http), **options) as client,
    ):
        yield client


@pytest.fixture(params=["stdio", "http", "http with a handshake"])
def connection(request):
    if request.param == "stdio":
        return Client(StdioServerParameters(command=OWN_COMMAND[0], args=[*OWN_COMMAND[1:], "mcp"], env=environment()))
    mode = "auto" if request.param == "http" else "legacy"
    return over_http(request.getfixturevalue("asgi_server"), request.getfixturevalue("api_key"), mode=mode)


class Caller:
    def __init__(self, client):
        self.client = client
        self.used = set()

    async def __call__(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        self.used.add(tool)
        return result.structured_content

    async def refusal(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text


async def use_memory(call):
    assert "has not agreed" in await call.refusal("add_memory", user_id="bob", text="I wear size M")
    [size] = (await call("add_memory", user_id="ann", text="I wear size M\x00"))["results"]
    assert (await call("search_memories", user_id="ann", query="size"))["results"] == [size]
    assert await call("get_memory", memory_id=str(size["id"])) == size
    assert "Not found" in await call.refusal("delete_memory", memory_id=size["id"], user_id="bob")

    size = await call("update_memory", memory_id=size["id"], text="I wear size XL")
    assert "XL" in size["memory"]
    await call("delete_memory", memory_id=size["id"])
    await call("add_memory", user_id="ann", text="ชอบกาแฟเย็น")
    assert (await call("get_memories", user_id="ann"))["count"] == 1
    await call("delete_all_memories", user_id="ann")
    assert await call("get_memories", user_id="ann") == {"count": 0, "results": []}


async def use_shop(call):
    assert [found["title"] for found in (await call("search_products", query="shirt"))["results"]] == ["Linen Shirt"]
    [found] = (await call("search_knowledge", query="How do I return an item?"))["results"]
    assert "already be covered" in await call.refusal("propose_knowledge", title=found["title"], body="No.")
    assert (await call("propose_knowledge", slug=found["slug"], body="No."))["outcome"] == "proposed_change"
    assert (await call("show_knowledge", slug=found["slug"]))["body"] == "By post."


def test_every_tool(connection, make_product):
    set_consent(shopper_by_id("ann"), remember=True, source="api")
    make_product("Linen Shirt")
    make_product("Silk Shirt", stock=0)
    articles.create(by="human:owner", title="How do I return an item?", body="By post.")

    async def use():
        async with connection as client:
            call = Caller(client)
            await use_memory(call)
            await use_shop(call)
            return call.used, {tool.name for tool in (await client.list_tools()).tools}

    used, listed = asyncio.run(use())
    assert used == listed == OFFERED.keys()


def test_a_key_gets_only_the_tools_of_its_scopes(asgi_server, make_key):
    async def use(key):
        async with over_http(asgi_server, key) as client:
            assert "Unknown tool" in await Caller(client).refusal("get_memories", user_id="ann")
            return [tool.name for tool in (await client.list_tools()).tools]

    assert asyncio.run(use(make_key("products:read"))) == ["search_products"]


def test_http_needs_a_key(asgi_server):
    assert httpx2.post(f"{asgi_server}/mcp", json={}, timeout=60).status_code == 401
