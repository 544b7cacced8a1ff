"""Checks a backup and brings it up to this release, on a temporary copy."""

import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.translation import gettext as _

from fourtop import __version__
from fourtop.backups import archive, tables, uploads
from fourtop.runtime import sqlite
from fourtop.runtime.database import is_from_newer_release
from fourtop.runtime.outputs import SQLITE
from games.text import Refusal
from tournament.models import AuditEntry, Event

WAL_MODE = b"\x02\x02"
REQUIRED_TABLES = {"django_migrations", "fourtop_user", "tournament_event"}


class Checked(NamedTuple):
    database: Database
    made_at: datetime


@contextmanager
def checked(path: Path, name: str) -> Iterator[Checked]:
    """`name` is what the user calls the file. A copy of a data folder's database will do too."""
    live = sqlite.live_file()
    if live and live.exists() and path.samefile(live):
        raise Refusal(
            _("%(file)s is the database in use, not a backup.") % {"file": name}, "database_in_use"
        )
    with archive.scratch_folder() as folder:
        copy = _copied(path, name, folder)
        with ExitStack() as opened:
            try:
                made_at = _read_label(copy, name)
                database = opened.enter_context(tables.scratch_database(copy))
                _migrate(database, name)
                times = AuditEntry.objects.using(database.alias).values_list("at", flat=True)
                made_at = made_at or times.order_by("id").last() or timezone.now()
            except Exception as error:
                # Damage can surface as almost anything. A full disk is not the file's fault.
                if isinstance(error, Refusal | OSError) or "disk is full" in str(error):
                    raise
                message = _("%(file)s is damaged. Try an earlier backup.")
                raise Refusal(message % {"file": name}, "backup_damaged") from error
            yield Checked(database, made_at)


def _copied(path: Path, name: str, folder: Path) -> Path:
    if not path.is_file():
        raise _not_ours(name)
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(SQLITE):
        raise _not_ours(name)
    if header[18:20] == WAL_MODE and uploads.is_upload(path):
        message = _(
            "%(file)s is a live database, whose last sheets may be in the -wal file beside it."
            " Copy both, and restore it with the restore command."
        )
        raise Refusal(message % {"file": name}, "database_needs_its_log")
    # After a power cut, a database's last sheets are in the log beside it. A backup has none:
    # one found there was left by another file of that name.
    if header[18:20] == WAL_MODE and (log := path.with_name(f"{path.name}-wal")).is_file():
        shutil.copyfile(log, folder / "copy-wal")
    return shutil.copyfile(path, folder / "copy")


def _read_label(copy: Path, name: str) -> datetime | None:
    with sqlite.connect(copy) as database:
        sqlite.check_structure(database)
        names = set(sqlite.table_names(database))
        if archive.LABEL in names:
            (format_,) = database.execute(f"SELECT format FROM {archive.LABEL}").fetchone()
            if format_ > archive.FORMAT:
                raise _too_new(name)
        if not names >= REQUIRED_TABLES:
            raise _not_ours(name)
        if archive.LABEL not in names:
            return None
        label = database.execute(f"SELECT release, made_at, digest FROM {archive.LABEL}")
        release, made_at, digest = label.fetchone()
        if _numbers(release) > _numbers(__version__):
            raise _too_new(name)
        if digest != archive.digest_of(database):
            raise ValueError("The rows are not those that were written.")
        return datetime.fromisoformat(made_at)


def _numbers(release: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", release)[:3]]


def _migrate(database: Database, name: str) -> None:
    if is_from_newer_release(MigrationLoader(database)):
        raise _too_new(name)
    tables.migrate(database)
    database.check_constraints()
    # Every value is read once now, while nothing has been replaced.
    for model in tables.carried(apps):
        for _row in tables.rows_of(model, database):
            pass
    for event in Event.objects.using(database.alias):
        # No page of an event opens without these.
        _needed = event.zone, event.title, event.format


def _not_ours(name: str) -> Refusal:
    return Refusal(_("%(file)s is not a Fourtop backup.") % {"file": name}, "not_a_backup")


def _too_new(name: str) -> Refusal:
    message = _("%(file)s comes from a newer release of Fourtop. Upgrade Fourtop first.")
    return Refusal(message % {"file": name}, "newer_release")
