"""A server that keeps running after the command that started it, and that any later command can find."""

import fcntl
import os
import signal
import subprocess
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from shop_assistant.local.pid_files import is_locked

START_SECONDS = 300  # Recovery after a crash can be slow.
STOP_SECONDS = 30


class Daemon(ABC):
    """The server inherits a lock on its pid file, so a stale file or a reused pid never looks alive."""

    name: str

    def __init__(self, data: Path, sockets: Path) -> None:
        self.data = data
        self.sockets = sockets
        self.pid_file = data / "run" / f"{self.name}.pid"
        self.log_file = data / "run" / f"{self.name}.log"

    @abstractmethod
    def spawn(self, **options: Any) -> subprocess.Popen[bytes]:
        """Starts the server, passing the options on to `Popen`."""

    @abstractmethod
    def answers(self) -> bool: ...

    def is_running(self) -> bool:
        return is_locked(self.pid_file)

    def start(self) -> None:
        """Returns once the server answers, whoever started it."""
        if self.is_running():
            _wait_until(lambda: self.answers() or not self.is_running(), START_SECONDS)
        if not self.is_running():
            self._launch()
            _wait_until(lambda: self.answers() or not self.is_running(), START_SECONDS)
        if not self.answers():
            last_words = "\n".join(self.log_file.read_text(errors="replace").splitlines()[-5:])
            raise CommandError(f"{self.name} did not start. The end of {self.log_file}:\n{last_words}")

    def stop(self) -> None:
        for request in (signal.SIGINT, signal.SIGKILL):
            if self.is_running():
                with suppress(ProcessLookupError):
                    os.kill(int(self.pid_file.read_text()), request)
                _wait_until(lambda: not self.is_running(), STOP_SECONDS)

    def _launch(self) -> None:
        with self.pid_file.open("w") as pid_file, self.log_file.open("a") as log:
            fcntl.flock(pid_file, fcntl.LOCK_EX)
            process = self.spawn(
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, pass_fds=[pid_file.fileno()], start_new_session=True
            )
            pid_file.write(str(process.pid))
        threading.Thread(target=process.wait, daemon=True).start()  # Leaves no zombie.


def _wait_until(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
