"""A throwaway shop, started by the public commands and reached over HTTP."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

COMMAND = [sys.executable, "-m", "shop_assistant"]
ROOT = Path(__file__).resolve().parent.parent
# So that no benchmark can reach a real shop or a real model.
_OUTSIDE = re.compile(r"SHOP_(?!CACHE_DIR)|OPENAI_|DATABASE_URL|REDIS_URL|EMAIL_URL")


class Failed(Exception):
    """The shop refused or broke, so whatever was being timed means nothing."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def environment_for(folder: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not _OUTSIDE.match(name)}
    return {**inherited, "SHOP_DATA_DIR": str(folder), "DJANGO_SETTINGS_MODULE": "shop_assistant.settings"}


def run(folder: Path, *arguments: str | Path) -> str:
    """A management command's output."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, env=environment_for(folder), cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Failed(f"{arguments[0]} failed: {done.stderr[-2000:]}")
    return done.stdout.strip()


def call(folder: Path, module: str, expression: str) -> Any:
    """The value, through JSON, of one of the module's functions when called in that shop's Django."""
    code = f"import json, {module}; print(json.dumps({module}.{expression}))"
    return json.loads(run(folder, "shell", "--no-imports", "--command", code))


@dataclass
class Client:
    """One connection, kept open. It is for one thread."""

    port: int
    headers: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)
        self._used_at = 0.0

    def open(self, method: str, path: str, body: object = None, **headers: str) -> http.client.HTTPResponse:
        if time.monotonic() - self._used_at > 60:  # The server is about to drop it, or has.
            self._connection.close()
        self._used_at = time.monotonic()
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        self._connection.request(method, path, content, {"Content-Type": "application/json", **self.headers, **headers})
        response = self._connection.getresponse()
        if response.status >= 400:
            raise Failed(f"{method} {path} answered {response.status}: {response.read()[:300]!r}", response.status)
        return response

    def api(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.open(method, f"/api/v1/{path}", body).read() or "null")

    def remember(self, shopper: str) -> None:
        self.api("PUT", f"shoppers/{shopper}", {"remember": True, "remember_sensitive": True})

    def say(self, shopper: str, conversation: str, text: str) -> str:
        answer = self.api("POST", f"shoppers/{shopper}/messages", {"text": text, "conversation": conversation})
        if not answer["reply"] and not answer["handoff"]:
            raise Failed(f"No reply to {text!r}")
        return str(answer["reply"])

    def settle(self) -> None:
        """Wait until the workers have nothing left to do."""
        while self.api("GET", "status")["pending"]:
            time.sleep(0.1)


@dataclass(frozen=True)
class Shop:
    folder: Path
    port: int
    key: str
    pid: int
    started_at: float  # By `time.perf_counter`.

    def client(self) -> Client:
        return Client(self.port, {"Authorization": f"Bearer {self.key}"})


@contextmanager
def running(folder: Path, variables: Mapping[str, str] | None = None) -> Iterator[Shop]:
    """`up --demo` on this data folder, once it is healthy."""
    run(folder, "set_up", "--demo")
    key, port = run(folder, "api_key", f"benchmark {time.time_ns()}"), _free_port()
    started_at = time.perf_counter()
    with subprocess.Popen(
        [*COMMAND, "up", "--port", str(port)],
        env={**environment_for(folder), **(variables or {})},
        cwd=ROOT,
        stdout=subprocess.DEVNULL,
    ) as process:
        try:
            _wait_until_healthy(process, port)
            yield Shop(folder, port, key, process.pid, started_at)
        finally:
            process.terminate()


def _wait_until_healthy(process: subprocess.Popen[bytes], port: int) -> None:
    while process.poll() is None:
        try:
            Client(port).open("GET", "/healthz")
        except (OSError, Failed):
            time.sleep(0.05)
        else:
            return
    raise Failed("The shop stopped while starting. Its error is above.")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
