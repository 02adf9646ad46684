"""An OpenAI-compatible server on loopback. It keeps what it was sent.

It passes the reading exam, reads as the trained reader does, and replies with the composer's draft and cards.
"""

import json
import re
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from language import reader
from language.reader.decoding import decode, decode_spans
from language.reader.labels import Labelled
from language.reader.network import Network
from language.reader.reading import WEIGHTS
from providers.reading import asking, exam
from shop_assistant.chat.answers import MAX_CARDS
from shop_assistant.chat.writing.prompt import CHOOSING

Json = dict[str, Any]

PIECES = 30
PROFILES = {
    "en": "A returning shopper who compares prices and often asks about delivery. " * 4,
    "th": "ลูกค้าประจำที่ชอบเปรียบเทียบราคาและถามเรื่องการจัดส่งบ่อย " * 4,
}
SHOP_DATA = re.compile(r"<shop_data>(.*)</shop_data>", re.DOTALL)


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.variables = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "SHOP_CHAT_MODEL": "loopback"}
        self.seconds_a_reply = 0.0
        self.exchanges: list[tuple[Json, str]] = []
        self.streaming: set[object] = set()
        self._exam = {question.text: question for question in exam.questions()}
        self._network = Network(WEIGHTS, reader.prepare())

    def answer(self, request: Json) -> str:
        rules, latest = request["messages"][0]["content"], request["messages"][-1]["content"]
        if rules.startswith(asking.INSTRUCTIONS):
            return json.dumps({"messages": [self._labels(each) for each in json.loads(latest)["messages"]]})
        if not (data := shop_data(request)):
            return PROFILES["th" if "in Thai" in rules else "en"]
        if not rules.startswith(CHOOSING):
            return str(data["draft"])
        articles = data.get("articles", [])[: "(the article)" in data["draft"]]
        choice = {
            "cards": [product["n"] for product in data.get("products", [])[:MAX_CARDS]],
            "articles": [article["n"] for article in articles],
        }
        return f"{json.dumps(choice)}\n{articles[0]['text'] if articles else data['draft']}"

    def _labels(self, message: Json) -> Json:
        text = message["text"]
        read = self._exam.get(text) or self._read(text, reader.Context(message.get("after", "")))
        return {"acts": read.acts, "spans": [f"{span.label}:{span.words(text)}" for span in read.spans]}

    def _read(self, text: str, context: reader.Context) -> Labelled:
        scores, thresholds = self._network.score(text, context), self._network.thresholds
        meaning = decode(text, scores, thresholds)
        return Labelled(text, (*meaning.acts, *meaning.kinds), decode_spans(text, scores, thresholds))


def shop_data(request: Json) -> Json:
    """Empty unless the request is for a reply to a shopper."""
    found = SHOP_DATA.search(request["messages"][-1]["content"])
    return json.loads(found[1]) if found else {}


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        text = self.server.answer(request)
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
