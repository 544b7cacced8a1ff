"""The site as a WSGI application, for a server other than `fourtop serve`."""

import os
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any

from django.core.wsgi import get_wsgi_application

from fourtop.server import speed

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fourtop.settings")
_site = get_wsgi_application()
speed.tune()
_first_request = threading.Lock()
_for_ever = ExitStack()


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    # Not on import: a server that forks afterwards would lose the threads.
    if _first_request.acquire(blocking=False):
        from fourtop.server import background

        _for_ever.enter_context(background.running())
    return _site(environ, start_response)
