"""Copies of the backups somewhere that outlives the laptop, such as a USB stick."""

import re
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from fourtop.backups import archive, sites, storage
from fourtop.runtime import machine_notes
from fourtop.runtime.files import cause, write_whole
from games.text import Text
from tournament.changes import FieldRefusal

# A pulled stick can leave an empty folder of the same name on the laptop's own disk.
# Only this file tells the two apart.
MARKER = "fourtop-backups.txt"
MARKER_TEXT = Text("Fourtop copies its backups to this folder while this file is here.")
SITE_FOLDER = re.compile(r"fourtop-([\w-]*-[0-9a-f]{8}|no-event)")

_copying = threading.Lock()


class Status(NamedTuple):
    folder: Path
    # Where this site's copies go.
    place: Path
    # When the last backup that reached it was made.
    copied: datetime | None
    is_missing: bool
    failure: str
    on_same_disk: bool


def chosen() -> Path | None:
    name = machine_notes.read("second-folder").get("path")
    return Path(name) if name else None


def choose(typed: str) -> None:
    """An empty name stops the copies."""
    # Windows's "Copy as path" adds quotes.
    typed = typed.strip().strip('"')
    machine_notes.write("second-folder", path=str(_prepared(typed)) if typed else "")
    catch_up()


def _prepared(typed: str) -> Path:
    try:
        folder = Path(typed).expanduser()
        if not folder.is_absolute():
            raise FieldRefusal("folder", _("Give the folder’s full path."), "relative_path")
        if not folder.is_dir():
            message = _("There is no such folder. Plug the stick in, or create the folder first.")
            raise FieldRefusal("folder", message, "no_such_folder")
        if folder.resolve().is_relative_to(Path(settings.HOME).resolve()):
            raise FieldRefusal(
                "folder", _("Choose a folder outside Fourtop’s data folder."), "inside_data_folder"
            )
        lines = (f"{line}\n" for line in MARKER_TEXT.by_language().values())
        write_whole(folder / MARKER, "".join(lines).encode())
    except (OSError, RuntimeError) as error:
        message = _("Cannot write to this folder: %(cause)s.") % {"cause": cause(error)}
        raise FieldRefusal("folder", message, "write_failed") from error
    return folder


def _is_plugged_in(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / MARKER).is_file()
    return False


def _last_copy(folder: Path) -> dict[str, str]:
    note = machine_notes.read("last-copy")
    return note if note.get("path") == str(folder) else {}


def _site_folders(folder: Path) -> list[Path]:
    found = folder.glob("fourtop-*")
    return [path for path in found if SITE_FOLDER.fullmatch(path.name) and path.is_dir()]


def _place_for(folder: Path, site: str) -> Path:
    """The folder itself, until a second site uses it. From then on each has its own inside."""
    loose = {backup.path: sites.site_of(backup.path) for backup in storage.backups(folder)}
    names = {path: found.name for path, found in loose.items() if found}
    if set(names.values()) <= {site, ""} and not _site_folders(folder):
        return folder
    with storage.rearranging:
        for path, name in names.items():
            path.replace(_site_folder(folder, name) / path.name)
    return _site_folder(folder, site)


def _site_folder(folder: Path, site: str) -> Path:
    # With the stick's own rights: on Windows, private ones would shut the spare laptop out.
    (place := folder / f"fourtop-{site or 'no-event'}").mkdir(exist_ok=True)
    return place


def backups() -> list[storage.Backup]:
    """Those of every site. Empty while the stick is out."""
    folder = chosen()
    with suppress(OSError):
        if folder and _is_plugged_in(folder):
            return [b for place in (folder, *_site_folders(folder)) for b in storage.backups(place)]
    return []


def catch_up() -> None:
    """Copies the latest backup, and those of draws, unless they are there. Never raises."""
    kept = storage.latest_first()
    site = sites.name_of(kept[0].path) if kept else ""
    recent = [
        b for b in kept[1 : storage.ALWAYS_KEPT] if b.occasion is not storage.Occasion.AUTOMATIC
    ]

    def copy(place: Path, note: dict[str, str]) -> None:
        for backup in (kept[0], *(b for b in recent if sites.name_of(b.path) == site)):
            if not (place / backup.path.name).exists():
                write_whole(place / backup.path.name, backup.path.read_bytes())
            if note.get("latest") != kept[0].path.name:
                note.update(latest=kept[0].path.name, copied=kept[0].made_at.isoformat())

    _copy_to_folder(site, copy)


def take(made: archive.Snapshot, occasion: storage.Occasion) -> None:
    """Writes a backup that the data folder had no room for. Never raises."""

    def copy(place: Path, note: dict[str, str]) -> None:
        if occasion is not storage.Occasion.AUTOMATIC or note.get("digest") != made.digest:
            write_whole(place / storage.file_name(made.made_at, occasion), made.data)
            note.update(digest=made.digest, copied=made.made_at.isoformat())

    catch_up()
    _copy_to_folder(made.site.name, copy)


def _copy_to_folder(site: str, copy: Callable[[Path, dict[str, str]], None]) -> None:
    folder = chosen()
    # An empty site is not copied: a spare laptop's backup would look like the stick's newest.
    if not folder or not site or not _is_plugged_in(folder):
        return
    with _copying:
        note = _last_copy(folder) | {"path": str(folder), "failure": ""}
        try:
            place = _place_for(folder, site)
            note["place"] = str(place)
            storage.prune(place, timezone.now())
            copy(place, note)
        except OSError as error:
            note["failure"] = cause(error)
        machine_notes.write("last-copy", **note)


def status() -> Status | None:
    folder = chosen()
    if not folder:
        return None
    note, on_same_disk = _last_copy(folder), False
    with suppress(OSError):
        on_same_disk = folder.stat().st_dev == Path(settings.HOME).stat().st_dev
    copied = datetime.fromisoformat(note["copied"]) if note.get("copied") else None
    place, failure = Path(note.get("place", folder)), note.get("failure", "")
    return Status(folder, place, copied, not _is_plugged_in(folder), failure, on_same_disk)
