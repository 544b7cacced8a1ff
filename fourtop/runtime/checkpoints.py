"""Moves what SQLite has logged into the database's own file.

Before 3.51.3, a checkpoint that starts as another connection commits can lose pages. So the
settings turn SQLite's own checkpoints off, and these hold the write lock.
"""

from django.db import connection

from fourtop.runtime import sqlite

SECONDS = 5


def take() -> None:
    if live := sqlite.live_file():
        with (
            connection.wrap_database_errors,
            sqlite.connect(live) as holder,
            sqlite.connect(live) as worker,
        ):
            holder.execute("BEGIN IMMEDIATE")
            # Unlike the other kinds, it does not keep the writers waiting for a slow reader.
            worker.execute("PRAGMA wal_checkpoint(PASSIVE)")
