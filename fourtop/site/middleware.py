"""What every response passes through."""

import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'"
)


def head_only(get_response: Handler) -> Handler:
    """Drops the body of a reply to HEAD, which neither Django nor waitress does."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Read first, because the API answers a HEAD as a GET.
        is_head = request.method == "HEAD"
        response = get_response(request)
        if is_head:
            if isinstance(response, StreamingHttpResponse):
                response.streaming_content = []
            else:
                response.headers.setdefault("Content-Length", len(response.content))
                response.content = b""
        return response

    return middleware


def real_client(get_response: Handler) -> Handler:
    """Trusts only what our own proxies added to X-Forwarded-For: a client can forge the rest."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.PROXIES:
            hops = request.headers.get("X-Forwarded-For", "").split(",")
            with suppress(IndexError, ValueError):
                request.META["REMOTE_ADDR"] = str(ip_address(hops[-settings.PROXIES].strip()))
        return get_response(request)

    return middleware


def own_content_only(get_response: Handler) -> Handler:
    """The hall has no internet, and nothing that a user typed may run as a script."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def server_time(get_response: Handler) -> Handler:
    """In a header, because a cached page cannot tell browsers the time for their clocks."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["X-Now"] = round(time.time() * 1000)
        return response

    return middleware
