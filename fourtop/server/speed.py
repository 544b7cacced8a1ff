"""What keeps a web process quick in front of a crowd. `python -m benchmarks.site` measures it."""

import ctypes
import gc
import platform
import sys

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_M_ARENA_MAX, _M_MMAP_THRESHOLD = -8, -3
_TEXT = ("text/html", "text/css", "text/javascript", "image/svg+xml")


def tune() -> None:
    """Call once, before serving."""
    # The libraries loaded so far stay for good, so no collection need go through them.
    gc.collect()
    gc.freeze()
    # A large event's state is 300,000 objects with no cycle among them. By default the collector
    # goes through them again and again while they are being made, and each full pass
    # holds up every thread. The state cache runs a collection when it drops a large state.
    gc.set_threshold(20_000, 10, 200)
    # Saving a sheet gives up the interpreter at every query, and by default waits 5 ms each
    # time to get it back from a thread that is making a page.
    # Windows waits in whole milliseconds, so less would be no wait at all, and spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        # glibc would give each thread a heap of its own, and each would keep the room that it once
        # needed for a large state: 60 MB in all at 10,000 players.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        # Left to adjust this itself, it keeps the room of a freed page of 10,000 players.
        mallopt(_M_MMAP_THRESHOLD, 2**20)


class CompressText(GZipMiddleware):
    """For the hall's wifi. PDFs, backups and fonts are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 200 and response.get("Content-Type", "").startswith(_TEXT):
            return super().process_response(request, response)
        return response
