"""The backup file: a zip of `manifest.json` and one member for each table."""

import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.core.management import CommandError
from pydantic import BaseModel

BACKUP_FORMAT = 1
MANIFEST = "manifest.json"
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError, OSError)


class Table(BaseModel):
    name: str
    columns: list[str]
    # The highest id ever given out, so that an erased shopper's is never given to another.
    last_ids: dict[str, int]

    @property
    def member(self) -> str:
        return f"tables/{self.name}"


class Manifest(BaseModel):
    format: int
    release: str
    made_at: datetime
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: list[Table]


@contextmanager
def writing(path: Path) -> Iterator[ZipFile]:
    """The file is private from its first byte, and takes the place of an earlier backup only once it is whole."""
    if path.exists() and not _may_replace(path):
        raise CommandError(f"{path} exists and is not a backup. Give the name of a new file.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                yield archive
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def checked_manifest(path: Path) -> Manifest:
    """Reads the whole file, so that damage is found before anything is changed."""
    if not path.is_file() or not os.access(path, os.R_OK):
        raise CommandError(f"{path} is not a file that this user can read.")
    try:
        with ZipFile(path) as archive:
            fields = json.loads(archive.read(MANIFEST))
            if fields["format"] > BACKUP_FORMAT:
                raise CommandError(
                    f"{path} is a backup of format {fields['format']}, and this release reads up to format "
                    f"{BACKUP_FORMAT}. Upgrade Shop Assistant to restore it."
                )
            manifest = Manifest.model_validate(fields)
            if archive.testzip() or {table.member for table in manifest.tables} - set(archive.namelist()):
                raise BadZipFile
    except DAMAGE as error:
        raise CommandError(f"{path} is damaged, or is not a backup of a shop. Nothing was restored.") from error
    return manifest


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    if not is_zipfile(path):
        return path.stat().st_size == 0
    with ZipFile(path) as archive:
        return {MANIFEST, "tables/memory_shopper"} <= set(archive.namelist())
