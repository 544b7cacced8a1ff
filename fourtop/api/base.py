"""The API itself, and how any failure becomes `{"detail", "code"}`."""

import logging

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.text import Refusal
from tournament.models import Event

log = logging.getLogger(__name__)

api = NinjaAPI(
    title="Fourtop API",
    version="1",
    urls_namespace="api",
    description="Anybody can read what is published. Writing takes one of the event's tokens.",
    # `fourtop.api.views` takes the place of Swagger's, which fails accessibility checks.
    docs_url=None,
)

# By code. Any other refusal is a 422.
STATUS = {
    "not_allowed": 403,
    "not_found": 404,
    "number_taken": 409,
    "sheet_conflict": 409,
    "throttled": 429,
    "damaged_sheet": 503,
}
HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "5"},
}


def error(status: int, code: str, detail: str) -> HttpResponse:
    body = {"detail": detail, "code": code}
    return JsonResponse(body, status=status, headers=HEADERS.get(status))


def _failed(request: HttpRequest, failure: object) -> HttpResponse:
    match failure:
        case Refusal():
            return error(STATUS.get(failure.code, 422), failure.code, failure.reason.en)
        case AuthenticationError():
            return error(401, "bad_token", "Send a valid token, as Authorization: Bearer TOKEN.")
        case ValidationError():
            faults = (
                f"{'.'.join(map(str, e['loc'][2:] or e['loc']))}: {e['msg']}"
                for e in failure.errors[:5]
            )
            return error(422, "invalid", "\n".join(faults))
        case HttpError():
            return error(422, "invalid", "The body must be a JSON object.")
        case OperationalError():
            return error(503, "busy", "The database is busy or full. Nothing was saved.")
    log.exception("The API failed at %s.", request.path)
    return error(500, "server_error", "The server failed to answer.")


for kind in (Exception, AuthenticationError, ValidationError, HttpError):
    api.add_exception_handler(kind, _failed)


def find_event(slug: str) -> Event:
    # PostgreSQL refuses to look for a NUL.
    if not (slug.isprintable() and (event := Event.objects.filter(slug=slug).first())):
        raise Refusal(f"There is no event “{slug}”.", "not_found")
    return event
