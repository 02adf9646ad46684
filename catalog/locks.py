"""Postgres advisory locks, held until the transaction ends."""

from enum import IntEnum

from django.db import connection


class Lock(IntEnum):
    """Writers of the same kind take turns. Readers never wait."""

    PRODUCTS = 7_001
    ORDERS = 7_002
    ATTEMPTS = 7_003

    def take(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [self.value])

    def take_if_free(self) -> bool:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [self.value])
            return bool(cursor.fetchone()[0])
