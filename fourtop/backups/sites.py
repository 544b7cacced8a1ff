"""Which site a backup is of.

A site is known by its first event, which can be neither deleted nor made twice. So every backup
names its site, and a spare laptop that restored one counts as the same site.
"""

import hashlib
import sqlite3
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from django.utils.text import slugify

from fourtop.backups import tables


class Site(NamedTuple):
    # Such as `toulon-3fa9c1d2`, and fit for a folder's name. Empty until there is an event.
    name: str
    logins: frozenset[str]

    @property
    def is_empty(self) -> bool:
        return not self.name and not self.logins

    def follows(self, earlier: "Site") -> bool:
        if earlier.name:
            return self.name == earlier.name
        return not earlier.logins or not earlier.logins.isdisjoint(self.logins)


def site_in(database: sqlite3.Connection) -> Site:
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    name, logins = "", frozenset[str]()
    if "tournament_event" in present:
        first = "SELECT slug, CAST(created_at AS TEXT) FROM tournament_event ORDER BY id LIMIT 1"
        for slug, created_at in database.execute(first):
            name = f"{slugify(slug)}-{hashlib.sha256(created_at.encode()).hexdigest()[:8]}"
    if "fourtop_user" in present:
        logins = frozenset(row[0] for row in database.execute("SELECT username FROM fourtop_user"))
    return Site(name, logins)


def site_of(path: Path) -> Site | None:
    """None if the file is not a backup that can be read."""
    try:
        facts = path.stat()
        return _site_of(path, facts.st_size, facts.st_mtime_ns)
    except (OSError, sqlite3.Error):
        return None


def name_of(path: Path) -> str:
    site = site_of(path)
    return site.name if site else ""


@lru_cache(maxsize=2000)
def _site_of(path: Path, *version: int) -> Site:
    with closing(sqlite3.connect(tables.read_only(path), uri=True)) as database:
        # A data folder's database has no label, and nor has another program's.
        database.execute("SELECT format FROM fourtop_backup")
        return site_in(database)
