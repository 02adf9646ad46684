"""Plain SQL, for the few queries where a profile showed the ORM to be too slow."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import connection, models


def execute(sql: str, parameters: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
    """The statement's rows, if it returns any."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else []


class Among(models.Lookup):  # type: ignore[type-arg]
    """`Among(F("pk"), ids)` is `pk__in=ids` with one parameter, which is much faster for thousands of ids."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, column_parameters = self.process_lhs(compiler, connection)
        values, parameters = self.process_rhs(compiler, connection)
        return f"{column} = ANY({values}::bigint[])", [*column_parameters, *parameters]
