"""The operations that read. Each reply is made once for each state of its event."""

from collections.abc import Callable, Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation
from pydantic_core import to_json

from fourtop.api import schemas
from fourtop.api.base import api, find_event
from games.text import Refusal
from scoring.exact import for_json
from tournament.models import Event, Season
from tournament.seasons.listings import public_name
from tournament.seasons.state import season_state
from tournament.state import EventState, GameState, PlayerState, listings, published
from tournament.web.live import shared
from tournament.words import name_of


def _of_event(path: str, shape: Any) -> Callable[[Any], Any]:
    return api.get(f"/events/{{slug}}{path}", response={200: shape, 404: schemas.Error})


def _json(data: object) -> HttpResponse:
    """Not through the schemas, which take seconds for 50,000 seats. A test checks the shapes."""
    return HttpResponse(to_json(data), "application/json")


def _reply(
    request: HttpRequest, slug: str, read: Callable[[Event, EventState], object]
) -> HttpResponseBase:
    event = find_event(slug)

    def make() -> HttpResponse:
        with translation.override("en"):
            return _json(read(event, published(event)))

    return shared(request, event, request.path, make)


def _event_fields(event: Event) -> schemas.Event:
    return {
        "slug": event.slug,
        "name": event.name,
        "game": event.game,
        "venue": event.venue,
        "starts_on": event.starts_on,
        "ends_on": event.ends_on,
        "time_zone": event.time_zone,
        "made_up": event.made_up,
    }


def _with_names(
    state: EventState, keys: Iterable[str], rows: Iterable[Iterable[object]]
) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = [dict(zip(keys, row, strict=True)) for row in rows]
    return [entry | _player(state.by_number[entry["number"]]) for entry in entries]


def _player(player: PlayerState) -> schemas.Player:
    return {"number": player.number, "name": name_of(player)}


def _result(table: GameState, round_: str | None) -> schemas.Result:
    seats: list[schemas.Seat] = [
        {
            "number": seat.player.number,
            "status": score.result.status,
            "place": score.place,
            "points": 0 if seat.stand_in else for_json(score.points),
            "net_worth": for_json(score.worth),
            "figures": {key: for_json(value) for key, value in score.result.figures.items()},
            "penalty": for_json(score.result.penalty),
            "stand_in": seat.stand_in,
            "advances": score.advances,
        }
        for seat in table.seats
        if (score := seat.score)
    ]
    return {
        "sheet": table.sheet_number,
        "round": round_,
        "table": table.table_number,
        "seats": seats,
    }


@api.get("/events", response=list[schemas.Event])
def events(request: HttpRequest) -> HttpResponseBase:
    """Every event of the site, by slug."""
    return _json([_event_fields(event) for event in Event.objects.order_by("slug")])


@_of_event("", schemas.EventDetail)
def event(request: HttpRequest, slug: str) -> HttpResponseBase:
    """One event, with its players by number."""

    def read(event: Event, state: EventState) -> schemas.EventDetail:
        players = [_player(player) for player in state.players.values()]
        return {**_event_fields(event), "finished": state.finished, "players": players}

    return _reply(request, slug, read)


@_of_event("/standings", list[schemas.Standing])
def standings(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The ranked players of qualifying, best first. Empty before any game."""

    def read(event: Event, state: EventState) -> object:
        return _with_names(state, listings.STANDINGS_KEYS, listings.standings_rows(state.standings))

    return _reply(request, slug, read)


@_of_event("/teams", list[schemas.Team])
def teams(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The ranked teams, best first. Empty for an event with none."""

    def read(event: Event, state: EventState) -> object:
        return [
            dict(zip(listings.TEAM_KEYS, row, strict=True)) for row in listings.team_rows(state)
        ]

    return _reply(request, slug, read)


@_of_event("/categories", list[schemas.Category])
def categories(request: HttpRequest, slug: str) -> HttpResponseBase:
    """Each category by name, with its own standings. Empty for an event with none."""

    def read(event: Event, state: EventState) -> object:
        return [
            {"name": category.name, "standings": _with_names(state, listings.STANDINGS_KEYS, rows)}
            for category in state.categories
            for rows in [listings.standings_rows(category.standings(state.standings))]
        ]

    return _reply(request, slug, read)


@_of_event("/draws", list[schemas.Draw])
def draws(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The published rounds in order of play, with their tables as they now stand."""

    def read(event: Event, state: EventState) -> object:
        return [listings.drawn_round(round_) for round_ in state.rounds if round_.tables]

    return _reply(request, slug, read)


@_of_event("/results", list[schemas.Result])
def results(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The games whose result is confirmed and published, by sheet number."""

    def read(event: Event, state: EventState) -> object:
        names = {round_.id: round_.plan.name for round_ in state.rounds}
        # One at a time, since all together would take 25 MB.
        return (_result(t, names.get(t.round_id or 0)) for t in state.tables if t.scored)

    return _reply(request, slug, read)


@_of_event("/ranking", list[schemas.Rank])
def ranking(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The final ranking. Empty until it is published."""

    def read(event: Event, state: EventState) -> object:
        rows = listings.ranking_rows(state) if state.finished else []
        return _with_names(state, listings.RANKING_KEYS, rows)

    return _reply(request, slug, read)


@api.get("/seasons", response=list[schemas.Season])
def seasons(request: HttpRequest) -> HttpResponseBase:
    """Every season of the site, by slug."""
    return _json(
        [
            {
                "slug": season.slug,
                "name": season.name,
                "events": [e.event.slug for e in season.entries.all()],
            }
            for season in Season.objects.order_by("slug").prefetch_related("entries__event")
        ]
    )


@api.get(
    "/seasons/{slug}/standings", response={200: list[schemas.SeasonStanding], 404: schemas.Error}
)
def season_standings(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The ranked people of a season, best first, from its finished events."""
    if not (slug.isprintable() and (season := Season.objects.filter(slug=slug).first())):
        raise Refusal(f"There is no season “{slug}”.", "not_found")
    with translation.override("en"):
        return _json(
            [
                {
                    "rank": s.rank,
                    "name": public_name(s.who),
                    "points": for_json(s.points),
                    "events": len(s.scored),
                }
                for s in season_state(season).standings
            ]
        )
