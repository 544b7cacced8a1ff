"""The routes under `/api/v1/`, and what all their replies share."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import translation
from django.utils.cache import get_conditional_response, set_response_etag
from django.views.decorators.csrf import csrf_exempt

from fourtop.api import v1, writes  # noqa: F401
from fourtop.api.base import api, error
from fourtop.api.views import docs

READING = ("GET", "HEAD")
# Any site may read. None may send a token, which has no place in a browser.
CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, HEAD, OPTIONS",
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Expose-Headers": "ETag",
}
# By route. The others are for reading.
WRITING = {"register": ("POST",), "set_presence": ("PATCH",), "put_sheet": ("PUT",)}


def _route(
    view: Callable[..., HttpResponse], name: str | None = None
) -> Callable[..., HttpResponse]:
    methods = WRITING.get(name or "", READING)
    allowed = ", ".join([*methods, "OPTIONS"])

    @csrf_exempt
    def answer(request: HttpRequest, **route: Any) -> HttpResponse:
        if request.method in methods:
            # The server drops the body of a HEAD.
            request.method = "GET" if request.method == "HEAD" else request.method
            with translation.override("en"):
                response = view(request, **route)
        else:
            refusal = error(405, "wrong_method", f"This route takes {methods[0]}.")
            response = HttpResponse(status=204) if request.method == "OPTIONS" else refusal
            response["Allow"] = allowed
        if request.method == "GET" and response.status_code == 200 and "ETag" not in response:
            response["Cache-Control"] = "no-cache"
            set_response_etag(response)
            etag = response["ETag"]
            response = get_conditional_response(request, etag, response=response) or response
        for header, value in CORS.items():
            response[header] = value
        return response

    return answer


def _root(request: HttpRequest) -> HttpResponse:
    return redirect("api:docs")


@csrf_exempt
def _unknown(request: HttpRequest, rest: str) -> HttpResponse:
    response = error(404, "not_found", "There is no such route. See /api/v1/docs.")
    response["Access-Control-Allow-Origin"] = "*"
    return response


_operations, _, app_name = api.urls
urlpatterns = [
    path("", _route(_root), name="api-root"),
    path("docs", docs, name="docs"),
    *(
        URLPattern(route.pattern, _route(route.callback, route.name), name=route.name)
        for route in _operations
        if isinstance(route, URLPattern) and route.name != "api-root"
    ),
    path("<path:rest>", _unknown, name="unknown"),
]
