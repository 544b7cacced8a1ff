"""Adds scores up and orders the totals (Q3)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.text import Text
from scoring.scores import Score


@dataclass(slots=True)
class Record:
    """One player's totals."""

    lot: int
    points: int = 0
    net_worth: int = 0
    wins: int = 0
    games: int = 0

    @classmethod
    def of(cls, lot: int, scores: Sequence[Score], best_of: int | None) -> "Record":
        """Points, net worth and wins come from the games that count; `games` is all of them."""
        record = cls(lot, games=len(scores))
        if best_of:
            scores = sorted(scores, key=lambda s: (s.points, s.worth), reverse=True)[:best_of]
        for score in scores:
            record.points += score.points
            record.net_worth += score.worth
            record.wins += score.won
        return record


class Measure(NamedTuple):
    """One figure that orders players. Higher is better."""

    key: str
    label: Text
    measure: Callable[[Record], int]


POINTS = Measure("points", Text("points"), lambda record: record.points)
LOT = Measure("lot", Text("lot"), lambda record: record.lot)
TIE_BREAKS = {
    metric.key: metric
    for metric in (
        Measure("net_worth", Text("net worth"), lambda record: record.net_worth),
        Measure("wins", Text("wins"), lambda record: record.wins),
        Measure("fewer_games", Text("fewer games"), lambda r: -r.games),
    )
}


def metrics(tie_breaks: Iterable[str], worth: Text) -> list[Measure]:
    """Points always come first, and the lot, which no two players share, last.

    `worth` is the game's own word for net worth.
    """
    named = TIE_BREAKS["net_worth"]._replace(label=Text(worth.en.lower(), worth.fr.lower()))
    return [POINTS, *((TIE_BREAKS | {named.key: named})[key] for key in tie_breaks), LOT]


def sort_key(record: Record, order: Sequence[Measure]) -> tuple[int, ...]:
    return tuple([-metric.measure(record) for metric in order])


def settled_by(one: Record, other: Record, order: Sequence[Measure]) -> Measure | None:
    """The figure that separates two records on equal points; None if the points differ."""
    first = next(metric for metric in order if metric.measure(one) != metric.measure(other))
    return None if first is POINTS else first
