"""The routes under `/api/v1/`, and what all their replies share."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.cache import get_conditional_response, set_response_etag
from django.views.decorators.csrf import csrf_exempt

from fourtop.api.v1 import api
from fourtop.api.views import docs

METHODS = "GET, HEAD, OPTIONS"
# Any site may read: a reply never depends on who is asking.
CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": METHODS,
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Expose-Headers": "ETag",
}


def _for_reading(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    def reading(request: HttpRequest, **route: Any) -> HttpResponse:
        response: HttpResponse
        if request.method == "OPTIONS":
            response = HttpResponse(status=204, headers={"Allow": METHODS})
        elif request.method in ("GET", "HEAD"):
            # The server drops the body of a HEAD.
            request.method = "GET"
            response = view(request, **route)
        else:
            refusal = {"detail": "The API is read-only."}
            response = JsonResponse(refusal, status=405, headers={"Allow": METHODS})
        if response.status_code == 200 and "ETag" not in response:
            response["Cache-Control"] = "no-cache"
            set_response_etag(response)
            etag = response["ETag"]
            response = get_conditional_response(request, etag, response=response) or response
        for header, value in CORS.items():
            response[header] = value
        return response

    return reading


def _root(request: HttpRequest) -> HttpResponse:
    return redirect("api:docs")


def _unknown(request: HttpRequest, rest: str) -> HttpResponse:
    return JsonResponse({"detail": "There is no such route. See /api/v1/docs."}, status=404)


_operations, _, app_name = api.urls
urlpatterns = [
    path("", _for_reading(_root), name="api-root"),
    path("docs", docs, name="docs"),
    *(
        URLPattern(route.pattern, _for_reading(route.callback), name=route.name)
        for route in _operations
        if isinstance(route, URLPattern) and route.name != "api-root"
    ),
    path("<path:rest>", _for_reading(_unknown), name="unknown"),
]
