"""The tables are made as the backup's release had them, filled, and only then migrated to this one."""

from pathlib import Path
from zipfile import ZipFile

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from catalog.search.vectors import index_stored_vectors
from infrastructure import folders
from shop_assistant.local import database
from shop_assistant.local.backups import tables
from shop_assistant.local.backups.archive import Manifest, checked_manifest
from shop_assistant.local.servers import running_servers
from shop_assistant.local.supervisor import only_supervisor
from shop_assistant.settings.environment import env


def restore(path: Path) -> Manifest:
    manifest = checked_manifest(path)
    _check_usable(manifest)
    folder_was_used = (settings.DATA_DIR / "format").exists()
    with only_supervisor(), running_servers():
        if tables.holds_shop():
            raise CommandError(
                f"There is already a shop in {tables.place()}, and it was left as it is. "
                "Restore into a new SHOP_DATA_DIR, or with DATABASE_URL into an empty database."
            )
        try:
            _load(path, manifest, folder_was_used=folder_was_used)
        except (Error, psycopg.Error) as error:
            raise CommandError(f"The database failed, and nothing was restored: {error}") from error
        settings.SECRET_KEY = manifest.secret_key  # A migration may read stored keys.
        database.migrate()
        index_stored_vectors()
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    return manifest


def _check_usable(manifest: Manifest) -> None:
    if set(manifest.migrations) - MigrationLoader(None).graph.nodes.keys():
        raise CommandError(
            f"This backup was made by a newer release ({manifest.release}). Upgrade Shop Assistant to restore it."
        )
    if "SHOP_SECRET_KEY" in env and manifest.secret_key != settings.SECRET_KEY:
        raise CommandError(
            "SHOP_SECRET_KEY is not the key of the shop in this backup, whose stored keys could not be read with it. "
            f"Restore without that variable. The shop's key is then in {settings.DATA_DIR / 'secret_key'}."
        )


@transaction.atomic
def _load(path: Path, manifest: Manifest, *, folder_was_used: bool) -> None:
    """One transaction, so a restore that is interrupted leaves an empty database and can be run again."""
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL statement_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [database.MIGRATION_LOCK])
    executor = MigrationExecutor(connection)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], [step for step in everything if (step[0].app_label, step[0].name) in manifest.migrations])
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # A migration that adds a foreign key leaves it immediate.
    with ZipFile(path) as archive:
        for table in manifest.tables:
            tables.copy_in(table, archive)
    connection.check_constraints()
    if manifest.secret_key != settings.SECRET_KEY:
        _adopt_secret_key(manifest.secret_key, keep_old=folder_was_used)


def _adopt_secret_key(key: str, *, keep_old: bool) -> None:
    """A folder that was in use may hold the only key to another database."""
    file = settings.DATA_DIR / "secret_key"
    if keep_old:
        file.rename(file.with_name(f"secret_key.before-{timezone.now():%Y%m%d-%H%M%S}"))
    file.unlink(missing_ok=True)
    folders.write_once(file, key)
