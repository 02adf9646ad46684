import logging

import pytest
from django.db import DatabaseError, connection, transaction

from shop_assistant.logs import DiscreetFormatter

PRIVATE = "I am allergic to peanuts"


def logged(error, message="Failed."):
    record = logging.makeLogRecord({"msg": message, "exc_info": (type(error), error, error.__traceback__)})
    logging.Formatter().format(record)
    return DiscreetFormatter().format(record)


def test_it_tells_what_failed_and_where_but_not_on_what():
    def fail():
        try:
            int(PRIVATE)
        except ValueError as error:
            raise ExceptionGroup("tasks", [KeyError(PRIVATE)]) from error

    with pytest.raises(ExceptionGroup) as caught:
        fail()
    text = logged(caught.value, f"Task raised unexpected: {caught.value.exceptions[0]!r}")
    assert "peanuts" not in text
    assert all(part in text for part in ("unexpected: KeyError", "ValueError", "int(PRIVATE)", "test_logs.py"))


def test_a_database_error_names_the_column_but_not_the_row(db):
    with pytest.raises(DatabaseError, match="peanuts") as caught, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("INSERT INTO memory_turn (text) VALUES (%s)", [PRIVATE])
    assert "peanuts" not in logged(caught.value)
    assert "NotNullViolation memory_turn" in logged(caught.value)


def test_a_servers_absence_is_quoted():
    assert "Connection refused" in logged(ConnectionRefusedError(111, "Connection refused"))
