"""The pages for players and the hall. They read the published state and nothing else."""

from collections.abc import Sequence
from typing import TypeVar

import segno
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tournament.address import site_address
from tournament.models import Role
from tournament.public import records
from tournament.public.tables import standings_context, teams_context
from tournament.state import current, published
from tournament.web.access import EventRequest, event_page
from tournament.web.live import live, public_page
from tournament.web.lookups import page_of

T = TypeVar("T")

TABLES_A_SCREEN = 8
# With more, a player would wait minutes for their table. The QR code leads to it sooner.
SCREENS_OF_TABLES = 16
RANKS_A_SCREEN = 16
SCREENS_OF_RANKS = 16
CALLS_A_SCREEN = 3
PRIZES_A_SCREEN = 6


@public_page
def home(request: EventRequest) -> HttpResponse:
    state = published(request.event)
    playing = [table for table in state.floor.values() if table]
    return render(request, "public/home.html", {"state": state, "playing": playing})


@public_page
def standings(request: EventRequest) -> HttpResponse:
    context = standings_context(request, published(request.event))
    return render(request, "public/standings.html", context | {"frame": "public.html"})


@public_page
def category_standings(request: EventRequest, code: str) -> HttpResponse:
    state = published(request.event)
    if not (category := next((c for c in state.categories if c.code == code), None)):
        raise Http404
    context = standings_context(request, state, category)
    return render(request, "public/standings.html", context | {"frame": "public.html"})


@public_page
def team_standings(request: EventRequest) -> HttpResponse:
    state = published(request.event)
    context = teams_context(state) | {"page": page_of(request, state.teams)}
    return render(request, "public/teams.html", context)


@event_page(Role.REFEREE)
@live
def staff_standings(request: EventRequest) -> HttpResponse:
    context = standings_context(request, current(request.event))
    return render(request, "public/standings.html", context | {"frame": "staff.html"})


@public_page
def ranking(request: EventRequest) -> HttpResponse:
    state = published(request.event)
    return render(
        request, "public/ranking.html", {"state": state, "page": page_of(request, state.ranking)}
    )


@public_page
def bracket(request: EventRequest) -> HttpResponse:
    return render(request, "public/bracket.html", {"state": published(request.event)})


@public_page
def draws(request: EventRequest) -> HttpResponse:
    return render(request, "public/draws.html", {"state": published(request.event)})


@public_page
def draw_record(request: EventRequest, number: int) -> HttpResponse:
    round_ = next((r for r in published(request.event).rounds if r.number == number), None)
    if not round_:
        raise Http404
    return _download(records.of_round(request.event, round_), f"{request.event.slug}-draw-{number}")


@event_page(Role.ORGANISER)
def staff_draw_record(request: EventRequest, number: int) -> HttpResponse:
    round_ = next((r for r in current(request.event).rounds if r.number == number), None)
    if not round_:
        raise Http404
    name = f"{request.event.slug}-draw-{number}-staff"
    return _download(records.of_round(request.event, round_), name)


@public_page
def lots_record(request: EventRequest) -> HttpResponse:
    # While players can register, the seed would tell them which number has the best lot.
    if published(request.event).takes_players:
        raise Http404
    return _download(records.of_lots(request.event), f"{request.event.slug}-lots")


def _download(record: bytes, name: str) -> HttpResponse:
    disposition = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return HttpResponse(record, "application/json", headers=disposition)


@public_page
def find(request: EventRequest) -> HttpResponse:
    state = published(request.event)
    query = request.GET.get("q", "").strip()
    found = state.search(query) if query else state.seated
    page = page_of(request, sorted(found, key=lambda player: player.alphabetical))
    return _unindexed(render(request, "public/find.html", {"state": state, "page": page}))


@public_page
def player(
    request: EventRequest, number: int, template: str = "public/player.html"
) -> HttpResponse:
    state = published(request.event)
    if number not in state.by_number:
        # The card of a registration that was merged still finds its player.
        merged = request.event.players.filter(number=number, merged_into__isnull=False)
        number = merged.values_list("merged_into__number", flat=True).first() or 0
    if number not in state.by_number:
        raise Http404
    context = {"state": state, "player": state.by_number[number]}
    return _unindexed(render(request, template, context))


def _unindexed(response: HttpResponse) -> HttpResponse:
    response["X-Robots-Tag"] = "noindex"
    return response


def _screens(items: Sequence[T], each: int) -> list[Sequence[T]]:
    return [items[start : start + each] for start in range(0, len(items), each)]


@public_page
def screen(request: EventRequest) -> HttpResponse:
    state = published(request.event)
    round_ = state.round
    tables = round_.tables if round_ else [table for table in state.floor.values() if table]
    shown = tables if len(tables) <= TABLES_A_SCREEN * SCREENS_OF_TABLES else []
    ranked = state.standings[: RANKS_A_SCREEN * SCREENS_OF_RANKS]
    calls = [] if round_ else [table for table in tables if not table.kicked_off]
    address = site_address(request) + reverse("public", args=[request.event.slug])
    context = {
        "state": state,
        "call_screens": _screens(calls[: TABLES_A_SCREEN * SCREENS_OF_TABLES], CALLS_A_SCREEN),
        "table_screens": _screens(shown, TABLES_A_SCREEN),
        "rank_screens": _screens(ranked, RANKS_A_SCREEN),
        "team_screens": _screens(state.teams[: RANKS_A_SCREEN * SCREENS_OF_RANKS], RANKS_A_SCREEN),
        "prize_screens": _screens(request.event.identity.get("prizes", []), PRIZES_A_SCREEN),
        "ranks_left": len(state.standings) - len(ranked),
        "last_qualifier": state.last_qualifier
        if len(state.qualified) < len(state.standings)
        else None,
        "paths": [r for r in state.bracket_rounds if 0 < len(r.tables) <= TABLES_A_SCREEN],
        "address": address,
        "qr": segno.make(address).svg_data_uri(border=2, light="#fff"),
    }
    return render(request, "public/screen.html", context)
