"""Notes that belong to this machine: its address, its USB stick, its last backup, its erasures.

They are files beside the database, so a restore neither carries them to a spare laptop nor
rolls them back. One file a note, so that two writers cannot undo each other.
"""

import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from fourtop.runtime import home
from fourtop.runtime.files import write_whole

FORMAT = 1

# Notes that a full disk refused, kept to be written later.
_unwritten: dict[Path, dict[str, Any]] = {}
_writing = threading.RLock()


def _path(name: str) -> Path:
    return Path(settings.HOME) / home.NOTES / f"{name}.json"


def read(name: str) -> dict[str, Any]:
    """Empty if it was never written, or cannot be read."""
    return _unwritten.get(_path(name)) or _stored(_path(name))


def _stored(path: Path) -> dict[str, Any]:
    try:
        note = json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return note if isinstance(note, dict) else {}


def write(name: str, /, **values: object) -> None:
    """If the disk refuses it, this process remembers it until `catch_up` succeeds."""
    with _writing:
        _unwritten[_path(name)] = {"format": FORMAT, **values}
        catch_up()


def catch_up() -> None:
    with _writing:
        for path, note in list(_unwritten.items()):
            with suppress(OSError):
                if note != _stored(path):
                    path.parent.mkdir(0o700, exist_ok=True)
                    write_whole(path, json.dumps(note, indent=2).encode())
                del _unwritten[path]
