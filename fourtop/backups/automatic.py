"""The backups that nobody has to think of, kept in the data folder."""

import logging
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext as _

from fourtop import machine
from fourtop.backups import archive, second_folder, shelf
from fourtop.backups.shelf import Occasion
from fourtop.files import cause, write_whole
from games.text import Refusal

log = logging.getLogger(__name__)


class Failure(NamedTuple):
    at: datetime
    occasion: Occasion
    cause: str


# By data folder. A full disk fails the backup and the note about it alike.
_unwritten: dict[Path, Failure] = {}


def keep(occasion: Occasion) -> Path | None:
    """None if there is nothing to protect, or for an automatic one nothing new."""
    made, last = archive.snapshot(), machine.read("backup")
    same = made.digest == last.get("digest") and (shelf.folder() / last["name"]).exists()
    if made.site.is_empty or (same and occasion is Occasion.AUTOMATIC):
        return None
    shelf.folder().mkdir(0o700, exist_ok=True)
    path = shelf.folder() / shelf.file_name(made.made_at, occasion)
    write_whole(path, made.data)
    machine.write("backup", name=path.name, digest=made.digest)
    shelf.thin(shelf.folder(), made.made_at)
    shelf.sweep(Path(settings.HOME))
    return path


def attempt(occasion: Occasion) -> bool:
    """Never raises: a failure goes to the terminal and the control room."""
    home = Path(settings.HOME)
    try:
        made = keep(occasion)
        # The backup that a draw missed stays on show until a newer one exists.
        if (known := failure()) and (made or known.occasion is Occasion.AUTOMATIC):
            machine.write("failed-backup")
            _unwritten.pop(home, None)
    except Exception as error:
        log.error("The backup failed: %s", cause(error))
        now = timezone.now()
        _unwritten[home] = Failure(now, occasion, cause(error))
        with suppress(OSError):
            machine.write(
                "failed-backup", at=now.isoformat(), occasion=occasion, cause=cause(error)
            )
            _unwritten.pop(home, None)
        return False
    return True


def failure() -> Failure | None:
    note = machine.read("failed-backup")
    if (unwritten := _unwritten.get(Path(settings.HOME))) or "at" not in note:
        return unwritten
    return Failure(datetime.fromisoformat(note["at"]), Occasion(note["occasion"]), note["cause"])


def keep_or_refuse(occasion: Occasion) -> Path | None:
    """Before a step that must not be taken without a way back."""
    try:
        return keep(occasion)
    except archive.FAILURES as error:
        message = _("Nothing was changed, because the backup to %(folder)s failed: %(cause)s.")
        raise Refusal(message % {"folder": shelf.folder(), "cause": cause(error)}) from error


def before_draw(**signal: Any) -> None:
    attempt(Occasion.DRAW)
    # A slow stick must not hold the event's lock.
    transaction.on_commit(second_folder.catch_up, robust=True)


def before_migration(using: str, plan: list[Any] | None = None, **signal: Any) -> None:
    if using == DEFAULT_DB_ALIAS and plan and MigrationRecorder(connection).applied_migrations():
        keep_or_refuse(Occasion.MIGRATION)
        second_folder.catch_up()
