"""SQLite files, opened without Django."""

import sqlite3
from contextlib import closing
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


def table_names(database: sqlite3.Connection) -> list[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return [name for (name,) in rows if not name.startswith("sqlite_")]


def check_structure(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")
