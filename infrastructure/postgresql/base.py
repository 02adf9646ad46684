"""Django's Postgres backend, with a cursor for prepared statements, and quick recovery when Postgres has restarted."""

from select import POLLIN, poll
from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations
from django.db.backends.utils import CursorWrapper
from psycopg.pq import Format
from psycopg_pool import ConnectionPool


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: Any, params: Any) -> str:
        """For the query log. The driver does not keep a prepared statement's text."""
        return str(super().last_executed_query(cursor, sql, params) or sql)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations

    def get_connection_params(self) -> dict[str, Any]:
        # The ORM's cursors put values into the SQL themselves, and so never prepare.
        return {**super().get_connection_params(), "prepare_threshold": 0}

    def prepared_cursor(self) -> CursorWrapper:
        """Its statements are planned once for each connection, and its rows come in binary."""
        self.ensure_connection()
        with self.wrap_database_errors:
            cursor: Any = psycopg.RawCursor(self.connection)
        cursor.format = Format.BINARY
        return self.make_debug_cursor(cursor) if self.queries_logged else self.make_cursor(cursor)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check pauses twice as long after each dead connection, so a full pool would time out."""
        connection = super().get_new_connection(conn_params)
        if (pool := self.pool) and _may_be_dead(connection):  # type: ignore[attr-defined]
            try:
                ConnectionPool.check_connection(connection)
            except psycopg.OperationalError:
                pool.drain()
                pool.putconn(connection)
                return super().get_new_connection(conn_params)
        return connection


def _may_be_dead(connection: psycopg.Connection) -> bool:
    """On this machine, Postgres cannot go without its socket saying so. Across a network it can."""
    if connection.closed or not connection.info.host.startswith("/"):
        return True
    news = poll()
    news.register(connection, POLLIN)
    return bool(news.poll(0))
