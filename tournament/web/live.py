"""Pages that refresh themselves, and cost next to nothing while the event stands still."""

import gzip
import hashlib
import re
import threading
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotAllowed,
    HttpResponseRedirect,
)
from django.utils.cache import get_conditional_response
from django.utils.translation import get_language
from django_htmx.http import HttpResponseClientRedirect

from tournament.models import Event
from tournament.web.access import EventRequest, View, event_page

KEEP_SECONDS = 600
# Any other query is answered but not kept, or searches would crowd out what everybody wants.
_KEPT_QUERY = re.compile(r"(page=\d{1,3})?")
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))")

# One of an event's pages is made at a time. The rest of a crowd waits, and leaves the
# processor to the referees.
_making: dict[int, threading.Lock] = defaultdict(threading.Lock)


class _Page(NamedTuple):
    stamp: str
    headers: dict[str, str]
    gzipped: bytes


def live(view: View) -> View:
    """Answers a poll with "nothing new" while the browser holds the event's current stamp."""

    @wraps(view)
    def page(request: EventRequest, **route: Any) -> HttpResponseBase:
        if request.method == "GET" and request.headers.get("X-Stamp") == request.event.stamp:
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
        response = view(request, **route)
        if isinstance(response, HttpResponseRedirect) and request.headers.get("HX-Request"):
            # The whole window must go there: the other page has nothing to put in this one.
            return HttpResponseClientRedirect(response.url)
        return response

    return page


def is_kept(query: str) -> bool:
    return bool(_KEPT_QUERY.fullmatch(query))


def public_page(view: Callable[..., HttpResponse]) -> View:
    """Live, open to all, and rendered once for each stamp, release, language and address."""

    @event_page(None)
    @live
    @wraps(view)
    def page(request: EventRequest, **route: Any) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        kept = is_kept(request.META.get("QUERY_STRING", ""))
        name = f"{get_language()} {request.get_full_path()}" if kept else None
        return shared(request, request.event, name, lambda: view(request, **route))

    return page


def shared(
    request: HttpRequest, event: Event, name: str | None, make: Callable[[], HttpResponse]
) -> HttpResponseBase:
    """A reply that is the same for everybody, compressed and with an ETag. `name` keeps it."""
    # The stamp is not in the key, so that each page takes the place of its former self.
    key = name and "page:" + hashlib.sha256(f"{settings.RELEASE} {name}".encode()).hexdigest()
    page = _kept(key, event) or _made(key, event, make)
    if _GZIP.search(request.headers.get("Accept-Encoding", "")):
        response = HttpResponse(page.gzipped, headers=page.headers | {"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(gzip.decompress(page.gzipped), headers=page.headers)
    return get_conditional_response(request, page.headers["ETag"], response=response) or response


def _kept(key: str | None, event: Event) -> _Page | None:
    page: _Page | None = cache.get(key) if key else None
    return page if page and page.stamp == event.stamp else None


def _made(key: str | None, event: Event, make: Callable[[], HttpResponse]) -> _Page:
    if not key:
        # Nobody else can use it, so nobody should wait for it.
        return _packed(make(), event)
    with _making[event.pk]:
        if not (page := _kept(key, event)):
            page = _packed(make(), event)
            cache.set(key, page, KEEP_SECONDS)
        return page


def _packed(response: HttpResponse, event: Event) -> _Page:
    """Views raise their errors, so this is a success."""
    headers = {
        **response.headers,
        "ETag": f'W/"{hashlib.sha256(response.content).hexdigest()[:24]}"',
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    return _Page(event.stamp, headers, gzip.compress(response.content, 5, mtime=0))
