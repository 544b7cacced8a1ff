"""Whether the data folder's disk has room, and the reply to a request that found none."""

import errno
import logging
import shutil
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from fourtop.runtime import files
from games.text import Refusal

log = logging.getLogger(__name__)

MB = 1_000_000
LOW = 500 * MB
# More than any one sheet writes.
FULL = MB // 2
POSTGRESQL_FULL = "53100"

_write_failed = threading.Event()


class Full(Refusal):
    code = "disk_full"


class Status(NamedTuple):
    megabytes: int
    is_low: bool
    is_full: bool


def free() -> int:
    try:
        return shutil.disk_usage(settings.HOME).free
    except OSError:
        # Some network shares do not tell.
        return LOW


def is_full() -> bool:
    # A quota shows in no count of free bytes, so after a failure only a write can tell.
    if _write_failed.is_set() and _database_can_grow():
        _write_failed.clear()
    return _write_failed.is_set() or free() < FULL


def status() -> Status:
    left, full = free(), is_full()
    return Status(left // MB, full or left < LOW, full)


def _database_can_grow() -> bool:
    draft, name = files.draft_in(Path(settings.HOME)), connection.settings_dict["NAME"]
    try:
        parts = Path(name), Path(f"{name}-wal")
        with draft.open("xb") as file:
            file.seek(max((part.stat().st_size for part in parts if part.exists()), default=0))
            file.write(bytes(FULL))
    except OSError as error:
        return not _is_lack_of_room(error)
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def _is_lack_of_room(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def explains(error: BaseException) -> bool:
    """Whether a write to the database or the data folder failed for want of room."""
    error = error.__cause__ or error
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    is_plain = _is_lack_of_room(error) or code == sqlite3.SQLITE_FULL
    # SQLite often says no more than "disk I/O error".
    if is_plain or code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        _write_failed.set()
        return is_plain or is_full()
    return getattr(error, "sqlstate", "") == POSTGRESQL_FULL


def cause(error: Exception) -> str:
    """Words a failure in the data folder."""
    return (
        _("the disk that holds Fourtop’s data is full") if explains(error) else files.cause(error)
    )


class FullDiskReply(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not explains(error):
            return None
        log.error("The disk is full, so nothing can be saved. Free some space.")
        # With no request, because looking up its login may fail in the same way.
        return render(None, "backups/disk_full.html", status=507)
