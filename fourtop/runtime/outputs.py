"""The one way that a command writes a file that its user named."""

import re
from pathlib import Path

from fourtop.runtime import home
from fourtop.runtime.files import cause, write_whole
from games.text import Refusal

SQLITE = b"SQLite format 3\x00"
KINDS = {SQLITE: "a database or a backup", b"%PDF-": "a PDF", b"PK\x03\x04": "a workbook or a zip"}
_KEPT_BACKUP = re.compile(r"fourtop-[\d-]+T[\d.]+Z-.*")


def write(path: Path, data: bytes, *, private: bool = True, lasting: bool = True) -> None:
    """Replaces only a file of the same kind. A private one is for its owner alone."""
    try:
        check(path, data)
        write_whole(path.resolve(), data, private=private, lasting=lasting)
    except (OSError, RuntimeError) as error:
        raise Refusal(f"Cannot write {path}: {cause(error)}.", "write_failed") from error


def check(path: Path, start: bytes) -> None:
    """Refuses unless a file that begins with `start` may take this name."""
    real = path.resolve()
    if home.owns(real) or (real.exists() and _KEPT_BACKUP.fullmatch(real.name)):
        raise Refusal(f"{path} is one of Fourtop’s own files. Choose another name.", "own_file")
    if not real.exists():
        return
    if not real.is_file():
        raise Refusal(f"{path} is not a file. Give the file’s own name.", "not_a_file")
    with real.open("rb") as file:
        there = file.read(len(SQLITE))
    if there and _kind(there) != _kind(start):
        raise Refusal(
            f"{path} is {_kind(there) or 'a file of another kind'}, so it is not replaced. "
            "Choose another name.",
            "other_kind_of_file",
        )


def _kind(start: bytes) -> str:
    return next((kind for mark, kind in KINDS.items() if start.startswith(mark)), "")
