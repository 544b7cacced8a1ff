"""How much a request may carry. `fourtop serve` applies it before reading the body."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve

from fourtop.site.middleware import Handler
from tournament.changes import Actor
from tournament.travel.layout import KIND

MB = 1024 * 1024
VISITOR = 64 * 1024
FORM = 2 * MB
# Each page states its own limit of 10 MB. This leaves room for the rest of its form.
FILE = 10 * MB + FORM
EVENT = KIND.max_bytes + FORM
BACKUP = 1024 * MB
TAKE_A_FILE = {"import-players", "import-results", "add-font", "logos", "boxes", "practice"}


def limit(path: str, has_session: bool, sender: Callable[[], Actor]) -> int:
    """`sender` costs a query, so only the routes that take a file ask."""
    if not has_session:
        return VISITOR
    with suppress(Resolver404):
        route = resolve(path).url_name
        if route == "restore" and sender().runs_site:
            return BACKUP
        if route == "import-event" and sender().may_create_events():
            return EVENT
        if route in TAKE_A_FILE and sender().user_id:
            return FILE
    return FORM


def refuse_large(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if str(length).isdecimal() and int(length) > VISITOR:
            has_session = bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
            most = limit(request.path_info, has_session, lambda: Actor.of(request.user))
            if int(length) > most:
                if request.path.startswith("/api/"):
                    error = {"detail": "A body is limited to 64 kB.", "code": "too_large"}
                    return JsonResponse(error, status=413)
                context = {
                    "is_file": most == FILE,
                    "is_event": most == EVENT,
                    "is_backup": most == BACKUP,
                }
                return render(request, "413.html", context, status=413)
        return get_response(request)

    return middleware
