"""Postgres advisory locks, held until the transaction ends."""

import time
from enum import IntEnum

from django.db import connection
from django.utils.translation import gettext as _

# Longer than an edit or a webhook holds a lock.
PATIENCE_SECONDS = 3.0
RETRY_SECONDS = 0.05


class Busy(Exception):
    """Its message can be shown to whoever is waiting."""


class Lock(IntEnum):
    """Writers of the same kind take turns. Readers never wait."""

    PRODUCTS = 7_001
    ORDERS = 7_002
    ATTEMPTS = 7_003
    ARTICLES = 7_004
    PRODUCT_INDEX = 7_005

    def take(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [self.value])

    def take_soon(self) -> None:
        """For a person at a page, who would rather be told of a long import than wait for it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.take_if_free():
            if time.monotonic() > deadline:
                raise Busy(_("An import is running, so nothing was saved. Please try again when it has finished."))
            time.sleep(RETRY_SECONDS)

    def take_if_free(self) -> bool:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [self.value])
            return bool(cursor.fetchone()[0])
