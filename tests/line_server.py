"""A stand-in for LINE's servers on loopback, which refuses what LINE documents that it refuses."""

import base64
import hmac
import json
import time
import unicodedata
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import httpx2

SECRET, TOKEN = "channel-secret", "channel-token"
LIMITS = {"text": 5000, "altText": 1500, "data": 300, "displayText": 300, "uri": 1000, "url": 2000}


def signed(body, secret=SECRET):
    return {"X-Line-Signature": base64.b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()}


def parts_of(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from parts_of(each)


def faults_in(messages):
    if not 1 <= len(messages) <= 5:
        yield "messages"
    for part in parts_of(messages):
        kind, size = part.get("type"), len(json.dumps(part, ensure_ascii=False).encode())
        for key in part.keys() & LIMITS:
            if not 0 < len(part[key].encode("utf-16-le")) // 2 <= LIMITS[key]:
                yield key
        graphemes = sum(unicodedata.category(character) != "Mn" for character in part.get("label", ""))
        if graphemes > 20 or len(part.get("items", [])) > 13:
            yield "buttons"
        if (kind == "bubble" and size > 30_000) or (
            kind == "carousel" and (size > 50_000 or len(part["contents"]) > 12)
        ):
            yield kind
        if kind == "image":
            url = urlsplit(part.get("url") or part["originalContentUrl"])
            if url.scheme != "https" or not url.path.endswith((".jpg", ".jpeg", ".png")):
                yield "image"
        if kind == "uri" and not (part["uri"].isascii() and part["uri"].startswith(("http://", "https://"))):
            yield "uri"


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        status, result = self.server.answer(self.command, self.path.removeprefix("/v2/bot/"), body, self.headers)
        is_picture = isinstance(result, bytes)
        self.send_response(status)
        self.send_header("Content-Type", "image/jpeg" if is_picture else "application/json")
        self.end_headers()
        self.wfile.write(result if is_picture else json.dumps(result).encode())

    do_GET = do_POST = do_PUT = answer  # noqa: N815

    def log_message(self, *args):
        pass


class LineServer(ThreadingHTTPServer):
    """`sent` has each ("reply" or "push", address, messages). `troubles` are what the next sends meet."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.sent, self.faults, self.troubles = [], [], []
        self.tokens, self.pictures, self.retry_keys = {}, {}, set()
        self.webhook, self.quota = "", 300

    @property
    def ways(self):
        return [way for way, _, _ in self.sent]

    def issue_token(self, address):
        token = uuid.uuid4().hex
        self.tokens[token] = (address, time.monotonic() + 60)
        return token

    def answer(self, method, path, body, headers):
        if headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, {"message": "Authentication failed"}
        if path in ("message/reply", "message/push"):
            return self.send(body, headers)
        if path.endswith("/content"):
            picture = self.pictures.get(path.split("/")[1])
            return (200, picture) if picture else (404, {})
        if path == "channel/webhook/endpoint":
            self.webhook = body["endpoint"] if method == "PUT" else self.webhook
            return (200, {"endpoint": self.webhook, "active": True}) if self.webhook else (404, {})
        if path == "channel/webhook/test":
            assert urlsplit(self.webhook).hostname == "127.0.0.1"
            empty = b'{"events": []}'
            status = httpx2.post(self.webhook, content=empty, headers=signed(empty), timeout=60).status_code
            return 200, {"timestamp": "2026-01-01T00:00:00Z", "statusCode": status, "reason": "", "detail": ""}
        bot = {"userId": "U0", "basicId": "@shop", "displayName": "Shop", "chatMode": "bot", "markAsReadMode": "auto"}
        return 200, {
            "info": bot,
            "message/quota": {"type": "limited", "value": self.quota},
            "message/quota/consumption": {"totalUsage": self.ways.count("push")},
            "chat/loading/start": {},
        }[path]

    def send(self, body, headers):
        trouble = self.troubles.pop(0) if self.troubles else None
        faults = list(faults_in(body["messages"]))
        self.faults += faults
        if faults or trouble in ("down", "refuses"):
            return (500 if trouble == "down" else 400), {"message": "The request failed"}
        if "replyToken" in body:
            way, (address, lapses_at) = "reply", self.tokens.pop(body["replyToken"], ("", 0))
            if time.monotonic() > lapses_at:
                return 400, {"message": "Invalid reply token"}
        else:
            way, address, key = "push", body["to"], uuid.UUID(headers["X-Line-Retry-Key"])
            if key in self.retry_keys:
                return 409, {"message": "The retry key is already accepted"}
            if self.ways.count("push") >= self.quota:
                return 429, {"message": "You have reached your monthly limit."}
            self.retry_keys.add(key)
        self.sent.append((way, address, body["messages"]))
        return (500, {}) if trouble == "answer lost" else (200, {"sentMessages": [{"id": "1"}]})
