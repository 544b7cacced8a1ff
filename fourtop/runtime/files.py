"""Writes files atomically: each is either whole or not there."""

import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

DRAFT = ".fourtop-draft-"


def draft_in(folder: Path) -> Path:
    """Not by `tempfile`, which on Windows takes a locked folder for a taken name, and loops."""
    return folder / f"{DRAFT}{secrets.token_hex(16)}"


def write_whole(path: Path, data: bytes, *, private: bool = True, lasting: bool = True) -> None:
    """Makes no folder. Whatever fails, `path` is the old file or the whole new one.

    That holds through a power cut too if it is `lasting`, which means waiting for the disk.
    """
    draft, mode = draft_in(path.parent), 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if lasting:
                _reach_disk(file.fileno())
        if not private:
            with suppress(OSError):
                shutil.copymode(path, draft)
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    if lasting:
        # The new name must reach the disk too. Windows cannot open a folder, and has no need to.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                _reach_disk(folder)
            finally:
                os.close(folder)


def _reach_disk(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. A network share refuses this call.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a page or a virus scanner has either file open."""
    for pause in (0.01, 0.1, 0.5, 1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def cause(error: Exception) -> str:
    """Without the name of a draft, which means nothing to the reader."""
    return getattr(error, "strerror", None) or str(error)
