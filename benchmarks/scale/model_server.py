"""An OpenAI-compatible server on loopback. It replies with the composer's draft, and keeps what it was sent."""

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

PIECES = 30
SHOP_DATA = re.compile(r"<shop_data>(.*)</shop_data>", re.DOTALL)


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.variables = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "SHOP_CHAT_MODEL": "loopback"}
        self.seconds_a_reply = 0.0
        self.exchanges: list[tuple[Json, str]] = []
        self.streaming: set[object] = set()


@contextmanager
def serving() -> Iterator[ModelServer]:
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def shop_data(request: Json) -> Json:
    """Empty unless the request is for a reply to a shopper."""
    found = SHOP_DATA.search(request["messages"][-1]["content"])
    return json.loads(found[1]) if found else {}


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        schema = request.get("response_format", {}).get("json_schema", {}).get("schema")
        text = json.dumps(_least(schema)) if schema else shop_data(request).get("draft", "Happy to help.")
        self.server.exchanges.append((request, text))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if request.get("stream") else "application/json")
        self.end_headers()
        if request.get("stream"):
            self._stream(text)
        else:
            choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

    def _stream(self, text: str) -> None:
        self.server.streaming.add(self)
        with suppress(ConnectionError):  # The shop hangs up on a reply that its guard refuses.
            for piece in range(PIECES):
                self._send({"content": text[len(text) * piece // PIECES : len(text) * (piece + 1) // PIECES]}, None)
                time.sleep(self.server.seconds_a_reply / PIECES)
            self._send({}, "stop")
        self.server.streaming.remove(self)

    def _send(self, delta: Json, finish_reason: str | None) -> None:
        chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        pass


def _least(schema: Json) -> Json:
    """No new facts, and a summary of the usual length."""
    summary = "A returning shopper who compares prices and often buys for family. " * 4
    return {name: [] if field.get("type") == "array" else summary for name, field in schema["properties"].items()}
