"""Signed webhooks from LINE, Shopify and WooCommerce, and a stand-in on loopback for LINE's own API."""

import base64
import hmac
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from time import time_ns
from typing import Any

from benchmarks.shop import Client

SECRET = "benchmark"  # noqa: S105


class LineServer(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.variables = {"SHOP_LINE_API_URL": f"http://127.0.0.1:{self.server_port}"}
        self.replies = 0


def line_message(client: Client, user: str, text: str) -> None:
    now = time_ns()
    event = {
        "webhookEventId": str(now),
        "type": "message",
        "timestamp": now // 1_000_000,
        "source": {"userId": user},
        "replyToken": str(now),
        "message": {"id": str(now), "type": "text", "text": text},
    }
    _deliver(client, "line", {"events": [event]}, "X-Line-Signature", {})


def shopify_product(client: Client) -> None:
    number = time_ns() // 1000
    variant = {"id": number, "sku": f"STOOL-{number}", "price": "900"}
    product = {"id": number, "handle": f"stool-{number}", "title": "Teak Stool", "variants": [variant]}
    _deliver(client, "shopify", product, "X-Shopify-Hmac-SHA256", {"X-Shopify-Topic": "products/create"})


def woocommerce_product(client: Client) -> None:
    number = time_ns() // 1000
    product = {"id": number, "name": "Cane Stool", "sku": f"STOOL-{number}", "status": "publish", "price": "900"}
    _deliver(client, "woocommerce", product, "X-WC-Webhook-Signature", {"X-WC-Webhook-Topic": "product.created"})


def _deliver(client: Client, platform: str, payload: object, signed_in: str, headers: dict[str, str]) -> None:
    body = json.dumps(payload).encode()
    signature = base64.b64encode(hmac.digest(SECRET.encode(), body, "sha256")).decode()
    client.open("POST", f"/webhooks/{platform}", body, **headers, **{signed_in: signature}).read()


class _Handler(BaseHTTPRequestHandler):
    server: LineServer

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.replies += self.path.endswith("/reply")
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"sentMessages": [{"id": "1"}]}')

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        pass
