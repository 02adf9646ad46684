"""Plain SQL, for the few queries where a profile showed the ORM to be too slow."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models

M = TypeVar("M", bound=models.Model)


def execute(sql: str, parameters: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
    """The statement's rows, if it returns any."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else []


def execute_prepared(sql: str, *values: Any) -> list[Any]:
    """For a statement that most turns run, and that takes longer to build and plan than to run.

    Its values are $1, $2...
    """
    with connection.prepared_cursor() as cursor:  # type: ignore[attr-defined]
        cursor.execute(sql, values)
        # Asking for `description` would build an object for each column.
        return [] if cursor.rownumber is None else cursor.fetchall()


def columns(model: type[models.Model]) -> str:
    """All the table's columns, for a statement whose rows go to `from_row`."""
    return ", ".join(f'{model._meta.db_table}."{field.column}"' for field in model._meta.concrete_fields)


def select_from(model: type[models.Model]) -> str:
    return f"SELECT {columns(model)} FROM {model._meta.db_table}"  # noqa: S608


def fetch_one(model: type[M], sql: str, *values: Any) -> M | None:
    """For a prepared statement that begins with `select_from(model)`."""
    rows = execute_prepared(sql, *values)
    return from_row(model, rows[0]) if rows else None


def from_row(model: type[M], row: Iterable[Any]) -> M:
    """Takes only this model's columns from an iterator, so that the next model of a join can follow."""
    names, converters = _fields(model)
    values = list(islice(row, len(names)))
    for place, convert in converters:
        values[place] = convert(values[place], None, connection)
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _fields(model: type[models.Model]) -> tuple[list[str], list[tuple[int, Any]]]:
    fields = model._meta.concrete_fields
    # The driver has already parsed JSON.
    converted = [(place, field) for place, field in enumerate(fields) if not isinstance(field, models.JSONField)]
    converters = [(place, field.from_db_value) for place, field in converted if hasattr(field, "from_db_value")]
    return [field.attname for field in fields], converters


class Among(models.Lookup):  # type: ignore[type-arg]
    """`Among(F("pk"), ids)` is `pk__in=ids` with one parameter, which is much faster for thousands of ids."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, column_parameters = self.process_lhs(compiler, connection)
        values, parameters = self.process_rhs(compiler, connection)
        return f"{column} = ANY({values}::bigint[])", [*column_parameters, *parameters]
