"""Writes an event's static site into a folder, beside whatever else is there."""

import json
import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fourtop.runtime import outputs
from games.text import Refusal
from tournament.models import Event
from tournament.publishing.output import LIST, VERSION, listing, zip_chunks

# Relative, with no way up and nothing hidden.
_PATH = re.compile(r"(\w[\w.-]*/)*\w[\w.-]*", re.ASCII)


def write_folder(event: Event, folder: Path) -> int:
    """Replaces an earlier export, and touches no other file. Returns the number of files."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file, not a folder.", "not_a_folder")
    before = _listed(event, folder)
    with _finished_zip(event) as archive:
        now = set(archive.namelist()) - {LIST}
        _check_room(folder, before, now)
        folder.mkdir(parents=True, exist_ok=True)
        # If this is cut short, the next export still knows every file for its own.
        _save_list(event, folder, before | now)
        for path in sorted(now):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            outputs.write(folder / path, archive.read(path), private=False, lasting=False)
    for path in before - now:
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / path).parent.rmdir()
    _save_list(event, folder, now)
    return len(now)


@contextmanager
def _finished_zip(event: Event) -> Iterator[zipfile.ZipFile]:
    """Every page is made first, so that a refusal or a failure leaves the old site as it was."""
    with tempfile.TemporaryFile() as file:
        file.writelines(zip_chunks(event))
        with zipfile.ZipFile(file) as archive:
            yield archive


def _save_list(event: Event, folder: Path, paths: set[str]) -> None:
    outputs.write(folder / LIST, listing(event, paths).encode(), private=False)


def _listed(event: Event, folder: Path) -> set[str]:
    file = folder / LIST
    if not file.exists():
        return set()
    try:
        stored = json.loads(file.read_bytes())
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise Refusal(f"{file} is from a newer release of Fourtop.", "newer_release")
        case {"version": 1, "event": str(slug), "files": list(paths)} if all(
            isinstance(path, str) and _PATH.fullmatch(path) for path in paths
        ):
            if slug != event.slug:
                raise Refusal(
                    f"{folder} holds the site of “{slug}”. Choose another folder.",
                    "other_events_site",
                )
            return set(paths)
    raise Refusal(
        f"{file} is damaged, so the old pages are not known. Choose an empty folder.",
        "site_folder_damaged",
    )


def _check_room(folder: Path, before: set[str], now: set[str]) -> None:
    parents = {parent for path in before | now for parent in Path(path).parents if parent.name}
    # A link could lead out of the folder.
    taken = [p for p in parents if (folder / p).is_symlink() or (folder / p).is_file()]
    for path in before | now:
        file = folder / path
        if file.is_symlink() or file.is_dir() or (path not in before and file.exists()):
            taken.append(Path(path))
    if taken:
        raise Refusal(
            f"{folder / min(taken)} is in the way, and is not from an earlier export. "
            "Move it, or choose another folder.",
            "file_in_the_way",
        )
