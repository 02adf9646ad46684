from contextlib import suppress

from django.db import transaction

from infrastructure.sql import execute, execute_prepared


def test_a_statement_is_prepared_once_and_works_after_a_rollback(db):
    sql = "SELECT $1::int + 1, $2::text || '%'"
    with suppress(KeyError), transaction.atomic():
        assert execute_prepared(sql, 1, "a") == [(2, "a%")]
        raise KeyError
    assert execute_prepared(sql, 41, "'); --") == [(42, "'); --%")]
    assert execute_prepared(sql, 2, "b") == [(3, "b%")]
    assert execute("SELECT count(*) FROM pg_prepared_statements WHERE strpos(statement, %s) > 0", [sql]) == [(1,)]
