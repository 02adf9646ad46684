"""Postgres, pgvector and Valkey from conda-forge, installed once into the cache folder."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError

from shop_assistant.local.pid_files import locked

# Another major version could not open the data that this one wrote.
POSTGRES_MAJOR = 17
PACKAGES = [f"postgresql {POSTGRES_MAJOR}.*", "pgvector >=0.8,<0.9", "valkey-server >=8,<10"]


def program(name: str) -> Path:
    """The path of a server or one of its tools, such as `pg_dump`. Downloads them all on first use."""
    prefix: Path = settings.CACHE_DIR / f"servers-{POSTGRES_MAJOR}"
    if not (prefix / "complete").exists():
        _install_once(prefix)
    return prefix / "bin" / name


def _install_once(prefix: Path) -> None:
    umask = os.umask(0o022)  # Under root, another user runs these programs.
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with locked(prefix.with_suffix(".lock")):
            if not (prefix / "complete").exists():
                shutil.rmtree(prefix, ignore_errors=True)
                _install(prefix)
                (prefix / "complete").touch()
    finally:
        os.umask(umask)


def _install(prefix: Path) -> None:
    import rattler

    async def solve_and_install() -> None:
        downloads = prefix.parent / "conda"
        records = await rattler.solve(
            ["conda-forge"],
            PACKAGES,
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, cache_dir=downloads / "packages")

    sys.stderr.write("Downloading Postgres, pgvector and Valkey (about 55 MB, once)...\n")
    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # Rattler's errors have no common base.
        raise CommandError(
            f"Could not download the database: {error}\n"
            "Check the internet connection and run this again, or set DATABASE_URL and REDIS_URL."
        ) from error
