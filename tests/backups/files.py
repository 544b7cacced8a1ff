"""Looking into backups, and spoiling them."""

import sqlite3
from contextlib import closing

from tests.programs import ROOT

DEMO = ROOT / "tests" / "data" / "backups" / "demo-0.1.0.sqlite3"


def query(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def names_in(path):
    return [name for (name,) in query(path, "SELECT name FROM tournament_player ORDER BY id")]


def scribble_on(path, table):
    """Spoils the first page of one table, so that the file still opens."""
    ((page,),) = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    ((size,),) = query(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def disk_full(*arguments):
    raise OSError(28, "No space left on device")
