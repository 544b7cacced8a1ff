"""Which tables a backup carries, and moving their rows between two databases of any kind."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes

from django.apps.registry import Apps
from django.db import connections, models
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from fourtop.runtime.database import LOCAL_APPS, connected

LOCAL_TABLES = (
    *("auth_", "axes_", "django_content_type", "django_session", "fourtop_joinlink"),
    # Jobs and their files.
    "tournament_job",
    # A restore must not send old emails again.
    "tournament_mail",
    *("tournament_token", "tournament_eventsummary"),
)
BATCH = 2000


def is_local(table: str) -> bool:
    return table.startswith(LOCAL_TABLES)


def carried(apps: Apps) -> list[type[models.Model]]:
    return [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy and not is_local(model._meta.db_table)
    ]


@contextmanager
def scratch_database(name: Path | str = ":memory:") -> Iterator[Database]:
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA temp_store=MEMORY"}
    with connected(ENGINE="django.db.backends.sqlite3", NAME=name, OPTIONS=options) as database:
        database.ensure_connection()
        # Django never closes one that is in memory.
        with closing(database.connection):
            yield database


@contextmanager
def as_default(database: Database) -> Iterator[None]:
    """For this thread, every query goes to `database`, so none reaches the live data by mistake."""
    live = connections["default"]
    connections["default"] = database
    try:
        yield
    finally:
        connections["default"] = live


@contextmanager
def reading_backup(backup: Path) -> Iterator[None]:
    """It is not migrated, so a query must name its columns."""
    with scratch_database(read_only(backup)) as database, as_default(database):
        yield


def read_only(path: Path) -> str:
    """A name under which SQLite writes nothing, and ignores any log left beside the file."""
    whole = quote_from_bytes(os.fsencode(path.resolve().as_posix()), safe="/:")
    # Not `as_uri`, which gives a Windows share a host name that SQLite refuses.
    return f"file:///{whole.removeprefix('/')}?mode=ro&immutable=1"


@contextmanager
def committed_view() -> Iterator[Database]:
    """PostgreSQL as of one instant, without what this thread has yet to commit."""
    with connected() as database:
        database.set_autocommit(False)
        with database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield database


def rows_of(model: type[models.Model], database: Database) -> Iterator[tuple[Any, ...]]:
    names = [field.attname for field in model._meta.local_concrete_fields]
    rows = model._base_manager.using(database.alias).order_by("pk").values_list(*names)
    return rows.iterator(BATCH)


def replace_rows(apps: Apps, source: Database, target: Database) -> None:
    """Call it in a transaction on `target`, at whose end the foreign keys are checked.

    In SQL, because the ORM would run cascades and signals, and renew automatic dates.
    """
    quote = target.ops.quote_name
    with target.cursor() as cursor:
        for model in carried(apps):
            cursor.execute(f"DELETE FROM {quote(model._meta.db_table)}")
        for model in carried(apps):
            fields = model._meta.local_concrete_fields
            columns = ", ".join(quote(str(field.column)) for field in fields)
            marks = ", ".join(["%s"] * len(fields))
            insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"
            rows = (
                [_stored(field, value, target) for field, value in zip(fields, row, strict=True)]
                for row in rows_of(model, source)
            )
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(insert, batch)
            if target.vendor == "postgresql" and model._meta.auto_field:
                _advance_sequence(model, target)


def _stored(field: "models.Field[Any, Any]", value: Any, target: Database) -> Any:
    if isinstance(field, models.JSONField) and not field.null:
        # Here None is JSON's null, not SQL's.
        return field.get_db_prep_value(value, target)
    return field.get_db_prep_save(value, target)


def _advance_sequence(model: type[models.Model], target: Database) -> None:
    """Ids never go back, as on SQLite: a page left open must not act on somebody else's."""
    table, key = target.ops.quote_name(model._meta.db_table), str(model._meta.pk.column)
    highest = f"(SELECT MAX({target.ops.quote_name(key)}) FROM {table})"
    with target.cursor() as cursor:
        cursor.execute(
            f"SELECT setval(ids, GREATEST(nextval(ids), {highest})) "
            "FROM pg_get_serial_sequence(%s, %s) AS ids",
            [table, key],
        )


def migrate(database: Database) -> None:
    """Brings a copy of a backup up to this release."""
    applied = MigrationRecorder(database).applied_migrations()
    if not applied.keys() >= set(_newest_migrations()):
        MigrationExecutor(database).migrate(_newest_migrations())


@cache
def _newest_migrations() -> list[tuple[str, str]]:
    return [key for key in MigrationLoader(None).graph.leaf_nodes() if key[0] not in LOCAL_APPS]
