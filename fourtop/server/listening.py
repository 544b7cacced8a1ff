"""Binds the port and builds the server."""

import socket
from contextlib import suppress

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from fourtop.runtime.files import cause
from fourtop.server import limits, speed
from fourtop.server.connections import Server
from games.text import Refusal


def listen(host: str, port: int) -> Server:
    """The port is bound, but nothing is answered until `.run()`."""
    bound = bind(host, port)
    application = get_wsgi_application()
    speed.tune()
    return Server(application, bound, limits.connections(), behind_proxy=bool(settings.PROXIES))


def bind(host: str, port: int) -> socket.socket:
    why = "something already answers there"
    if not _answers(port):
        try:
            # Left to waitress, a second server on Windows would share a busy port without a word.
            return socket.create_server((host, port))
        except OSError as error:
            # Not `os.strerror`, which knows none of Windows's socket errors.
            why = cause(error).partition(" (")[0].rstrip(".")
    raise Refusal(
        f"Cannot serve on port {port}: {why}. "
        "Is Fourtop already running? If not, choose another with --port.",
        "port_unavailable",
    )


def _answers(port: int) -> bool:
    """Windows, macOS and BSD let a server on 0.0.0.0 share its port with one on 127.0.0.1."""
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=0.3):
        return True
    return False
