"""Writes many rows under the lock. `bulk_create` and `bulk_update` take several times as long."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connections, models


def insert_like(pattern: models.Model, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A row gives the fields `names`: numbers, text or JSON. The others are as in `pattern`."""
    database, meta = connections["default"], pattern._meta
    fields = {field.attname: field for field in meta.concrete_fields if not field.primary_key}
    varying = [fields.pop(name) for name in names]
    alike = [f.get_db_prep_save(f.pre_save(pattern, True), database) for f in fields.values()]
    as_json = [(at, f) for at, f in enumerate(varying) if isinstance(f, models.JSONField)]
    values = [[*row, *alike] for row in rows]
    for at, field in as_json:
        for row in values:
            row[at] = field.get_db_prep_save(row[at], database)
    quote = database.ops.quote_name
    columns = [quote(str(field.column)) for field in (*varying, *fields.values())]
    marks = ", ".join(["%s"] * len(columns))
    with database.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(meta.db_table)} ({', '.join(columns)}) VALUES ({marks})", values
        )


def update_each(stored: Sequence[models.Model], names: Sequence[str]) -> None:
    """Saves the fields `names`, which are text or booleans and have columns of the same name."""
    if not stored:
        return
    database = connections["default"]
    quote = database.ops.quote_name
    settings = ", ".join(f"{quote(name)} = %s" for name in names)
    with database.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {quote(stored[0]._meta.db_table)} SET {settings} WHERE id = %s",
            [[*(getattr(row, name) for name in names), row.pk] for row in stored],
        )
