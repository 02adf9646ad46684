"""The embedded servers, shared by every command on one data folder: the first starts them, the last stops them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from infrastructure import folders
from shop_assistant.local import postgres
from shop_assistant.local.daemon import Daemon
from shop_assistant.local.data_format import check_data_format
from shop_assistant.local.pid_files import is_locked, locked
from shop_assistant.local.valkey import Valkey


@contextmanager
def running_servers() -> Iterator[None]:
    check_data_format(settings.DATA_DIR)
    try:
        with ExitStack() as in_use:
            with locked(run_file("control.lock")):
                in_use.enter_context(locked(run_file("users.lock"), shared=True))
                _start(_embedded())
            yield
    finally:
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        _stop_if_unused()


def revive_servers() -> list[str]:
    """Starts again any server that has died, and names them."""
    with locked(run_file("control.lock")):
        dead = [server for server in _embedded() if not server.is_running()]
        _start(dead)
    return [server.name for server in dead]


def run_file(name: str) -> Path:
    folder: Path = settings.DATA_DIR / "run"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / name


def networks_socket() -> Path:
    """Not beside the servers' sockets, whose folder may belong to Postgres's user."""
    _make_private(_networks_folder(), owners={os.geteuid()})
    return _networks_folder() / "socket"


def _networks_folder() -> Path:
    return Path(f"{settings.SOCKET_DIR}-networks")


def _embedded() -> list[Daemon]:
    wanted = {postgres.Postgres: settings.EMBEDDED_POSTGRES, Valkey: settings.EMBEDDED_VALKEY}
    return [kind(settings.DATA_DIR, settings.SOCKET_DIR) for kind, embedded in wanted.items() if embedded]


def _start(servers: list[Daemon]) -> None:
    for server in servers:
        owners = {os.geteuid(), postgres.account().pw_uid} if folders.is_root() else {os.geteuid()}
        _make_private(server.sockets, owners=owners)
        server.start()


def _stop_if_unused() -> None:
    with locked(run_file("control.lock")):
        if not is_locked(run_file("users.lock")):
            for server in _embedded():
                server.stop()
            for folder in (settings.SOCKET_DIR, _networks_folder()):
                shutil.rmtree(folder, ignore_errors=True)


def _make_private(folder: Path, *, owners: set[int]) -> None:
    """The folder is all that guards the sockets, and anyone could have made it first."""
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid not in owners or status.st_mode & 0o077:
        raise CommandError(f"{folder} is not private to this user. Remove it and run this again.")
