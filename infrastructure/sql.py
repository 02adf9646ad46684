"""Plain SQL, for the few queries where a profile showed the ORM to be too slow."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any
from weakref import WeakKeyDictionary

from django.db import connection, models

# The name of each prepared statement, by its text, for each open connection.
_prepared: WeakKeyDictionary[object, dict[str, str]] = WeakKeyDictionary()


def execute(sql: str, parameters: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
    """The statement's rows, if it returns any."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else []


def execute_prepared(sql: str, *values: object) -> list[Any]:
    """For a statement that every turn runs, and that takes longer to plan than to run. Its values are $1, $2..."""
    with connection.cursor() as cursor:
        names = _prepared.setdefault(cursor.connection, {})
        if sql not in names:
            name = f"statement_{sha256(sql.encode()).hexdigest()[:16]}"
            cursor.execute(f"PREPARE {name} AS {sql}")
            names[sql] = name
        arguments = f"({', '.join(['%s'] * len(values))})" if values else ""
        cursor.execute(f"EXECUTE {names[sql]}{arguments}", values)
        return cursor.fetchall() if cursor.description else []


class Among(models.Lookup):  # type: ignore[type-arg]
    """`Among(F("pk"), ids)` is `pk__in=ids` with one parameter, which is much faster for thousands of ids."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, column_parameters = self.process_lhs(compiler, connection)
        values, parameters = self.process_rhs(compiler, connection)
        return f"{column} = ANY({values}::bigint[])", [*column_parameters, *parameters]
