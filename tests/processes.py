"""Running the product as its owner would, and waiting for what happens in other processes."""

import os
import re
import subprocess
import time
from contextlib import suppress

import psutil

from shop_assistant.local.pid_files import is_locked
from shop_assistant.local.services import OWN_COMMAND


def wait_for(condition, seconds=120):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return value


def is_alive(process):
    try:
        return psutil.Process(process.pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def environment(**variables):
    return {**os.environ, **variables}


class Shop:
    """A data folder, with the commands and the `up` that run on it."""

    def __init__(self, folder, command=OWN_COMMAND, **variables):
        self.folder = folder
        self.command = command
        self.environment = environment(SHOP_DATA_DIR=str(folder), **variables)
        self.log = folder.with_suffix(".log")
        self.process = None
        self.url = None
        self.password = None

    @property
    def output(self):
        return self.log.read_text()

    def servers(self):
        """The embedded servers that are running, by name."""
        found = {}
        for pid_file in self.folder.glob("run/*.pid"):
            with suppress(ValueError, psutil.NoSuchProcess):
                if is_locked(pid_file):
                    found[pid_file.stem] = psutil.Process(int(pid_file.read_text()))
        return found

    def services(self):
        """The web server and workers that `up` is running, by name."""
        found = {}
        for child in psutil.Process(self.process.pid).children():
            with suppress(ValueError, psutil.Error):
                command = child.cmdline()
                found[command[command.index("service") + 1]] = child
        return found

    def run(self, *arguments, check=True):
        command = [*self.command, *map(str, arguments)]
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False, timeout=600)
        assert not (check and result.returncode), result.stderr
        return result

    def start(self, *arguments):
        """Returns once the shop answers. A restart keeps its port, and so a browser's cookies."""
        port = self.url.rpartition(":")[2] if self.url else "0"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "up", "--port", port, *arguments],
                env=self.environment,
                cwd=self.folder.parent,
                stdout=log,
                stderr=log,
            )
        wait_for(lambda: "Staff:" in self.output or self.process.poll() is not None, seconds=900)
        assert self.process.poll() is None, self.output
        self.url = re.search(r"Chat: +(\S+)/", self.output)[1]
        if password := re.search(r"Password: (\S+)", self.output):
            self.password = password[1]

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(120)
