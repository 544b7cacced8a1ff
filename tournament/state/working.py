"""How each of a player's measures was worked out, game by game or opponent by opponent."""

from collections.abc import Iterator
from typing import NamedTuple

from games.text import Text
from scoring.exact import Exact
from scoring.measures import NET_WORTH, POINTS, WINS, Measure
from tournament.rules.values import GameState, PlayerState, SeatState, Standing
from tournament.state.event import EventState
from tournament.state.standings import counting_games

BYE = Text("Bye")


class Step(NamedTuple):
    what: Text
    value: Exact
    opponent: PlayerState | None = None


class Working(NamedTuple):
    measure: Measure
    steps: list[Step]


def workings(state: EventState, standing: Standing) -> list[Working]:
    """Points, totals and wins are left out where the list of games already shows them."""
    stage = next(s for s in state.stages if s.order is standing.order)
    record, field = standing.record, standing.field
    games = list(counting_games(state.games_of[standing.player], stage.rules.key))
    counted = {id(score) for score in record.counted}
    counting = [
        (table, seat.score) for table, seat in games if seat.score and id(seat.score) in counted
    ]
    is_plain = not any(record.extras) and len(counting) == len(games)

    def steps(measure: Measure) -> Iterator[Step]:
        if measure.of_opponent:
            for table, other in _opponents(games):
                value = measure.of_opponent(stage.records[other.player], field)
                yield Step(_name(table), value, other.player)
            yield from [Step(BYE, measure.of_opponent(None, field))] * (
                record.extras.byes * field.bye_opponents
            )
        elif measure.of_game:
            yield from (Step(_name(table), measure.of_game(score)) for table, score in counting)
        elif measure.column == POINTS.column and not is_plain:
            yield from (Step(_name(table), score.points) for table, score in counting)
            yield from (Step(BYE, points) for points in record.bye_points)
            extras = (
                (Text("Carried over"), record.extras.carried),
                (Text("Penalties"), -record.extras.penalty),
            )
            yield from (Step(*extra) for extra in extras if extra[1])
        elif measure.column == NET_WORTH.column and any(s.counted != s.worth for _, s in counting):
            yield from (Step(_name(table), score.counted) for table, score in counting)
        elif measure.column == WINS.column and not is_plain:
            yield from (Step(_name(table), score.win) for table, score in counting)
            if byes := record.wins - sum(score.win for _, score in counting):
                yield Step(BYE, byes)

    return [Working(m, found) for m in standing.order if (found := list(steps(m)))]


def _name(table: GameState) -> Text:
    return table.label if table.round_id else Text("Sheet {sheet}").fill(sheet=table.sheet_number)


def _opponents(games: list[tuple[GameState, SeatState]]) -> Iterator[tuple[GameState, SeatState]]:
    for table, seat in games:
        yield from ((table, s) for s in table.present if s is not seat and not s.stand_in)
