"""SQLite files, opened without Django."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection


def live_file() -> Path | None:
    """None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def connect(path: Path) -> "closing[sqlite3.Connection]":
    """Never creates the file."""
    database = sqlite3.connect(path.resolve(strict=True), timeout=20, isolation_level=None)
    # As in the settings, because the last connection to close writes the log into the file.
    database.execute("PRAGMA fullfsync=ON")
    return closing(database)


def in_memory() -> "closing[sqlite3.Connection]":
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.execute("PRAGMA temp_store=MEMORY")
    return closing(database)


@contextmanager
def attached(path: Path, database: sqlite3.Connection, locking_mode: str) -> Iterator[None]:
    """Lets `database` read the file as the schema `live`, with the same care as `connect`."""
    database.executescript(
        f"PRAGMA busy_timeout=20000; PRAGMA fullfsync=ON; PRAGMA locking_mode={locking_mode}"
    )
    database.execute("ATTACH ? AS live", [str(path.resolve(strict=True))])
    try:
        yield
    finally:
        database.execute("DETACH live")


def table_names(database: sqlite3.Connection) -> list[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return [name for (name,) in rows if not name.startswith("sqlite_")]


def check_structure(database: sqlite3.Connection, schema: str = "main") -> None:
    (verdict,) = database.execute(f"PRAGMA {schema}.integrity_check(1)").fetchall()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")
