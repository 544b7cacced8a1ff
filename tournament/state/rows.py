"""Reads an event's stored facts, in a number of queries that does not grow with it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.models import Bye, Draw, Event, Game, Notice, Player, Round, Sanction, Seat, Stage
from tournament.rules.clocks import Clock
from tournament.state.touched import Touched

PLAYER_FIELDS = (
    *("id", "number", "lot", "withdrawn_at", "checked_in", "queued_at", "ineligible"),
    *("name", "first_name", "alias", "minor", "unnamed", "anonymised"),
    *("team", "is_reserve", "categories", "pair_names", "waiting_order", "seed"),
)
GAME_FIELDS = (
    *("id", "sheet_number", "table_number", "round_id", "sheet", "on_floor", "banker", "seated_at"),
    *("minutes", "started_at", "ends_at", "paused_at"),
)
SEAT_FIELDS = ("player_id", "position", "stand_in", "absent", "out_order", "drawn_as")


class GameRow(NamedTuple):
    """Tuples, because models cost too much at 50,000 seats."""

    id: int
    sheet_number: int
    table_number: int | None
    round_id: int | None
    on_floor: bool
    banker: int | None
    seated_at: datetime
    clock: Clock
    seats: list[tuple[int, int, bool, bool, int | None, int | None]]
    state: SheetState
    # The counting version's state, and its seats as JSON text, which is parsed only when new.
    decision: SheetState
    results: str


class Rows(NamedTuple):
    event: Event
    stages: list[Stage]
    # Player id, and the round of the sheet that it came from.
    exclusions: list[tuple[int, int | None]]
    # Player id, stage key and the points taken.
    penalties: list[tuple[int, str, str]]
    rounds: list[Round]
    notices: list[Notice]
    byes: list[Bye]
    draws: list[Draw]
    # By id, in order of number.
    players: dict[int, Any]
    # By sheet number, in that order.
    games: dict[int, GameRow]


@contextmanager
def snapshot() -> Iterator[None]:
    """Several queries see one moment, without holding up a writer as `atomic` would on SQLite."""
    if connection.in_atomic_block:
        yield
        return
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def read_rows(event: Event) -> Rows:
    draws = list(Draw.objects.filter(round__event=event))
    return _rows(event, draws, _players(event.players.listed()), _games(event.games.live()))


def reread(former: Rows, event: Event, touched: Touched) -> Rows:
    """Gives the same as `read_rows`, but reads only the players and games that were touched."""
    sitting = Seat.objects.filter(player__in=touched.player_ids, game__on_floor=True)
    sheets = touched.sheet_numbers.union(sitting.values_list("game__sheet_number", flat=True))
    read = _games(event.games.live().filter(sheet_number__in=sheets))
    games = former.games | read
    for cancelled in sheets - read.keys():
        games.pop(cancelled, None)
    if read.keys() - former.games.keys():
        games = dict(sorted(games.items()))

    before = [former.games[sheet] for sheet in sheets if sheet in former.games]
    seated = {seat[0] for game in (*before, *read.values()) for seat in game.seats}
    named = _players(event.players.listed().filter(pk__in=touched.player_ids | seated))
    # An unchanged player keeps their old row, so that their other games are not built again.
    players = former.players | {pk: r for pk, r in named.items() if r != former.players.get(pk)}
    if len(players) > len(former.players):
        players = dict(sorted(players.items(), key=lambda item: item[1].number))
    return _rows(event, former.draws, players, games)


def _rows(
    event: Event, draws: list[Draw], players: dict[int, Any], games: dict[int, GameRow]
) -> Rows:
    standing = Sanction.objects.filter(player__event=event, lifted_at=None)
    sanctions = list(
        standing.values_list("kind", "player_id", "game__round_id", "stage_key", "points")
    )
    return Rows(
        event,
        list(event.stage_by_key.values()),
        [(pk, round_) for kind, pk, round_, *_ in sanctions if kind == Sanction.Kind.EXCLUSION],
        [
            (pk, key, taken)
            for kind, pk, _, key, taken in sanctions
            if kind == Sanction.Kind.PENALTY
        ],
        list(event.rounds.all()),
        list(Notice.objects.filter(round__event=event).order_by("id")),
        list(Bye.objects.filter(round__event=event)),
        draws,
        players,
        games,
    )


def _players(players: QuerySet[Player]) -> dict[int, Any]:
    return {row.id: row for row in players.values_list(*PLAYER_FIELDS, named=True)}


def _games(games: QuerySet[Game]) -> dict[int, GameRow]:
    seats = defaultdict(list)
    for row in Seat.objects.filter(game__in=games).values_list("game_id", *SEAT_FIELDS):
        seats[row[0]].append(row[1:])
    versions = SheetVersion.objects.filter(sheet__in=games.values("sheet")).order_by("number")
    states, standing = {}, {}
    for sheet, stored, results in versions.values_list(
        "sheet", "state", Cast("seats", TextField())
    ):
        states[sheet] = state = SheetState(stored)
        if state.decided:
            standing[sheet] = state, results
    rows = {}
    for game in games.values_list(*GAME_FIELDS, named=True):
        decision, results = standing.get(game.sheet, (SheetState.BLANK, ""))
        rows[game.sheet_number] = GameRow(
            id=game.id,
            sheet_number=game.sheet_number,
            table_number=game.table_number,
            round_id=game.round_id,
            on_floor=game.on_floor,
            banker=game.banker,
            seated_at=game.seated_at,
            clock=Clock(game.minutes, game.started_at, game.ends_at, game.paused_at),
            seats=seats[game.id],
            state=states.get(game.sheet, SheetState.BLANK),
            decision=decision,
            results=results,
        )
    return rows
