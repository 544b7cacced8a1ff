"""The automatic backups, kept in the data folder."""

import errno
import logging
import os
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from fourtop.backups import archive, second_folder, storage
from fourtop.backups.storage import Occasion
from fourtop.runtime import disk, machine_notes
from fourtop.runtime.files import write_whole
from games.text import Refusal

log = logging.getLogger(__name__)

# A timed backup never takes the last of the disk.
LEFT_FOR_SHEETS = 5 * disk.MB


class Failure(NamedTuple):
    at: datetime
    occasion: Occasion
    cause: str


def keep(occasion: Occasion) -> Path | None:
    """None if there is nothing to protect, or for an automatic one nothing new."""
    made, last = archive.snapshot(), machine_notes.read("backup")
    same = made.digest == last.get("digest") and (storage.folder() / last["name"]).exists()
    if made.site.is_empty or (same and occasion is Occasion.AUTOMATIC):
        return None
    path = storage.folder() / storage.file_name(made.made_at, occasion)
    try:
        if occasion is Occasion.AUTOMATIC and disk.free() < len(made.data) + LEFT_FOR_SHEETS:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        storage.folder().mkdir(0o700, exist_ok=True)
        write_whole(path, made.data)
    except OSError:
        second_folder.take(made, occasion)
        raise
    machine_notes.write("backup", name=path.name, digest=made.digest)
    storage.prune(storage.folder(), made.made_at)
    return path


def attempt(occasion: Occasion) -> bool:
    """Never raises: a failure goes to the terminal and the control room."""
    try:
        made = keep(occasion)
        # The warning about a failed backup before a draw stays until a newer backup exists.
        if (known := failure()) and (made or known.occasion is Occasion.AUTOMATIC):
            machine_notes.write("failed-backup")
    except Exception as error:
        # Stored in English, and translated when it is shown.
        with translation.override("en"):
            cause = disk.cause(error)
        log.error("The backup to %s failed: %s", storage.folder(), cause)
        now = timezone.now().isoformat()
        machine_notes.write("failed-backup", at=now, occasion=occasion, cause=cause)
        return False
    return True


def failure() -> Failure | None:
    note = machine_notes.read("failed-backup")
    if "at" not in note:
        return None
    return Failure(datetime.fromisoformat(note["at"]), Occasion(note["occasion"]), note["cause"])


def keep_or_refuse(occasion: Occasion) -> Path | None:
    """Before a step that must not be taken without a way back."""
    try:
        return keep(occasion)
    except archive.FAILURES as error:
        message = _("Nothing was changed, because the backup to %(folder)s failed: %(cause)s.")
        refusal = disk.Full if disk.explains(error) else Refusal
        raise refusal(message % {"folder": storage.folder(), "cause": disk.cause(error)}) from error


def before_draw(**signal: Any) -> None:
    attempt(Occasion.DRAW)
    # A slow stick must not hold the event's lock.
    transaction.on_commit(second_folder.catch_up, robust=True)


def before_replacing(**signal: Any) -> None:
    keep_or_refuse(Occasion.IMPORT)


def before_migration(using: str, plan: list[Any] | None = None, **signal: Any) -> None:
    if using == DEFAULT_DB_ALIAS and plan and MigrationRecorder(connection).applied_migrations():
        keep_or_refuse(Occasion.MIGRATION)
        second_folder.catch_up()
