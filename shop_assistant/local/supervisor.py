"""Keeps the web server, the workers and the schedule running for `up`."""

import logging
import os
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx2
from django.conf import settings
from django.core.management import CommandError

from shop_assistant.local import listening
from shop_assistant.local.pid_files import try_lock
from shop_assistant.local.servers import networks_socket, revive_servers, run_file
from shop_assistant.local.services import GRACE_SECONDS, OWN_COMMAND, keep_schedule

logger = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 30
STEADY_SECONDS = 10
# Left to itself, glibc keeps every large array that was ever freed, and a heap for each of many threads.
ALLOCATOR = {"MALLOC_ARENA_MAX": "2", "MALLOC_MMAP_THRESHOLD_": str(2 << 20), "MALLOC_TRIM_THRESHOLD_": str(8 << 20)}


@dataclass
class Child:
    name: str
    environment: dict[str, str]
    listener: socket.socket | None = None
    networks: Path | None = None
    process: subprocess.Popen[bytes] = field(init=False)
    started_at: float = 0
    pause: float = 0

    def start(self) -> None:
        descriptors = [self.listener.fileno()] if self.listener else []
        command = [*OWN_COMMAND, "service", self.name, "--supervised"]
        command += [f"--networks={self.networks}"] if self.networks else []
        self.process = subprocess.Popen(
            command + [f"--socket={descriptor}" for descriptor in descriptors],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,  # Only Celery's banners go there.
            pass_fds=descriptors,
            start_new_session=True,  # Ctrl-C reaches only `up`, which then stops things in order.
        )
        self.started_at = time.monotonic()

    def restart_if_dead(self) -> None:
        """A child that keeps dying young is given longer and longer pauses."""
        age = time.monotonic() - self.started_at
        if self.process.poll() is None or age < self.pause:
            return
        logger.warning("%s stopped with status %s. Starting it again.", self.name, self.process.returncode)
        self.pause = 0 if age > self.pause + STEADY_SECONDS else min(2 * self.pause + 1, LONGEST_PAUSE_SECONDS)
        self.process.communicate()
        self.start()

    def wait_or_kill(self, deadline: float) -> None:
        try:
            self.process.wait(max(deadline - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            self.process.kill()
        self.process.communicate()


@contextmanager
def only_supervisor() -> Iterator[None]:
    with run_file("up.lock").open("a+") as lock:
        if not try_lock(lock):
            lock.seek(0)
            raise CommandError(
                f"The shop in {settings.DATA_DIR} is already running, as process {lock.read()}. "
                "Stop that one first, or set SHOP_DATA_DIR to another folder for a second shop."
            )
        lock.truncate(0)
        lock.write(str(os.getpid()))
        lock.flush()
        yield


@contextmanager
def running_children(listener: socket.socket) -> Iterator[list[Child]]:
    """The web server comes first in the list."""
    environment = {
        **ALLOCATOR,
        **os.environ,
        "SHOP_PUBLIC_URL": os.environ.get("SHOP_PUBLIC_URL") or listening.local_url(listener),
        "SHOP_ALLOWED_HOSTS": ",".join([*settings.ALLOWED_HOSTS, *listening.host_names(listener)]),
    }
    # The workers use the web server's reader, embedder and catalogue index. Their own would cost 400 MB each.
    networks = networks_socket()
    workers = [Child(name, environment, networks=networks) for name in ("worker", "bulk")]
    children = [Child("web", environment, listener, networks), *workers]
    for child in children:
        child.start()
    try:
        yield children
    finally:
        for child in children:
            child.process.terminate()
        deadline = time.monotonic() + GRACE_SECONDS + 1
        for child in children:
            child.wait_or_kill(deadline)


def wait_until_healthy(web: Child, url: str) -> None:
    with httpx2.Client(trust_env=False) as client:
        while web.process.poll() is None:
            try:
                client.get(f"{url}/healthz").raise_for_status()
            except httpx2.HTTPError:
                time.sleep(0.1)
            else:
                return
    raise CommandError("The web server stopped while starting. Its error is above.")


def supervise(children: list[Child]) -> None:
    """Returns only by the exception that a signal raises."""
    schedule = threading.Thread()
    while True:
        if not schedule.is_alive():
            # A process of its own would cost 100 MB.
            schedule = threading.Thread(target=keep_schedule, daemon=True)
            schedule.start()
        time.sleep(0.5)
        try:
            for name in revive_servers():
                logger.warning("%s had stopped, and was started again.", name)
        except CommandError as error:
            logger.error("%s", error)
            time.sleep(STEADY_SECONDS)
        for child in children:
            child.restart_if_dead()
