"""Rows in and out by COPY. Unlike pg_dump, it works whichever version of Postgres is at either end."""

import shutil
from collections.abc import Iterable, Iterator
from io import BufferedWriter
from typing import Any, LiteralString
from zipfile import ZipFile

from django.apps.registry import Apps
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from psycopg import sql

from shop_assistant.local import database
from shop_assistant.local.backups.archive import Table

BUFFER_BYTES = 2**20


def holds_shop() -> bool:
    with database.connect():  # Says why, if the database cannot be reached.
        return bool(MigrationRecorder(connection).applied_migrations())


def place() -> str:
    return str(settings.DATA_DIR) if settings.EMBEDDED_POSTGRES else "the database that DATABASE_URL names"


def shop_tables(apps: Apps) -> list[Table]:
    """A table comes after those that it refers to, which release 0.1.0 needs in order to restore it."""
    seen: set[type[Model]] = set()

    def parents_first(models: Iterable[Any]) -> Iterator[type[Model]]:
        for model in models:
            if model and model not in seen:
                seen.add(model)
                yield from parents_first(field.related_model for field in model._meta.local_concrete_fields)
                yield model

    models = parents_first(apps.get_models(include_auto_created=True))
    return [_describe(model) for model in models if model._meta.managed and not model._meta.proxy]


def copy_out(table: Table, archive: ZipFile) -> None:
    with (
        archive.open(table.member, "w", force_zip64=True) as member,
        BufferedWriter(member, BUFFER_BYTES) as buffered,
        connection.cursor() as cursor,
        cursor.copy(_copy(table, "TO STDOUT")) as rows,
    ):
        buffered.writelines(rows)


def copy_in(table: Table, archive: ZipFile) -> None:
    with connection.cursor() as cursor:
        # A migration may have put rows here, which the backup has too.
        cursor.execute(f"DELETE FROM {connection.ops.quote_name(table.name)}")  # noqa: S608
        with archive.open(table.member) as member, cursor.copy(_copy(table, "FROM STDIN")) as rows:
            shutil.copyfileobj(member, rows)
        for column, last in table.last_ids.items():
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table.name, column, last])


def _describe(model: type[Model]) -> Table:
    name = model._meta.db_table
    columns = [str(field.column) for field in model._meta.local_concrete_fields if not field.generated]
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name, pg_sequence_last_value(pg_get_serial_sequence(%s, name)) FROM unnest(%s::text[]) name",
            [name, columns],
        )
        return Table(name=name, columns=columns, last_ids={column: last for column, last in cursor if last})


def _copy(table: Table, direction: LiteralString) -> sql.Composed:
    columns = sql.SQL(", ").join(map(sql.Identifier, table.columns))
    return sql.SQL("COPY {} ({}) {} (FORMAT binary)").format(sql.Identifier(table.name), columns, sql.SQL(direction))
