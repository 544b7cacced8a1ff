"""Pages that refresh themselves, and cost next to nothing while the event stands still."""

import gzip
import hashlib
import re
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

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

from games.console.replies import cached_reply
from tournament.models import Event
from tournament.web.access import EventRequest, View, event_page

# Any other query is answered but not cached, or searches would push the common pages out.
_CACHED_QUERY = re.compile(r"(page=\d{1,3})?")
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))")


class _Page(NamedTuple):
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
            # Redirects the whole window, since htmx would otherwise swap in part of the other page.
            return HttpResponseClientRedirect(response.url)
        return response

    return page


def is_cached(query: str) -> bool:
    return bool(_CACHED_QUERY.fullmatch(query))


def public_page(view: Callable[..., HttpResponse]) -> View:
    """Live, open to all, and rendered once for each stamp, release, language and address."""

    @event_page(None)
    @live
    @wraps(view)
    def page(request: EventRequest, **route: Any) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        cached = is_cached(request.META.get("QUERY_STRING", ""))
        # Sign-up opens and closes by the clock, which gives no new stamp.
        variant = f"{get_language()} {request.event.takes_sign_ups}"
        name = f"{variant} {request.get_full_path()}" if cached else None
        return shared(request, request.event, name, lambda: view(request, **route))

    return page


def shared(
    request: HttpRequest, event: Event, name: str | None, make: Callable[[], HttpResponse]
) -> HttpResponseBase:
    """A reply that is the same for everybody, compressed and with an ETag. Cached if named."""
    if name:
        page = cached_reply(name, event.stamp, lambda: _compressed(make()), group=event.pk)
    else:
        page = _compressed(make())
    if _GZIP.search(request.headers.get("Accept-Encoding", "")):
        response = HttpResponse(page.gzipped, headers=page.headers | {"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(gzip.decompress(page.gzipped), headers=page.headers)
    return get_conditional_response(request, page.headers["ETag"], response=response) or response


def _compressed(response: HttpResponse) -> _Page:
    """The status is not stored: views raise their errors, so it is always 200."""
    headers = {
        **response.headers,
        "ETag": f'W/"{hashlib.sha256(response.content).hexdigest()[:24]}"',
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    return _Page(headers, gzip.compress(response.content, 5, mtime=0))
