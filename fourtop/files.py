"""Files that are either whole or not there."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

DRAFT = ".fourtop-draft-"


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """Makes no folder. After a power cut, `path` is the old file or the whole new one."""
    handle, name = tempfile.mkstemp(prefix=DRAFT, dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)
    # The new name must reach the disk too. Windows cannot open a folder, and has no need to.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a page or a virus scanner has either file open."""
    for pause in (0.01, 0.1, 0.5, 1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def copy_whole(source: Path, target: Path) -> None:
    with source.open("rb") as original, written_whole(target) as file:
        shutil.copyfileobj(original, file)


def cause(error: Exception) -> str:
    """Without the name of a draft, which means nothing to the reader."""
    return getattr(error, "strerror", None) or str(error)
