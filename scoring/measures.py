"""Adds a player's scores up, and orders players by a list of named measures (Q3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.sheets import NET_WORTH_PHRASE, SheetRules
from games.text import Text
from scoring.exact import Exact
from scoring.scores import Score


@dataclass(slots=True)
class Record:
    """What one player's own games in one stage add up to."""

    lot: int
    # The scores that count: all of them, or the best `best_of`.
    counted: Sequence[Score]
    points: Exact
    net_worth: Exact
    wins: int
    # Every game played, whether or not it counts.
    games: int

    @classmethod
    def of(cls, lot: int, scores: Sequence[Score], best_of: int | None) -> "Record":
        counted = scores
        if best_of:
            counted = sorted(scores, key=lambda s: (s.points, s.worth), reverse=True)[:best_of]
        record = cls(lot, counted, 0, 0, 0, len(scores))
        for score in counted:
            record.points += score.points
            record.net_worth += score.worth
            record.wins += score.won
        return record


# Gives the records of those whom a player met in the stage, once for each meeting.
Opponents = Callable[[Record], Sequence[Record]]
# Lowest first is best first.
SortKey = tuple[Exact, ...]


class Measure(NamedTuple):
    """One figure that orders players. Its label is worded for the middle of a sentence."""

    key: str
    label: Text
    value: Callable[[Record, Opponents], Exact]
    lower_wins: bool = False


POINTS = Measure("points", Text("points"), lambda record, _: record.points)
NET_WORTH = Measure("net_worth", NET_WORTH_PHRASE, lambda record, _: record.net_worth)
LOT = Measure("lot", Text("lot"), lambda record, _: record.lot)

# Stored formats hold these keys, so none may change.
MEASURES = {
    measure.key: measure
    for measure in (
        POINTS,
        NET_WORTH,
        Measure("wins", Text("wins"), lambda record, _: record.wins),
        Measure("fewer_games", Text("fewer games"), lambda r, _: r.games, lower_wins=True),
    )
}


def measures(keys: Iterable[str], sheet: SheetRules) -> list[Measure]:
    """The lot comes last, since no two players share one."""
    named = MEASURES | {NET_WORTH.key: NET_WORTH._replace(label=sheet.worth_phrase)}
    return [*(named[key] for key in keys), LOT]


def sort_keys(
    records: Sequence[Record], order: Sequence[Measure], opponents: Opponents
) -> list[SortKey]:
    columns = []
    for _key, _label, value, lower_wins in order:
        sign = 1 if lower_wins else -1
        columns.append([sign * value(record, opponents) for record in records])
    return list(zip(*columns, strict=True))


def settled_by(one: SortKey, other: SortKey, order: Sequence[Measure]) -> Measure | None:
    """The measure that parts two players who are level on the first; None if they are not."""
    index = next(i for i, (a, b) in enumerate(zip(one, other, strict=True)) if a != b)
    return order[index] if index else None
