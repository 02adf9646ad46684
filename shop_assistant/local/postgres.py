"""The embedded Postgres. It listens only on a socket in a folder that other users cannot enter."""

import os
import pwd
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import psycopg
from django.core.management import CommandError

from infrastructure import folders
from shop_assistant.local.daemon import Daemon
from shop_assistant.local.programs import program

PORT = 5432  # Only names the socket.
PARAMETERS = {
    "listen_addresses": "",
    "port": PORT,
    "max_connections": 150,
    "shared_buffers": "64MB",  # The system's own cache holds the rest, and gives way when memory is short.
    "jit": "off",
    "random_page_cost": 1.1,
    # Statements and error details would put shoppers' words in the log.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}
# Under root, Postgres's user may be unable to walk down to its own folder, but it can be started inside it.
HERE = "/proc/self/cwd" if sys.platform == "linux" and folders.is_root() else "."
CHARACTER_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


class Postgres(Daemon):
    name = "postgres"

    def spawn(self, **options: Any) -> subprocess.Popen[bytes]:
        cluster = self.data / "postgres"
        if not cluster.exists():
            _create_cluster(cluster)
        _hand_over(self.sockets)
        _hand_over(cluster)
        # Our own lock shows that no Postgres runs here, whatever a crash left in these.
        (cluster / "postmaster.pid").unlink(missing_ok=True)
        (self.sockets / f".s.PGSQL.{PORT}.lock").unlink(missing_ok=True)
        parameters = [f"--{name}={value}" for name, value in PARAMETERS.items()]
        command = [str(program("postgres")), "-D", HERE, "-k", str(self.sockets), *parameters]
        return subprocess.Popen(command, **_inside(cluster), **options)

    def answers(self) -> bool:
        try:
            psycopg.connect(host=str(self.sockets), port=PORT, user="shop", dbname="shop", connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


def _create_cluster(cluster: Path) -> None:
    """Built under another name, so that an interrupted first start leaves nothing half made."""
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    _hand_over(draft)
    locale = ["--encoding=UTF8", "--locale=C", f"--lc-ctype={CHARACTER_LOCALE}"]
    _run(draft, "initdb", "-D", HERE, "--username=shop", "--auth=trust", *locale)
    _run(draft, "postgres", "--single", "-D", HERE, "postgres", sql="CREATE DATABASE shop")
    draft.rename(cluster)


def _run(cluster: Path, name: str, *arguments: str, sql: str = "") -> None:
    command = [str(program(name)), *arguments]
    try:
        subprocess.run(command, input=sql, text=True, capture_output=True, check=True, **_inside(cluster))
    except PermissionError as error:
        raise CommandError(
            f"Postgres's user may not run {command[0]}. Set SHOP_CACHE_DIR to a folder that every user can read."
        ) from error
    except subprocess.CalledProcessError as error:
        raise CommandError(f"Could not create the database: {error.stderr}") from error


def _inside(cluster: Path) -> dict[str, Any]:
    options: dict[str, Any] = {"cwd": cluster, "env": {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}}
    if folders.is_root():
        owner = cluster.stat()
        options |= {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": []}
    return options


def _hand_over(folder: Path) -> None:
    """Gives a folder to Postgres's user, which a copied or moved data folder needs again."""
    if folders.is_root() and folder.stat().st_uid != (user := account()).pw_uid:
        for path in (*folder.rglob("*"), folder):
            os.lchown(path, user.pw_uid, user.pw_gid)


def account() -> pwd.struct_passwd:
    """Postgres refuses to run as root, so root gets a system account made for it."""
    try:
        return pwd.getpwnam(folders.NAME)
    except KeyError:
        useradd = shutil.which("useradd", path="/usr/sbin:/sbin:/usr/bin")
    if useradd is None:
        return pwd.getpwnam("daemon")
    subprocess.run([useradd, "--system", "--no-create-home", "--shell=/bin/false", folders.NAME], check=False)
    return pwd.getpwnam(folders.NAME)
