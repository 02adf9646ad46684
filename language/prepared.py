"""Queries that every turn runs, compiled once and prepared once on each connection.

Django takes several times longer to build a small query than Postgres takes to answer it. This is in the lowest
package because all of them take part in a turn. Anything that runs less often should use the ORM as usual.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

Row = TypeVar("Row")


def execute(sql: str, parameters: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
    """The rows of a statement whose text never changes."""
    connection = connections[DEFAULT_DB_ALIAS]
    connection.ensure_connection()
    with connection.wrap_database_errors:
        # Django's own cursor writes the values into the text, so that no two statements are the same.
        binding = ServerBindingCursor(connection.connection)
    # Only for now, or psycopg would keep the text of the ORM's statements too, to count their repeats.
    binding.connection.prepare_threshold = 0
    try:
        with connection._prepare_cursor(binding) as cursor:  # type: ignore[attr-defined]
            cursor.execute(sql, parameters)
            return binding.fetchall() if binding.rownumber is not None else []
    finally:
        binding.connection.prepare_threshold = None


class Slot(models.Expression):
    """Stands for an argument while a queryset is compiled."""

    output_field = models.Field()

    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Among(models.Lookup):  # type: ignore[type-arg]
    """`Among(F("pk"), ids)` is `pk__in=ids`, with the same SQL for a list of any length."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, column_parameters = self.process_lhs(compiler, connection)
        values, parameters = self.process_rhs(compiler, connection)
        return f"{column} = ANY({values}::bigint[])", [*column_parameters, *parameters]


class Prepared(Generic[Row]):
    """A queryset of models or `values_list` tuples, as a function of plain values such as ids, texts and times.

    `build` runs once, with a `Slot` for each argument. So it must not branch on them, or read the clock or a setting.
    """

    def __init__(self, build: Callable[..., models.QuerySet[Any, Row]]) -> None:
        self._build = build

    def all(self, *arguments: object) -> list[Row]:
        sql, parameters, read = self._compiled
        return read(execute(sql, [arguments[each.position] if isinstance(each, Slot) else each for each in parameters]))

    def first(self, *arguments: object) -> Row | None:
        return next(iter(self.all(*arguments)), None)

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[object], Callable[[list[Any]], list[Row]]]:
        queryset = self._build(*map(Slot, range(len(signature(self._build).parameters))))
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        return sql, parameters, _reader(compiler)


def _reader(compiler: Any) -> Callable[[list[Any]], list[Any]]:
    """What iterating over the queryset would do with its rows."""
    converters = compiler.get_converters([column for column, *_ in compiler.select])

    def converted(rows: list[Any]) -> list[Any]:
        return list(map(tuple, compiler.apply_converters(rows, converters))) if converters else rows

    if compiler.query.selected is not None:
        return converted
    model, own = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in own]
    relations = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

    def instance(row: Sequence[Any]) -> models.Model:
        found: models.Model = model.from_db(DEFAULT_DB_ALIAS, names, row[own[0] : own[-1] + 1])
        for relation in relations:
            relation.populate(row, found)
        for name, place in compiler.annotation_col_map.items():
            setattr(found, name, row[place])
        return found

    return lambda rows: list(map(instance, converted(rows)))


def insert(instance: models.Model) -> None:
    """`instance.save(force_insert=True)`."""
    sql, fields = _insertion(type(instance))
    [(instance.pk,)] = execute(sql, _values(instance, fields))
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS


def update(instance: models.Model, *names: str) -> None:
    """`instance.save(update_fields=names)`, for a row that is locked and so known to exist."""
    meta = instance._meta
    fields = [field for field in meta.concrete_fields if field.name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE {meta.db_table} SET {changes} WHERE "{meta.pk.column}" = %s'  # noqa: S608
    execute(sql, [*_values(instance, fields), instance.pk])


@cache
def _insertion(model: type[models.Model]) -> tuple[str, list[Any]]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO {meta.db_table} ({columns}) VALUES ({slots}) RETURNING "{meta.pk.column}"', fields  # noqa: S608


def _values(instance: models.Model, fields: Sequence[Any]) -> list[object]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(field.pre_save(instance, instance._state.adding), connection) for field in fields]
