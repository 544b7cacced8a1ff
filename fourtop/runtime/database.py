"""Makes the database ready for a command."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import load_backend

from fourtop.runtime import home, sqlite
from games.text import Refusal

WRONG_TABLES = re.compile("no such (table|column)|already exists|unsupported file format")


class TooNew(Refusal):
    code = "newer_release"


def is_damage(error: Exception) -> bool:
    """Not a lock, a full disk or a missing right, which a restore would not mend."""
    # Only our own checks raise with no code.
    code = getattr(error.__cause__ or error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    broken = code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return connection.vendor == "sqlite" and (broken or bool(WRONG_TABLES.search(str(error))))


def keep_private(**signal: object) -> None:
    home.keep_private(Path(settings.HOME), sqlite.live_file())


def check() -> None:
    """Reads the whole file, so that damage shows now and not in the middle of the final."""
    if live := sqlite.live_file():
        with sqlite.connect(live) as file:
            sqlite.check_structure(file)
            # That check passes a text that can no longer be decoded, which would stop every backup.
            for name in sqlite.table_names(file):
                for _row in file.execute(f"SELECT * FROM {connection.ops.quote_name(name)}"):
                    pass


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Lets one process migrate at a time. The lock is released if that process dies."""
    if connection.vendor == "sqlite":
        path = Path(settings.HOME) / home.LOCK
        path.touch(0o600)
        with closing(sqlite3.connect(path, timeout=300)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with connected() as holder, holder.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(hashtext('fourtop migrates'))")
            yield


def migrate() -> None:
    live = sqlite.live_file()
    # Two processes cannot both open a new file.
    # The lock is otherwise avoided: the disk may be full.
    if (live and not (live.exists() and live.stat().st_size)) or _is_behind():
        with _migration_lock():
            if _is_behind():
                call_command("migrate", interactive=False, verbosity=0)


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    if is_from_newer_release(executor.loader):
        # Only a file can be moved aside, to make room for older tables.
        is_file = connection.vendor == "sqlite"
        raise TooNew(
            f"The data in {settings.HOME if is_file else 'PostgreSQL'} is from a newer release "
            "of Fourtop. Upgrade Fourtop, or go back to an earlier backup with "
            f"`fourtop restore FILE`{'' if is_file else ', into a new, empty database'}."
        )
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


# Left out of backups, so that a lost stick logs nobody in and a restore revives no session.
LOCAL_APPS = ("auth", "axes", "contenttypes", "sessions")


def is_from_newer_release(loader: MigrationLoader) -> bool:
    known = set(loader.disk_migrations)
    known.update(key for step in loader.disk_migrations.values() for key in step.replaces)
    return any(key not in known and key[0] not in LOCAL_APPS for key in loader.applied_migrations)


@contextmanager
def connected(**changes: Any) -> Iterator[Database]:
    settings = {**connections["default"].settings_dict, **changes}
    alias = f"backup_{uuid4().hex}"
    # Known to this thread alone.
    database = connections[alias] = load_backend(settings["ENGINE"]).DatabaseWrapper(
        settings, alias
    )
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
