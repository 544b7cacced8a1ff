"""Makes the database ready for a command."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from fourtop import disk, home
from fourtop.backups import archive, shelf, tables
from games.text import Refusal

WRONG_TABLES = re.compile("no such (table|column)|already exists|unsupported file format")


class TooNew(Refusal):
    pass


def is_damage(error: Exception) -> bool:
    """Not a lock, a full disk or a missing right, which a restore would not mend."""
    # Only our own checks raise with no code.
    code = getattr(error.__cause__ or error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    broken = code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return connection.vendor == "sqlite" and (broken or bool(WRONG_TABLES.search(str(error))))


def keep_private(**signal: object) -> None:
    home.keep_private(Path(settings.HOME), archive.live_file())


def check() -> None:
    """Reads the whole file, so that damage shows now and not in the middle of the final."""
    if live := archive.live_file():
        with archive.connect(live) as file:
            archive.check_structure(file)
            # That check passes a text that can no longer be decoded, which would stop every backup.
            for name in archive.table_names(file):
                for _row in file.execute(f"SELECT * FROM {connection.ops.quote_name(name)}"):
                    pass


@contextmanager
def _starting_alone() -> Iterator[None]:
    """Several processes may start together on an empty database. Either lock dies with its own."""
    if connection.vendor == "sqlite":
        path = Path(settings.HOME) / home.LOCK
        path.touch(0o600)
        with closing(sqlite3.connect(path, timeout=300)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with tables.connected() as holder, holder.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(hashtext('fourtop migrates'))")
            yield


def migrate() -> None:
    live = archive.live_file()
    # Two processes cannot both open a new file. Otherwise a full disk is spared the lock's write.
    if (live and not (live.exists() and live.stat().st_size)) or _is_behind():
        with _starting_alone():
            if _is_behind():
                call_command("migrate", interactive=False, verbosity=0)


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    if tables.is_from_newer_release(executor.loader):
        # Only a file can be moved aside, to make room for older tables.
        is_file = connection.vendor == "sqlite"
        raise TooNew(
            f"The data in {settings.HOME if is_file else 'PostgreSQL'} is from a newer release "
            "of Fourtop. Upgrade Fourtop, or go back to an earlier backup with "
            f"`fourtop restore FILE`{'' if is_file else ', into a new, empty database'}."
        )
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def way_back() -> str:
    kept = shelf.latest_first()
    latest = f'"{kept[0].path}"' if kept else "FILE"
    return f"To go back to the latest backup: fourtop restore {latest}"


@contextmanager
def opened() -> Iterator[None]:
    """Its connection keeps SQLite's log open, without which no page could load on a full disk."""
    try:
        if (live := archive.live_file()) and live.exists():
            # Tried first, because Django never closes a connection that fails as it is set up.
            with archive.connect(live) as file:
                file.execute("PRAGMA schema_version")
        migrate()
        yield
    except (sqlite3.Error, DatabaseError) as error:
        if is_damage(error):
            message = f"The database {archive.live_file()} is damaged: {error}.\n{way_back()}"
            raise Refusal(message) from error
        if disk.explains(error):
            raise disk.Full(
                f"The disk that holds {archive.live_file() or 'the database'} is full. Free some "
                "space. `fourtop backup FILE` still works, with FILE on another disk."
            ) from error
        raise Refusal(f"The database cannot be used: {error}") from error
    finally:
        connection.close()
