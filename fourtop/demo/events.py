"""Made-up events, played through the same services as real ones."""

import csv
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from django.db import transaction
from django.utils.crypto import salted_hmac

from fourtop.models import User
from fourtop.runtime import resources
from games.catalogue import TITLES
from games.console.models import StoredMatch
from games.match import Match, bot_match
from games.match.boxes import Provenance
from scoring.results import SeatResult, Status
from tournament import state
from tournament.changes import TERMINAL, Change, changing
from tournament.draws.services import advance
from tournament.events.services import create_event, update_event
from tournament.floor import clocks, seating
from tournament.matches.services import open_match
from tournament.models import Event, Game, Player, Role, Staff
from tournament.presets import presets
from tournament.registration.services import register
from tournament.rules.lots import SeededRandom
from tournament.rules.seasons import SeasonRules
from tournament.seasons.finals import create_final
from tournament.seasons.services import create_season, put_event
from tournament.seasons.state import season_state
from tournament.sheets.services import SheetEntry, enter, record_game
from tournament.timetable.services import adopt_offered

LOGINS = {"organiser": Role.ORGANISER, "referee": Role.REFEREE}
DEFAULT_PRESET = "france-2016"


class DemoEvent(NamedTuple):
    slug: str
    name: str
    play: Callable[[Change], None]
    preset: str = DEFAULT_PRESET
    # By default the preset's game, and every player of the fixture.
    game: str = ""
    players: int | None = None


def prepare_demo() -> dict[str, str]:
    """Builds the demo on its first start. Returns each login's password."""
    # From this folder's secret key: the same at each start, and on no other machine.
    passwords = {name: salted_hmac("demo", name).hexdigest()[:10] for name in LOGINS}
    if not Event.objects.exists():
        with transaction.atomic():
            _build(passwords)
    return passwords


def _build(passwords: dict[str, str]) -> None:
    users = {}
    for username, role in LOGINS.items():
        user = User(username=username, name=f"Demo {username}", is_owner=role is Role.ORGANISER)
        user.set_password(passwords[username])
        user.save()
        users[user] = role
    for demo in _demo_events():
        event = create_event(
            TERMINAL,
            demo.slug,
            demo.preset,
            name=demo.name,
            game=demo.game,
            starts_on=date(2016, 12, 3),
            ends_on=date(2016, 12, 4),
            made_up=True,
        )
        _give_staff(event, users)
        with changing(event, TERMINAL) as change:
            for row in _rows("players.csv")[: demo.players]:
                register(change, _player(row))
            demo.play(change)
    _season(users)
    _other_game(users)


def _event(users: dict[User, Role], slug: str, preset: str, name: str, day: date) -> Event:
    event = create_event(TERMINAL, slug, preset, name=name, starts_on=day, made_up=True)
    _give_staff(event, users)
    return event


def _give_staff(event: Event, users: dict[User, Role]) -> None:
    Staff.objects.bulk_create(Staff(event=event, user=u, role=r) for u, r in users.items())


def _player(row: dict[str, str], member: str = "") -> Player:
    name, minor = f"{row['first_name']} {row['last_name']}", int(row["number"]) % 7 == 0
    return Player(name=name, first_name=row["first_name"], minor=minor, member=member)


def _season(users: dict[User, Role]) -> None:
    rules = SeasonRules(best=2, places=2)
    season = create_season(TERMINAL, "season", "Demo: a season", rules)
    for month, region in enumerate(("North", "West", "South"), 3):
        event = _event(users, region.lower(), "club-night", f"Demo: {region}", date(2016, month, 5))
        with changing(event, TERMINAL) as change:
            for row in SeededRandom(region).shuffled(_rows("players.csv")[:16])[:12]:
                # One has no licence, so that there is somebody to recognise.
                register(change, _player(row, f"DEMO-{row['number']}" * (row["number"] != "3")))
            while not state.fresh(change.event).finished:
                _play_round(change)
                advance(change, f"demo {region}")
        put_event(season, TERMINAL, event, 1, places=2)
    season.refresh_from_db()
    final = create_final(
        season_state(season),
        TERMINAL,
        "Demo: national final",
        date(2016, 6, 4),
        preset="club-night",
    )
    _give_staff(final, users)


def _other_game(users: dict[User, Role]) -> None:
    """Its sheet is described by its format, and has no engine."""
    event = _event(users, "riichi", "riichi", "Demo: riichi mahjong", date(2016, 2, 6))
    with changing(event, TERMINAL) as change:
        for row in _rows("players.csv")[:12]:
            register(change, _player(row))
        advance(change, "demo round 1")
        for game in change.event.games.due():
            swing = 1300 * game.sheet_number
            scores = 42_000 + swing, 33_400, 27_100, 17_500 - swing
            results = [SeatResult(Status.SURVIVOR, {"score": score}) for score in scores]
            enter(change, game, SheetEntry(results))
        _start_round_two(change)


def _demo_events() -> Iterator[DemoEvent]:
    """In the order of the home page."""
    yield DemoEvent("saturday", "Demo: mid-Saturday", _mid_saturday)
    yield DemoEvent("semi-finals", "Demo: semi-finals drawn", _to_semi_finals)
    yield DemoEvent("finished", "Demo: finished", _to_the_end)
    yield DemoEvent("rounds", "Demo: scheduled rounds", _mid_round_two, "world", players=24)
    for title in TITLES.values():
        if title.engine_module and title.key != presets()[DEFAULT_PRESET]["game"]:
            ranked = Provenance.of(Match(title.key).setup["box"]).ranked
            name = f"Demo: {title.name.en}" + ("" if ranked else " (practice box)")
            yield DemoEvent(title.key, name, _club_night, "club-night", title.key, players=12)


def _rows(name: str) -> list[dict[str, str]]:
    with (resources.ROOT / "fixtures" / "demo" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _qualifying(change: Change, games: int | None = None) -> None:
    players = {player.number: player for player in change.event.players.all()}
    played = [list(rows) for _, rows in groupby(_rows("saturday.csv"), itemgetter("sheet"))]
    for rows in played[:games]:
        game = record_game(change, [players[int(row["player"])] for row in rows])
        results = [
            SeatResult(Status.BANKRUPT, out_order=int(row["out_order"]))
            if row["out_order"]
            else SeatResult(Status.SURVIVOR, {"net_worth": int(row["net_worth"])})
            for row in rows
        ]
        enter(change, game, SheetEntry(results))


def _mid_saturday(change: Change) -> None:
    _qualifying(change, games=16)
    update_event(change, {"sign_up_open": True})
    adopt_offered(change)
    seating.enqueue(change, SeededRandom("demo").shuffled(change.event.players.all())[:30])
    now = change.now
    for table, minutes_played in enumerate((61, 44, 27, 12, 3), 1):
        change.now = now - timedelta(minutes=minutes_played)
        clocks.start(change, [seating.seat_next(change, table)])
    change.now = now
    seating.seat_next(change, 6)


def _play_round(change: Change, tables: int | None = None) -> None:
    for table in state.fresh(change.event).due[:tables]:
        random = SeededRandom(f"demo {table.sheet_number}")
        worths = random.shuffled(range(600, 4600, 35))
        results = [SeatResult(Status.SURVIVOR, {"net_worth": worths.pop()}) for _ in table.seats]
        for order, seat in enumerate(random.shuffled(range(len(results)))[: random.below(3)], 1):
            results[seat] = SeatResult(Status.BANKRUPT, out_order=order)
        enter(change, change.event.games.get(pk=table.id), SheetEntry(results))


def _let_bots_play(change: Change, game: Game) -> None:
    match = bot_match(change.event.game, "demo final", seats=game.seats.count())
    open_match(change, game, match, origin=StoredMatch.Origin.BOTS)
    draft = game.sheet.versions.get()
    enter(change, game, SheetEntry(draft.results, based_on=draft.number))


def _to_semi_finals(change: Change) -> None:
    _qualifying(change)
    advance(change, "demo quarter-finals")
    _play_round(change)
    advance(change, "demo semi-finals")


def _to_the_end(change: Change) -> None:
    _to_semi_finals(change)
    _play_round(change)
    advance(change, "demo final")
    _let_bots_play(change, change.event.games.due().get())
    advance(change)


def _start_round_two(change: Change) -> list[Game]:
    advance(change, "demo round 2")
    games, now = list(change.event.games.due().order_by("table_number")), change.now
    change.now = now - timedelta(minutes=35)
    clocks.start(change, games)
    change.now = now
    return games


def _mid_round_two(change: Change) -> None:
    advance(change, "demo round 1")
    _play_round(change)
    _start_round_two(change)
    _play_round(change, tables=2)


def _club_night(change: Change) -> None:
    """Bots give every figure, so that the sheets are possible ones in any game."""
    advance(change, "demo round 1")
    for game in change.event.games.due():
        _enter_outcome(change, game, _bot_match(change, game))
    first = _start_round_two(change)[0]
    match = _bot_match(change, first)
    open_match(change, first, match, origin=StoredMatch.Origin.BOTS)
    # A match on a practice box fills in no sheet, so it is entered as a referee would.
    _enter_outcome(change, first, match)


def _bot_match(change: Change, game: Game) -> Match:
    return bot_match(change.event.game, f"demo {game.sheet_number}", seats=game.seats.count())


def _enter_outcome(change: Change, game: Game, match: Match) -> None:
    outcome = match.outcome()
    assert outcome
    rolls = {seat: 6 - order for order, seat in enumerate(outcome.tied)}
    results = [
        SeatResult(Status(result.status), result.figures, result.out_order, rolls.get(result.seat))
        for result in sorted(outcome.results, key=attrgetter("seat"))
    ]
    enter(change, game, SheetEntry(results))
