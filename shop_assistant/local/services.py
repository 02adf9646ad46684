"""The long-running processes. `up` and Docker Compose start the same ones."""

import ctypes
import gc
import logging
import os
import signal
import socket
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import timedelta
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from celery.beat import Service
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from django.conf import settings
from django.db import DatabaseError, connection

from catalog import search
from catalog.likely_prices import likely_prices
from catalog.search.word_index import drop_unused_index
from infrastructure import lending, word_cache
from language import embeddings, reader
from shop_assistant.celery import app
from shop_assistant.local.servers import run_file
from shop_assistant.status.models import LastRun

if TYPE_CHECKING:
    import uvicorn

logger = logging.getLogger(__name__)

OWN_COMMAND = [sys.executable, "-P", "-m", "shop_assistant"]
GRACE_SECONDS = 5
BULK_NICENESS = 5  # When the cores are all busy, replies go first.
WORKER_THREADS = {"default": 4, "bulk": 1}


def serve_web(listener: socket.socket, *, networks: Path | None) -> None:
    from shop_assistant.status.alerts import alert_on_problems

    server = web_server()
    _warm_up()
    if networks:
        lending.lend_at(networks)
    # A turn gives up Python's lock at every query. By default it would wait 5 ms each time behind a busy thread.
    sys.setswitchinterval(0.0005)
    keep_doing(_give_back_memory, every=timedelta(seconds=30), at_once=True)
    keep_doing(word_cache.empty_word_caches, every=word_cache.LIFETIME)
    keep_doing(alert_on_problems, every=timedelta(minutes=1))
    server.run(sockets=[listener])


def web_server() -> "uvicorn.Server":
    import uvicorn

    from shop_assistant.asgi import application

    proxies = settings.TRUSTED_PROXIES
    # A socket that listens on "::" names IPv4 peers in this form.
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in proxies if each.version == 4]
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # Addresses and query strings are personal data.
        server_header=False,
        forwarded_allow_ips=[*map(str, proxies), *mapped],
        timeout_keep_alive=75,  # Longer than a proxy keeps an idle connection.
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    return uvicorn.Server(config)


def _warm_up() -> None:
    """So that the first shopper waits no longer than the second."""
    from shop_assistant.chat.warm_up import warm_up_chat

    embeddings.warm_up()
    reader.warm_up()
    likely_prices(search.warm_up().traits.variant_ids)
    warm_up_chat()
    connection.close()
    import_module(settings.ROOT_URLCONF)
    # What is loaded by now lives as long as the process, and the collector need not walk it again.
    gc.freeze()
    gc.set_threshold(20_000)  # More objects than a turn holds at once, so that most end before a collection.


def work(queue: str, *, networks: Path | None) -> None:
    if networks:
        lending.borrow_from(networks)
    if queue == "bulk":
        os.nice(BULK_NICENESS)
        keep_doing(drop_unused_index, every=timedelta(seconds=20))  # It is seldom needed here, and nobody waits for it.
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # They would load every page's code.
    # Its warning to root is about pickled messages, and only JSON is accepted.
    warnings.simplefilter("ignore", SecurityWarning)
    warnings.simplefilter("ignore", CPendingDeprecationWarning)
    options = [f"--queues={queue}", f"--concurrency={WORKER_THREADS[queue]}", f"--hostname={queue}-{os.getpid()}@%h"]
    keep_doing(partial(LastRun.note, queue), every=timedelta(seconds=30), at_once=True)
    keep_doing(_give_back_memory, every=timedelta(seconds=30))
    keep_doing(word_cache.empty_word_caches, every=word_cache.LIFETIME)
    app.start(["--quiet", "worker", *options, "--without-gossip", "--without-mingle", "--without-heartbeat"])


def _give_back_memory() -> None:
    """Unasked, glibc returns only the end of its heap, and not the gaps that an import or a new index leaves."""
    with suppress(AttributeError):  # Other C libraries have no such function.
        ctypes.CDLL(None).malloc_trim(0)


def keep_schedule() -> None:
    """The file lets a daily task that fell due while the shop was off run at the next start."""
    with suppress(DatabaseError), closing(connection):
        LastRun.note("schedule")
    Service(app, schedule_filename=str(run_file("schedule"))).start()


def stop_with_parent() -> None:
    """The parent holds our standard input open, so it ends even when the parent is killed outright."""

    def watch() -> None:
        while os.read(sys.stdin.fileno(), 1024):
            pass
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(2 * GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def keep_doing(work: Callable[[], object], *, every: timedelta, at_once: bool = False) -> None:
    """On a thread, for as long as the process lives."""

    def repeat() -> None:
        time.sleep(0 if at_once else every.total_seconds())
        while True:
            try:
                work()
            except Exception as error:
                logger.warning("The shop's status could not be updated: %s.", type(error).__name__)
            connection.close()
            time.sleep(every.total_seconds())

    threading.Thread(target=repeat, daemon=True).start()
