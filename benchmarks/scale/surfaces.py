"""The time of each endpoint, MCP tool, webhook and page in a shop. Each is run a few times, on new records."""

import json
from functools import cached_property
from itertools import islice
from time import time_ns
from typing import Any

from benchmarks.messages import visits
from benchmarks.scale import channels
from benchmarks.scale.sale import sell
from benchmarks.scale.surveying import Surveyor
from benchmarks.shop import Failed, Shop, call

REPEATS = 5


def side_by_side(demo: Shop, large: Shop) -> dict[str, list[float]]:
    """The median milliseconds of each in the two shops, the slowest first."""
    small, big = Survey(demo), Survey(large)
    for visit in islice(visits(seed=6), REPEATS):
        small.call_everything(visit)
        big.call_everything(visit)
    names = sorted(big.timings.keys() & small.timings.keys(), key=lambda name: -big.timings[name].p50)
    return {name: [round(each.timings[name].p50) for each in (small, big)] for name in names}


class Survey(Surveyor):
    def call_everything(self, visit: list[str]) -> None:
        self._memory_api(visit)
        self._catalogue_api()
        self._mcp()
        self._shoppers_pages()
        self._webhooks(visit[1])
        sell(self)
        self._console()

    def _memory_api(self, visit: list[str]) -> None:
        def of_shopper(method: str, route: str, body: object = None, **names: object) -> Any:
            return self.api(method, "shoppers/{id}" + route, body, id=shopper, **names)

        shopper = f"surveyed-{time_ns()}"
        of_shopper("PUT", "", {"remember": True})
        of_shopper(
            "POST", "/turns", {"conversation": "past", "turns": [{"role": "user", "text": text} for text in visit]}
        )
        of_shopper("POST", "/messages", {"text": visit[1]})
        of_shopper("POST", "/recall", {"query": visit[4]})
        for route in ("", "/messages", "/profile", "/graph", "/export"):
            of_shopper("GET", route)
        of_shopper("POST", "/facts", {"text": "My waist size is 30"})
        fact = max(each["id"] for each in of_shopper("GET", "/facts")["results"])
        of_shopper("GET", "/facts/{fact}", fact=fact)
        of_shopper("PUT", "/facts/{fact}", {"text": "32"}, fact=fact)
        of_shopper("DELETE", "/facts/{fact}", fact=of_shopper("GET", "/facts")["results"][0]["id"])
        of_shopper("DELETE", "/facts")
        of_shopper("DELETE", "")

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
            self.api("GET", route)
        self.api("GET", "knowledge/{slug}", slug=self.api("GET", "knowledge")["results"][0]["slug"])
        self.api("POST", "knowledge", {"title": name, "body": "A draft.", "despite_duplicates": True})
        product = {"title": "Rattan Stool", "variants": [{"sku": name, "price": "900"}]}
        self.api("PUT", "products/{name}", product, name=name)
        self.api("PUT", "stock/{name}", {"stock": 3}, name=name)
        self.api("GET", "products?q=rattan+after+a+change")
        self.api("PUT", "orders/{name}", {"status": "paid"}, name=name)
        for route in ("products/{name}", "orders/{name}"):
            self.api("GET", route, name=name)
            self.api("DELETE", route, name=name)

    def _tool(self, tool: str, **arguments: object) -> Any:
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        with self.timings[f"MCP {tool}"].timed():
            answer = self.client.open("POST", "/mcp", request, Accept="application/json, text/event-stream").read()
        if (result := json.loads(answer)["result"]).get("isError"):
            raise Failed(f"{tool}: {result}")
        return json.loads(result["content"][0]["text"])

    def _mcp(self) -> None:
        shopper = f"surveyed-{time_ns()}"
        self.client.remember(shopper)
        for text in ("I wear size M", "I like navy"):
            self._tool("add_memory", user_id=shopper, text=text)
        self._tool("search_memories", user_id=shopper, query="size")
        self._tool("get_memories", user_id=shopper)
        facts = self.client.api("GET", f"shoppers/{shopper}/facts")["results"]
        first, second = map(str, sorted(fact["id"] for fact in facts))
        self._tool("get_memory", memory_id=first)
        self._tool("update_memory", memory_id=first, text="L")
        self._tool("delete_memory", memory_id=second)
        self._tool("delete_all_memories", user_id=shopper)
        self._tool("search_products", query="white linen shirt")
        self._tool("search_knowledge", query="returns")
        self._tool("show_knowledge", slug=self.client.api("GET", "knowledge")["results"][0]["slug"])
        self._tool("propose_knowledge", title=shopper, body="A draft.", despite_duplicates=True)

    def _shoppers_pages(self) -> None:
        browser = self.browser()
        self.page(browser, "/chat/consent/?conversation=1", {"on": "true"})
        self.page(browser, "/chat/messages/?conversation=1", {"text": "Show me linen shirts", "ref": "1"})
        for path in (
            "",
            "healthz",
            "theme.css",
            "widget.js",
            "chat/conversation/",
            "chat/news/",
            "memory/",
            "memory/export/",
        ):
            self.page(browser, f"/{path}?conversation=1&after=0")
        self.page(self.client, "/metrics")

    def _webhooks(self, text: str) -> None:
        with self.timings["POST /webhooks/line"].timed():
            channels.line_message(self.client, f"U{time_ns()}", text)
        for name, deliver in {"shopify": channels.shopify_product, "woocommerce": channels.woocommerce_product}.items():
            self.client.settle()
            with self.timings[f"POST /webhooks/{name}, until it is searchable"].timed():
                with self.timings[f"POST /webhooks/{name}"].timed():
                    deliver(self.client)
                self.client.settle()

    def _console(self) -> None:
        for name, path in self._addresses.items():
            try:
                with self.timings[f"GET /{name}"].timed():
                    self.staff.open("GET", path).read()
            except Failed as failure:
                del self.timings[f"GET /{name}"]
                if failure.status not in (403, 404, 405):  # Those are actions that take a POST, or are switched off.
                    raise

    @cached_property
    def _addresses(self) -> dict[str, str]:
        return dict(call(self.shop.folder, "benchmarks.scale.console_pages", "addresses()"))
