"""Notes that belong to this machine: its address, its USB stick, its last backup.

They are files beside the database, so a restore neither carries them to a spare laptop nor
rolls them back. One file a note, so that two writers cannot undo each other.
"""

import json
from pathlib import Path
from typing import Any

from django.conf import settings

from fourtop import home
from fourtop.files import write_whole

FORMAT = 1


def _path(name: str) -> Path:
    return Path(settings.HOME) / home.NOTES / f"{name}.json"


def read(name: str) -> dict[str, Any]:
    """Empty if it was never written, or cannot be read."""
    try:
        note = json.loads(_path(name).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return note if isinstance(note, dict) else {}


def write(name: str, /, **values: object) -> None:
    note = {"format": FORMAT, **values}
    if note != read(name):
        _path(name).parent.mkdir(0o700, exist_ok=True)
        write_whole(_path(name), json.dumps(note, indent=2).encode())
