"""The backups in a folder: their names, and which old ones to delete."""

import re
import shutil
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from fourtop.runtime import home, machine_notes
from fourtop.runtime.files import DRAFT

NAME = re.compile(r"fourtop-(\d{4}-\d\d-\d\dT\d{6}\.\d{3})Z-([a-z-]+)\.sqlite3")
UNUSABLE = "unusable"
ALWAYS_KEPT = 10
# Up to this age, one backup is kept for each value of this date pattern.
SPACING = (
    (timedelta(hours=1), "%Y-%m-%d %H:%M:%S.%f"),
    (timedelta(days=3), "%Y-%m-%d %H"),
    (timedelta(days=30), "%Y-%m-%d"),
    (timedelta.max, "%Y-%m"),
)
MILESTONES_KEPT = timedelta(days=30)

# Held to delete, move or rewrite a backup, so that a rewrite brings no deleted one back.
rearranging = threading.RLock()


class Occasion(models.TextChoices):
    AUTOMATIC = "automatic", _("Automatic")
    ON_REQUEST = "on-request", _("On request")
    DRAW = "before-draw", _("Before a draw")
    MIGRATION = "before-migration", _("Before an upgrade")
    IMPORT = "before-import", _("Before replacing an event")
    RESTORE = "before-restore", _("Before a restore")


class Backup(NamedTuple):
    made_at: datetime
    occasion: Occasion
    path: Path


def folder() -> Path:
    return Path(settings.HOME) / home.BACKUPS


def file_name(made_at: datetime, occasion: str) -> str:
    """In UTC, so that names sort by age across a change of clocks."""
    moment = made_at.astimezone(UTC).strftime("%Y-%m-%dT%H%M%S.%f")[:-3]
    return f"fourtop-{moment}Z-{occasion}.sqlite3"


def backups(place: Path | None = None) -> list[Backup]:
    """Newest first. Any file named otherwise is somebody else's, and is never touched."""
    found = []
    for path in (place or folder()).glob("fourtop-*.sqlite3"):
        if name := NAME.fullmatch(path.name):
            with suppress(ValueError):
                made_at = datetime.strptime(f"{name[1]}Z", "%Y-%m-%dT%H%M%S.%f%z")
                found.append(Backup(made_at, Occasion(name[2]), path))
    return sorted(found, reverse=True)


def latest_first() -> list[Backup]:
    """The data folder's. Once a clock has been put back, the last made is not the newest dated."""
    last = machine_notes.read("backup").get("name")
    return sorted(backups(), key=lambda backup: backup.path.name != last)


def set_aside() -> list[Path]:
    """The databases that a restore found unusable."""
    return sorted(folder().glob(f"fourtop-*-{UNUSABLE}.sqlite3"), reverse=True)


def delete(path: Path) -> None:
    with rearranging:
        for side in (*home.SQLITE_SUFFIXES, ""):
            Path(f"{path}{side}").unlink(missing_ok=True)


def surplus(newest_first: Sequence[Backup], now: datetime) -> list[Backup]:
    seen, spare = set(), []
    for position, backup in enumerate(newest_first):
        age = now - backup.made_at
        period = backup.made_at.strftime(next(pattern for up_to, pattern in SPACING if age < up_to))
        milestone = backup.occasion is not Occasion.AUTOMATIC and age < MILESTONES_KEPT
        # It may be the only copy of an event.
        is_last_copy = backup.occasion is Occasion.RESTORE
        if period in seen and position >= ALWAYS_KEPT and not (milestone or is_last_copy):
            spare.append(backup)
        seen.add(period)
    return spare


def prune(place: Path, now: datetime) -> None:
    for backup in surplus(backups(place), now):
        # On Windows it may be open, for a download. It goes next time.
        with suppress(OSError):
            delete(backup.path)
    remove_old_drafts(place)


def remove_old_drafts(place: Path) -> None:
    """Removes the drafts that a power cut left behind."""
    for draft in place.glob(f"{DRAFT}*"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - 3600:
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()
