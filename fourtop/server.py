"""The web server."""

import socket
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from fourtop import speed
from fourtop.files import cause
from games.text import Refusal


def listen(host: str, port: int) -> Any:
    """The port is bound, but nothing is answered until `.run()`."""
    try:
        # Left to waitress, a second server on Windows would share a busy port without a word.
        bound = socket.create_server((host, port))
    except OSError as error:
        # Not `os.strerror`, which knows none of Windows's socket errors.
        why = cause(error).partition(" (")[0].rstrip(".")
        raise Refusal(
            f"Cannot serve on port {port}: {why}. "
            "Is Fourtop already running? If not, choose another with --port."
        ) from error
    speed.tune()
    # The default of 100 connections stalls once 100 idle phones hold one each.
    # Windows cannot watch more than 512.
    return create_server(
        get_wsgi_application(),
        sockets=[bound],
        threads=settings.SERVER_THREADS,
        connection_limit=450,
        clear_untrusted_proxy_headers=not settings.PROXIES,
    )
