"""The backup file: the database's own tables, and a label saying when and by what it was made."""

import hashlib
import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from django.apps.registry import Apps
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from fourtop import __version__
from fourtop.backups import sites, tables
from fourtop.runtime.database import LOCAL_APPS
from fourtop.runtime.files import draft_in
from fourtop.runtime.sqlite import attached, check_structure, in_memory, live_file, table_names

FORMAT = 1
LABEL = "fourtop_backup"
# The first SQLite that can always hand over a database as bytes.
SERIALIZES = (3, 36)
# What a full disk, a pulled stick or a damaged database can raise.
FAILURES = (OSError, sqlite3.Error, DatabaseError)


class Snapshot(NamedTuple):
    data: bytes
    made_at: datetime
    digest: str
    site: sites.Site


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """In the data folder, which is private, unlike the system's."""
    folder = draft_in(Path(settings.HOME))
    folder.mkdir(0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def digest_of(database: sqlite3.Connection) -> str:
    """Hashes the rows. SQLite checks its own structure, but would miss a changed digit."""
    digest = hashlib.sha256()
    for name in table_names(database):
        if name not in (LABEL, "django_migrations") and not tables.is_local(name):
            digest.update(name.encode())
            rows = database.execute(f"SELECT * FROM {connection.ops.quote_name(name)} ORDER BY 1")
            # Part of the format: each thousand rows as one JSON array.
            while batch := rows.fetchmany(1000):
                digest.update(json.dumps(batch, default=bytes.hex).encode())
    return digest.hexdigest()


def snapshot() -> Snapshot:
    """What is committed, as a backup. It is made in memory, so a full disk cannot stop it.

    It reads through a connection of its own, so it waits for no writer and holds none up, even
    when this very thread is in the middle of a write.
    """
    made_at = timezone.now()
    with in_memory() as copy:
        if live := live_file():
            _copy_file(live, copy)
        else:
            _copy_rows(copy)
        for name in filter(tables.is_local, table_names(copy)):
            copy.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
        digest = digest_of(copy)
        copy.execute(f"DROP TABLE IF EXISTS {LABEL}")
        copy.execute(f"CREATE TABLE {LABEL} (format INT, release TEXT, made_at TEXT, digest TEXT)")
        label = FORMAT, __version__, made_at.isoformat(), digest
        copy.execute(f"INSERT INTO {LABEL} VALUES (?, ?, ?, ?)", label)
        return Snapshot(as_bytes(copy), made_at, digest, sites.site_in(copy))


def _copy_file(live: Path, copy: sqlite3.Connection) -> None:
    try:
        _copy_tables(live, copy, "NORMAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL):
            raise
        # A full disk has no room for the `-shm` file, which an exclusive reader does not need.
        _copy_tables(live, copy, "EXCLUSIVE")


def _copy_tables(live: Path, copy: sqlite3.Connection, locking_mode: str) -> None:
    """Table by table: copying the whole file would bring the jobs' files into memory."""
    with attached(live, copy, locking_mode), copy:
        copy.execute("BEGIN")
        check_structure(copy, "live")
        schema = copy.execute(
            "SELECT type, name, sql FROM live.sqlite_master WHERE name NOT GLOB 'sqlite_*' "
            "ORDER BY type != 'table', rowid"
        )
        for kind, name, create in schema.fetchall():
            copy.execute(create)
            if kind == "table" and not tables.is_local(name):
                quoted = connection.ops.quote_name(name)
                copy.execute(f"INSERT INTO main.{quoted} SELECT * FROM live.{quoted}")
        if ("sqlite_sequence",) in copy.execute("SELECT name FROM main.sqlite_master").fetchall():
            # The next ids, which are higher than the last rows' if some were deleted.
            copy.execute("DELETE FROM main.sqlite_sequence")
            copy.execute("INSERT INTO main.sqlite_sequence SELECT * FROM live.sqlite_sequence")


def _copy_rows(copy: sqlite3.Connection) -> None:
    """Follows the applied migrations, since before an upgrade the models are ahead of them."""
    with tables.committed_view() as source:
        loader = MigrationLoader(source)
        applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
        ours = [key for key in applied if key[0] not in LOCAL_APPS]
        newest = [key for key in ours if set(ours).isdisjoint(loader.graph.node_map[key].children)]
        empty, apps = _empty_tables(tuple(sorted(newest)))
        with tables.scratch_database() as target:
            target.connection.executescript(empty)
            with transaction.atomic(target.alias):
                tables.replace_rows(apps, source, target)
            target.connection.backup(copy)


@lru_cache(maxsize=1)
def _empty_tables(migrations: tuple[tuple[str, str], ...]) -> tuple[str, Apps]:
    """As SQL. Cached, because migrating would add a second to every draw."""
    with tables.scratch_database() as database:
        state = MigrationExecutor(database).migrate(list(migrations))
        return "\n".join(database.connection.iterdump()), state.apps


def as_bytes(database: sqlite3.Connection) -> bytes:
    """`database` must be in memory."""
    # Deleted rows, such as an anonymised player's name, linger in free pages until this.
    database.execute("VACUUM")
    if sqlite3.sqlite_version_info >= SERIALIZES:
        return database.serialize()
    with scratch_folder() as folder:
        with closing(sqlite3.connect(folder / "copy")) as file:
            database.backup(file)
        return (folder / "copy").read_bytes()
