from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from shop_assistant.local.backups import archive, tables
from shop_assistant.local.servers import running_servers


def back_up(path: Path) -> None:
    with running_servers():
        # Or a mistyped SHOP_DATA_DIR would replace last night's backup with an empty one.
        if not tables.holds_shop():
            raise CommandError(f"There is no shop in {tables.place()} to back up.")
        write_backup(path)


def write_backup(path: Path) -> None:
    try:
        with archive.writing(path.resolve()) as file:
            _write(file)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
    except (Error, psycopg.Error) as error:
        raise CommandError(f"The database failed, and no backup was made: {error}") from error


@transaction.atomic
def _write(file: ZipFile) -> None:
    with connection.cursor() as cursor:
        # Every table as of one instant, while the shop goes on writing.
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        cursor.execute("SET LOCAL statement_timeout = 0")
    # The tables as they are, which before an upgrade is not as this release's models describe them.
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())
    if loader.applied_migrations.keys() - applied:
        raise CommandError("This shop was last opened by a newer release. Back it up with that one.")
    manifest = archive.Manifest(
        format=archive.BACKUP_FORMAT,
        release=version("shop-assistant"),
        made_at=timezone.now(),
        secret_key=settings.SECRET_KEY,
        migrations=applied,
        tables=tables.shop_tables(loader.project_state(applied).apps),
    )
    file.writestr(archive.MANIFEST, manifest.model_dump_json(indent=1))
    for table in manifest.tables:
        tables.copy_out(table, file)
