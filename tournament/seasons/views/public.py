"""A season's public pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.rules.people import found_by
from tournament.seasons import pages
from tournament.seasons.state import SeasonState
from tournament.seasons.views.access import public_page
from tournament.web.lookups import page_of


@public_page
def standings(request: HttpRequest, state: SeasonState, code: str = "") -> HttpResponse:
    category = state.categories.get(code, "")
    if code and not category:
        raise Http404
    listed = state.of_category(category) if code else state.everybody
    if query := request.GET.get("q", "").strip():
        found = set(found_by(query, [standing.who for standing in listed], public=True))
        listed = [standing for standing in listed if standing.who in found]
    page = page_of(request, listed)
    context = pages.standings(state, page, category) | {"page": page}
    return render(request, "seasons/standings.html", context)


@public_page
def events(request: HttpRequest, state: SeasonState) -> HttpResponse:
    return render(request, "seasons/events.html", pages.events(state))


@public_page
def places(request: HttpRequest, state: SeasonState) -> HttpResponse:
    return render(request, "seasons/places.html", pages.places(state))


@public_page
def history(request: HttpRequest, state: SeasonState, code: str) -> HttpResponse:
    if not (person := state.by_code.get(code)):
        raise Http404
    context = pages.history(state, person, pages.other_seasons(state, person.events))
    return render(request, "seasons/history.html", context)
