"""Says which stored sheet is damaged, on any page that needs the standings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from tournament.state.tables import DamagedSheet


class NameDamagedSheet(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DamagedSheet):
            return None
        return render(request, "sheets/damaged.html", {"damage": error}, status=503)
