"""Putting a record's values on a row, noting what differs and refusing what does not fit."""

import json
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import Any, TypeVar, cast

from django.db import models
from django.utils.translation import gettext as _

from catalog.records import NULLABLE, UNSAID, BadInput, Skipped, storable
from catalog.writer.report import Report
from infrastructure.sql import execute

BATCH_SIZE = 500
MAX_TEXT = 100_000
MAX_NUMBER = 2_000_000_000

T = TypeVar("T")
M = TypeVar("M", bound=models.Model)


def batches(records: Iterable[T | Skipped], report: Report) -> Iterator[list[T]]:
    """Raises `BadInput` after the last one if anything was refused."""
    remaining = iter(records)
    while batch := list(islice(remaining, BATCH_SIZE)):
        for record in batch:
            if isinstance(record, Skipped):
                report.skip(record)
        yield [record for record in batch if not isinstance(record, Skipped)]
    report.raise_mistakes()


def given_values(record: object, names: Iterable[str]) -> dict[str, Any]:
    """The values that a record gives. The writers change a row through nothing else."""
    return {
        name: value
        for name in names
        if (value := getattr(record, name)) is not UNSAID and (value is not None or name in NULLABLE)
    }


def assign(row: models.Model, values: Mapping[str, Any], place: str) -> dict[str, Any]:
    """Returns the earlier value of each field that changed."""
    earlier = {}
    for name, given in values.items():
        stored = getattr(row, name)
        if given != stored and (value := storable(given)) != stored:
            _check(_field(row, name), value, place)
            earlier[name] = stored
            setattr(row, name, value)
    return earlier


def describe(row: models.Model, earlier: Mapping[str, Any]) -> list[str]:
    described = []
    for name, before in earlier.items():
        field, after = _field(row, name), getattr(row, name)
        if isinstance(before, bool) and field.editable:
            described.append(f"{field.verbose_name} → {_('yes') if after else _('no')}")
        elif isinstance(field, models.DecimalField | models.IntegerField):
            described.append(
                f"{field.verbose_name} {'-' if before is None else before} → {'-' if after is None else after}"
            )
        elif field.editable:
            described.append(str(field.verbose_name))
    return described


def save_all(model: type[M], rows: list[M]) -> None:
    """Insert or update rows, sent as one JSON value. `bulk_create` takes longer to write its SQL than to run it."""
    if not rows:
        return
    fields = [field for field in model._meta.fields if not (field.primary_key or field.generated)]
    values = [{"id": row.pk} | {field.column: field.pre_save(row, row.pk is None) for field in fields} for row in rows]
    table, columns = model._meta.db_table, ", ".join(f'"{field.column}"' for field in fields)
    updates = ", ".join(f'"{field.column}" = excluded."{field.column}"' for field in fields)
    saved = execute(
        f"""
        INSERT INTO {table} (id, {columns})
        SELECT coalesce(id, nextval((SELECT pg_get_serial_sequence(%s, 'id')::regclass))), {columns}
        FROM jsonb_populate_recordset(NULL::{table}, %s::jsonb)
        ON CONFLICT (id) DO UPDATE SET {updates}
        RETURNING id
        """,  # noqa: S608 - the names are the model's own
        [table, json.dumps(values, default=str)],
    )
    for row, (pk,) in zip(rows, saved, strict=True):
        row.pk = pk


def _field(row: models.Model, name: str) -> "models.Field[Any, Any]":
    return cast("models.Field[Any, Any]", row._meta.get_field(name))


def _check(field: "models.Field[Any, Any]", value: Any, place: str) -> None:
    about = {"field": field.verbose_name, "limit": field.max_length or MAX_TEXT, "value": value}
    if isinstance(value, str | list | dict) and len(str(value)) > (field.max_length or MAX_TEXT):
        raise BadInput(_("%(field)s is longer than %(limit)d characters.") % about, place)
    if isinstance(value, int | Decimal) and not -MAX_NUMBER < value < MAX_NUMBER:
        raise BadInput(_("%(field)s is too large: %(value)s.") % about, place)
    if isinstance(field, models.URLField) and value and not value.lower().startswith(("https://", "http://")):
        raise BadInput(_("“%(value)s” is not a web address. It should start with https://.") % about, place)
