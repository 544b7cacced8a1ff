"""Finds the season that a page is of, and checks who may open it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.text import Refusal
from tournament.models import Season
from tournament.rules.people import Person
from tournament.seasons.services import runs
from tournament.seasons.state import SeasonState, season_state
from tournament.web.access import SiteRequest, View, organisers_page
from tournament.web.lookups import is_number


def _with_state(
    request: HttpRequest, season: Season, view: Callable[[SeasonState], HttpResponseBase]
) -> HttpResponseBase:
    try:
        state = season_state(season)
    except Refusal as refusal:
        return render(request, "seasons/damaged.html", {"refusal": refusal.reason}, status=503)
    return view(state)


def public_page(view: View) -> View:
    @require_safe
    @wraps(view)
    def page(request: HttpRequest, slug: str, **route: Any) -> HttpResponseBase:
        season = get_object_or_404(Season, slug=slug)
        return _with_state(request, season, lambda state: view(request, state, **route))

    page.role = None  # type: ignore[attr-defined]
    return page


def managing_page(view: View) -> View:
    @organisers_page
    @wraps(view)
    def page(request: SiteRequest, slug: str, **route: Any) -> HttpResponseBase:
        season = get_object_or_404(Season, slug=slug)
        if not runs(request.actor, season):
            raise PermissionDenied
        return _with_state(request, season, lambda state: view(request, state, **route))

    return page


def member(state: SeasonState, reference: str) -> Person:
    """By any one of their players, since a decision may have joined them to an earlier one."""
    event, _, number = reference.partition("-")
    person = is_number(event) and is_number(number) and state.people.of(int(event), int(number))
    if not person or person.events.isdisjoint(state.event_ids):
        raise Http404
    return person
