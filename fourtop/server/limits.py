"""How many connections this system lets the server hold."""

import select
import sys
from contextlib import suppress

MOST_CONNECTIONS = 4000
# macOS starts a program with 256, and refuses more than this.
WANTED_FILES = 10_240
# For the database's files in every thread, backups and jobs.
OTHER_FILES = 120
# `select` fails past 512 sockets on Windows, and past file number 1024 elsewhere.
WITHOUT_POLL = 450


def open_files() -> int:
    """Raises the limit on open files as far as is useful, and returns it."""
    if sys.platform == "win32":
        return WANTED_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_FILES)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def connections() -> int:
    """Counts two files a connection, since each may also be sending or receiving one."""
    most = MOST_CONNECTIONS if hasattr(select, "poll") else WITHOUT_POLL
    return max(16, min(most, (open_files() - OTHER_FILES) // 2))
