"""Opens the database for a command, and says what to do if it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection

from fourtop.backups import storage
from fourtop.runtime import disk, sqlite
from fourtop.runtime.database import is_damage, migrate
from games.text import Refusal


def restore_hint() -> str:
    kept = storage.latest_first()
    latest = f'"{kept[0].path}"' if kept else "FILE"
    return f"To go back to the latest backup: fourtop restore {latest}"


@contextmanager
def opened() -> Iterator[None]:
    """Its connection keeps SQLite's log open, without which no page could load on a full disk."""
    try:
        if (live := sqlite.live_file()) and live.exists():
            # Tried first, because Django never closes a connection that fails as it is set up.
            with sqlite.connect(live) as file:
                file.execute("PRAGMA schema_version")
        migrate()
        yield
    except (sqlite3.Error, DatabaseError) as error:
        if is_damage(error):
            message = f"The database {sqlite.live_file()} is damaged: {error}.\n{restore_hint()}"
            raise Refusal(message, "database_damaged") from error
        if disk.explains(error):
            raise disk.Full(
                f"The disk that holds {sqlite.live_file() or 'the database'} is full. Free some "
                "space. `fourtop backup FILE` still works, with FILE on another disk."
            ) from error
        raise Refusal(f"The database cannot be used: {error}", "database_unusable") from error
    finally:
        connection.close()
