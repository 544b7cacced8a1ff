"""Changes the rows of a backup with today's code, whichever release made it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import transaction

from fourtop import __version__
from fourtop.backups import archive, tables
from fourtop.runtime import sqlite


@contextmanager
def upgraded(backup: Path) -> Iterator[sqlite3.Connection]:
    """Makes a copy in memory, migrated to this release, the default database."""
    with tables.scratch_database() as database:
        copy = database.connection
        with closing(sqlite3.connect(tables.read_only(backup), uri=True)) as file:
            file.backup(copy)
            sqlite.check_structure(file)
            label = file.execute(f"SELECT format, digest FROM {archive.LABEL}").fetchone()
            # Checked first, or the new digest would hide any damage.
            if label != (archive.FORMAT, archive.digest_of(file)):
                raise sqlite3.DatabaseError("The rows are not those that were written.")
        tables.migrate(database)
        with tables.as_default(database):
            yield copy


def rewritten(backup: Path, change: Callable[[], object]) -> bytes:
    """The backup after `change`, with its original date."""
    with upgraded(backup) as copy, sqlite.in_memory() as changed:
        with transaction.atomic():
            change()
        # Django's connection would read dates as objects, and so give another digest.
        copy.backup(changed)
        label = __version__, archive.digest_of(changed)
        changed.execute(f"UPDATE {archive.LABEL} SET release = ?, digest = ?", label)
        return archive.as_bytes(changed)
