"""The time of every command, endpoint, MCP tool and page in one shop. Each is run a few times, on new records."""

import json
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path
from time import time_ns
from typing import Any
from urllib.parse import urlencode

from benchmarks.messages import visits
from benchmarks.scale import exports
from benchmarks.shop import Client, Failed, Shop, call, run
from benchmarks.timing import Timings

REPEATS = 3
IMPORTED = 100


class Survey:
    def __init__(self, shop: Shop) -> None:
        self._shop, self._client = shop, shop.client()
        self._timings: defaultdict[str, Timings] = defaultdict(Timings)

    def milliseconds(self) -> dict[str, float]:
        """The median for each."""
        self._console()
        for visit in islice(visits(seed=6), REPEATS):
            self._memory_api(visit)
            self._catalogue_api()
            self._mcp()
            self._shoppers_pages()
        with tempfile.TemporaryDirectory() as scratch:
            self._commands(Path(scratch))
        return {name: round(timings.p50) for name, timings in self._timings.items()}

    def _api(self, method: str, route: str, body: object = None, **names: object) -> Any:
        with self._timings[f"{method} /api/v1/{route}"].timed():
            return self._client.api(method, route.format(**names), body)

    def _memory_api(self, visit: list[str]) -> None:
        def hers(method: str, route: str, body: object = None, **names: object) -> Any:
            return self._api(method, "shoppers/{id}" + route, body, id=shopper, **names)

        shopper = f"surveyed-{time_ns()}"
        hers("PUT", "", {"remember": True})
        hers("POST", "/turns", {"conversation": "past", "turns": [{"role": "user", "text": text} for text in visit]})
        hers("POST", "/messages", {"text": visit[1]})
        hers("POST", "/recall", {"query": visit[4]})
        for route in ("", "/messages", "/profile", "/graph", "/export"):
            hers("GET", route)
        hers("POST", "/facts", {"text": "My waist size is 30"})
        fact = max(each["id"] for each in hers("GET", "/facts")["results"])
        hers("GET", "/facts/{fact}", fact=fact)
        hers("PUT", "/facts/{fact}", {"text": "32"}, fact=fact)
        hers("DELETE", "/facts/{fact}", fact=hers("GET", "/facts")["results"][0]["id"])
        hers("DELETE", "/facts")
        hers("DELETE", "")

    def _catalogue_api(self) -> None:
        name = f"surveyed-{time_ns()}"
        for route in (
            "status",
            "shoppers",
            "products",
            "products?q=white+linen+shirt",
            "orders",
            "knowledge?q=returns",
        ):
            self._api("GET", route)
        self._api("GET", "knowledge/{slug}", slug=self._api("GET", "knowledge")["results"][0]["slug"])
        self._api("POST", "knowledge", {"title": name, "body": "A draft.", "despite_duplicates": True})
        product = {"title": "Rattan Stool", "variants": [{"sku": name, "price": "900"}]}
        self._api("PUT", "products/{name}", product, name=name)
        self._api("PUT", "stock/{name}", {"stock": 3}, name=name)
        self._api("GET", "products?q=rattan+after+a+change")
        self._api("PUT", "orders/{name}", {"status": "paid"}, name=name)
        for route in ("products/{name}", "orders/{name}"):
            self._api("GET", route, name=name)
            self._api("DELETE", route, name=name)

    def _tool(self, tool: str, **arguments: object) -> Any:
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        with self._timings[f"MCP {tool}"].timed():
            answer = self._client.open("POST", "/mcp", request, Accept="application/json, text/event-stream").read()
        if (result := json.loads(answer)["result"]).get("isError"):
            raise Failed(f"{tool}: {result}")
        return json.loads(result["content"][0]["text"])

    def _mcp(self) -> None:
        shopper = f"surveyed-{time_ns()}"
        self._client.remember(shopper)
        for text in ("I wear size M", "I like navy"):
            self._tool("add_memory", user_id=shopper, text=text)
        self._tool("search_memories", user_id=shopper, query="size")
        self._tool("get_memories", user_id=shopper)
        facts = self._client.api("GET", f"shoppers/{shopper}/facts")["results"]
        first, second = map(str, sorted(fact["id"] for fact in facts))
        self._tool("get_memory", memory_id=first)
        self._tool("update_memory", memory_id=first, text="L")
        self._tool("delete_memory", memory_id=second)
        self._tool("delete_all_memories", user_id=shopper)
        self._tool("search_products", query="white linen shirt")
        self._tool("search_knowledge", query="returns")
        self._tool("show_knowledge", slug=self._client.api("GET", "knowledge")["results"][0]["slug"])
        self._tool("propose_knowledge", title=shopper, body="A draft.", despite_duplicates=True)

    def _page(self, client: Client, name: str, path: str, form: dict[str, str] | None = None) -> None:
        with self._timings[name].timed():
            client.open("POST" if form else "GET", path, urlencode(form).encode() if form else None).read()

    def _shoppers_pages(self) -> None:
        token = "t" * 32
        headers = {"Cookie": f"shopper={time_ns()}; csrftoken={token}", "X-CSRFToken": token}
        browser = Client(self._shop.port, {**headers, "Content-Type": "application/x-www-form-urlencoded"})
        forms = {"chat/consent/": {"on": "true"}, "chat/messages/": {"text": "Show me linen shirts", "ref": "1"}}
        for path, form in forms.items():
            self._page(browser, f"POST /{path}", f"/{path}?conversation=1", form)
        for path in (
            "",
            "healthz",
            "theme.css",
            "widget.js",
            "chat/conversation/",
            "chat/news/",
            "chat/cart/",
            "memory/",
            "memory/export/",
        ):
            self._page(browser, f"GET /{path}", f"/{path}?conversation=1&after=0")

    def _console(self) -> None:
        pages = "benchmarks.scale.console_pages"
        staff = Client(self._shop.port, {"Cookie": call(self._shop.folder, pages, "staff_cookie()")})
        for name, path in call(self._shop.folder, pages, "addresses()").items():
            try:
                for _ in range(REPEATS):
                    self._page(staff, f"GET /{name}", path)
            except Failed as failure:
                del self._timings[f"GET /{name}"]
                if failure.status not in (403, 404, 405):  # Those are actions that take a POST, or are switched off.
                    raise

    def _commands(self, scratch: Path) -> None:
        exports.write_products(scratch / "products.csv", IMPORTED)
        exports.write_orders(scratch / "orders.csv", IMPORTED, products=IMPORTED)
        commands: list[list[str | Path]] = [
            ["api_key", f"surveyed {time_ns()}"],
            ["set_up"],
            ["knowledge", "search", "returns"],
            ["export_knowledge", scratch / "bundle"],
            ["import_knowledge", scratch / "bundle"],
            ["import_products", scratch / "products.csv", "--preview"],
            ["import_orders", scratch / "orders.csv", "--preview"],
            ["backup", scratch / "backup"],
        ]
        for command in commands:
            with self._timings[f"shop-assistant {command[0]}"].timed():
                run(self._shop.folder, *command)
        with self._timings["shop-assistant restore"].timed():
            run(scratch / "restored", "restore", scratch / "backup")
