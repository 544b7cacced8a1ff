"""Changes the rows of a backup with today's code, whichever release made it.

It is not migrated, because it may be the way back to that release.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.db import connection, transaction

from fourtop.backups import archive, tables
from fourtop.runtime import sqlite


def rewritten(backup: Path, change: Callable[[], object]) -> bytes:
    """It keeps its date and the shape of its tables."""
    with sqlite.in_memory() as copy, sqlite.in_memory() as changed:
        with closing(sqlite3.connect(tables.read_only(backup), uri=True)) as file:
            file.backup(copy)
        sqlite.check_structure(copy)
        label = copy.execute(f"SELECT format, digest FROM {archive.LABEL}").fetchone()
        # A new digest would pass damage off as sound.
        if label != (archive.FORMAT, archive.digest_of(copy)):
            raise sqlite3.DatabaseError("The rows are not those that were written.")
        with tables.scratch_database() as database:
            copy.backup(database.connection)
            _widen(database.connection)
            with tables.standing_in(database), transaction.atomic():
                change()
            database.connection.backup(changed)
        _take_rows(changed, copy)
        copy.execute(f"UPDATE {archive.LABEL} SET digest = ?", [archive.digest_of(copy)])
        return archive.as_bytes(copy)


def _columns(database: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]


def _widen(database: sqlite3.Connection) -> None:
    """Adds the tables and columns that came later, empty."""
    quote = connection.ops.quote_name
    for model in apps.get_models():
        table, key = model._meta.db_table, str(model._meta.pk.column)
        database.execute(f"CREATE TABLE IF NOT EXISTS {quote(table)} ({quote(key)})")
        wanted = {str(field.column) for field in model._meta.local_concrete_fields}
        for column in wanted.difference(_columns(database, table)):
            database.execute(f"ALTER TABLE {quote(table)} ADD COLUMN {quote(column)}")


def _take_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    quote = connection.ops.quote_name
    target.execute("BEGIN")
    for table in sqlite.table_names(target):
        columns = [quote(column) for column in _columns(target, table)]
        target.execute(f"DELETE FROM {quote(table)}")
        target.executemany(
            f"INSERT INTO {quote(table)} VALUES ({', '.join('?' * len(columns))})",
            source.execute(f"SELECT {', '.join(columns)} FROM {quote(table)}"),
        )
    target.execute("COMMIT")
