from django.db import connection

WRITERS_LOCK = 0x4B4E4F57


def lock() -> None:
    """Writers take turns until their transaction ends, so that none overwrites another or takes the same slug."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [WRITERS_LOCK])
