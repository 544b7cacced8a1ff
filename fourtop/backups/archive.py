"""The backup file: the database's own tables, and a label saying when and by what it was made."""

import hashlib
import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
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
from django.utils.translation import gettext as _

from fourtop import __version__
from fourtop.backups import tables
from fourtop.files import DRAFT, cause, copy_whole
from games.text import Refusal

FORMAT = 1
LABEL = "fourtop_backup"
# What a full disk, a pulled stick or a damaged database can raise.
FAILURES = (OSError, sqlite3.Error, DatabaseError)


class Snapshot(NamedTuple):
    path: Path
    made_at: datetime
    digest: str
    is_empty: bool


def live_file() -> Path | None:
    """None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def connect(path: Path) -> "closing[sqlite3.Connection]":
    """Never creates the file."""
    return closing(sqlite3.connect(path.resolve(strict=True), timeout=20, isolation_level=None))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """In the data folder, which is private, unlike the system's."""
    with tempfile.TemporaryDirectory(
        prefix=DRAFT, dir=settings.HOME, ignore_cleanup_errors=True
    ) as name:
        yield Path(name)


def table_names(database: sqlite3.Connection) -> list[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return [name for (name,) in rows if not name.startswith("sqlite_")]


def digest_of(database: sqlite3.Connection) -> str:
    """Of the carried rows. SQLite checks its own structure, but would miss a changed digit."""
    digest = hashlib.sha256()
    for name in table_names(database):
        if name not in (LABEL, "django_migrations") and not tables.is_local(name):
            digest.update(name.encode())
            rows = database.execute(f"SELECT * FROM {connection.ops.quote_name(name)} ORDER BY 1")
            # Part of the format: each thousand rows as one JSON array.
            while batch := rows.fetchmany(1000):
                digest.update(json.dumps(batch, default=bytes.hex).encode())
    return digest.hexdigest()


def check_structure(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")


@contextmanager
def snapshot() -> Iterator[Snapshot]:
    """What is committed, as a temporary backup file.

    It reads through a connection of its own, so it waits for no writer and holds none up, even
    when this very thread is in the middle of a write.
    """
    made_at = timezone.now()
    with scratch_folder() as folder:
        path = folder / "snapshot"
        path.touch()
        if live := live_file():
            with connect(live) as source, connect(path) as copy:
                copy.execute("PRAGMA synchronous=OFF")
                source.backup(copy)
        else:
            _copy_rows(path)
        yield _sealed(path, made_at)


def _copy_rows(path: Path) -> None:
    """With the tables as they stand, which before a migration is not as the models are."""
    with tables.committed_view() as source:
        loader = MigrationLoader(source)
        applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
        ours = [key for key in applied if key[0] not in tables.LOCAL_APPS]
        newest = [key for key in ours if set(ours).isdisjoint(loader.graph.node_map[key].children)]
        empty, apps = _empty_file(tuple(sorted(newest)))
        path.write_bytes(empty)
        with tables.scratch_database(path) as copy, transaction.atomic(copy.alias):
            tables.replace_rows(apps, source, copy)


@lru_cache(maxsize=1)
def _empty_file(migrations: tuple[tuple[str, str], ...]) -> tuple[bytes, Apps]:
    """Kept, because making the tables would add a second to every draw."""
    with scratch_folder() as folder:
        with tables.scratch_database(folder / "empty") as database:
            state = MigrationExecutor(database).migrate(list(migrations))
        return (folder / "empty").read_bytes(), state.apps


def _sealed(path: Path, made_at: datetime) -> Snapshot:
    with connect(path) as copy:
        # One file, with no log beside it.
        copy.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=DELETE")
        check_structure(copy)
        for name in filter(tables.is_local, table_names(copy)):
            copy.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
        digest = digest_of(copy)
        copy.execute(f"DROP TABLE IF EXISTS {LABEL}")
        copy.execute(f"CREATE TABLE {LABEL} (format INT, release TEXT, made_at TEXT, digest TEXT)")
        label = FORMAT, __version__, made_at.isoformat(), digest
        copy.execute(f"INSERT INTO {LABEL} VALUES (?, ?, ?, ?)", label)
        # Deleted rows, such as an anonymised player's name, linger in free pages until this.
        copy.execute("VACUUM")
        return Snapshot(path, made_at, digest, _is_empty(copy))


def _is_empty(database: sqlite3.Connection) -> bool:
    return not any(
        database.execute(f"SELECT 1 FROM {name}").fetchone()
        for name in {"fourtop_user", "tournament_event"}.intersection(table_names(database))
    )


def _holds_data(path: Path) -> bool:
    """Whether it is a backup with an event or a login."""
    with (
        suppress(OSError, sqlite3.Error),
        scratch_folder() as folder,
        # On a copy, because SQLite may write to a file that it opens.
        connect(shutil.copyfile(path, folder / "copy")) as database,
    ):
        return not _is_empty(database)
    return False


def is_in_use(path: Path) -> bool:
    """It is the database or the key of a data folder: this one, the demo's or any other."""
    path, live = path.resolve(), live_file()
    if live and live.exists() and path.exists() and path.samefile(live):
        return True
    name = path.name.casefold()
    for side in ("-wal", "-shm", "-journal"):
        name = name.removesuffix(side)
    if live and path.parent == live.resolve().parent and name == live.name.casefold():
        return True
    return name in ("fourtop.sqlite3", "secret-key") and path.with_name("secret-key").exists()


def write(target: Path) -> None:
    """Replaces `target` only once the backup is whole."""
    try:
        if is_in_use(target):
            raise Refusal(
                _("%(file)s is in use by Fourtop. Choose another name.") % {"file": target}
            )
        if target.exists() and not target.is_file():
            raise Refusal(
                _("%(file)s is not a file. Give the backup’s own name.") % {"file": target}
            )
        with snapshot() as made:
            if made.is_empty and _holds_data(target):
                message = _(
                    "This site holds no event and no login, so the backup %(file)s is not "
                    "replaced. Did you mean to restore it?"
                )
                raise Refusal(message % {"file": target})
            copy_whole(made.path, target.resolve())
    except FAILURES as error:
        message = _("Cannot write the backup %(file)s: %(cause)s.")
        raise Refusal(message % {"file": target, "cause": cause(error)}) from error
