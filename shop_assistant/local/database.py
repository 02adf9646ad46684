"""Bringing the database's tables up to date."""

from collections.abc import Callable

import psycopg
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

MIGRATION_LOCK = "shop_assistant.migrate"


def migrate(before: Callable[[int], None] | None = None) -> None:
    """Does nothing if all is current. Otherwise `before` is first told how many migrations the database has had."""
    with connect() as guard:
        # Commands that start together take turns.
        guard.execute("SELECT pg_advisory_lock(hashtext(%s))", [MIGRATION_LOCK])
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if before:
                before(len(executor.loader.applied_migrations))
            call_command("migrate", interactive=False, verbosity=0)
    connection.close()


def connect() -> psycopg.Connection:
    """Outside the pool, which would retry in silence and hide the cause."""
    try:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.OperationalError as error:
        raise CommandError(f"Could not reach the database: {error}") from error
