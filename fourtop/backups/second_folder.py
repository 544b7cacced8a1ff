"""Copies of the backups somewhere that outlives the laptop, such as a USB stick."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from fourtop import machine
from fourtop.backups import shelf
from fourtop.files import cause, write_whole
from tournament.changes import FieldRefusal

# A pulled stick can leave an empty folder of the same name on the laptop's own disk.
# Only this file tells the two apart.
MARKER = "fourtop-backups.txt"
MARKER_TEXT = (
    "Fourtop copies its backups to this folder while this file is here.\n"
    "Fourtop copie ses sauvegardes dans ce dossier tant que ce fichier y est.\n"
)


class Status(NamedTuple):
    folder: Path
    # When the last backup that reached it was made.
    copied: datetime | None
    is_missing: bool
    failure: str
    on_same_disk: bool


def chosen() -> Path | None:
    name = machine.read("second-folder").get("path")
    return Path(name) if name else None


def choose(typed: str) -> None:
    """An empty name stops the copies."""
    # Windows's "Copy as path" adds quotes.
    typed = typed.strip().strip('"')
    machine.write("second-folder", path=str(_prepared(typed)) if typed else "")
    catch_up()


def _prepared(typed: str) -> Path:
    try:
        folder = Path(typed).expanduser()
        if not folder.is_absolute():
            raise FieldRefusal("folder", _("Give the folder’s full path."))
        if not folder.is_dir():
            message = _("There is no such folder. Plug the stick in, or create the folder first.")
            raise FieldRefusal("folder", message)
        if folder.resolve().is_relative_to(Path(settings.HOME).resolve()):
            raise FieldRefusal("folder", _("Choose a folder outside Fourtop’s data folder."))
        write_whole(folder / MARKER, MARKER_TEXT.encode())
    except (OSError, RuntimeError) as error:
        message = _("Cannot write to this folder: %(cause)s.") % {"cause": cause(error)}
        raise FieldRefusal("folder", message) from error
    return folder


def _is_there(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / MARKER).is_file()
    return False


def _last_copy(folder: Path) -> dict[str, str]:
    note = machine.read("last-copy")
    return note if note.get("path") == str(folder) else {}


def catch_up() -> None:
    """Copies the latest backup, and those of draws, unless they are there. Never raises."""
    folder, kept = chosen(), shelf.latest_first()
    if not folder or not kept or not _is_there(folder):
        return
    copied, failure = _last_copy(folder).get("copied"), ""
    latest = kept[0]
    recent = [b for b in kept[: shelf.ALWAYS_KEPT] if b.occasion is not shelf.Occasion.AUTOMATIC]
    try:
        shelf.thin(folder, timezone.now())
        for backup in (latest, *recent):
            if not (folder / backup.path.name).exists():
                write_whole(folder / backup.path.name, backup.path.read_bytes())
            copied = latest.made_at.isoformat()
    except OSError as error:
        failure = cause(error)
    with suppress(OSError):
        machine.write("last-copy", path=str(folder), copied=copied, failure=failure)


def status() -> Status | None:
    folder = chosen()
    if not folder:
        return None
    note, on_same_disk = _last_copy(folder), False
    with suppress(OSError):
        on_same_disk = folder.stat().st_dev == Path(settings.HOME).stat().st_dev
    copied = datetime.fromisoformat(note["copied"]) if note.get("copied") else None
    return Status(folder, copied, not _is_there(folder), note.get("failure", ""), on_same_disk)
