"""What one player's games in one stage add up to (Q3, F4, F5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from scoring.exact import Exact, mean, simplest
from scoring.scores import Score


class ByeScore(StrEnum):
    WIN = "win"
    NOTHING = "nothing"
    # Their own mean of their other games.
    MEAN = "mean"
    # The format's number of points, and no win.
    POINTS = "points"


class Counting(NamedTuple):
    """How a stage adds games up."""

    # Only a player's best so many games count; None for all.
    best_of: int | None = None
    bye: ByeScore = ByeScore.NOTHING
    bye_points: Exact = 0


class Extras(NamedTuple):
    """What a player has besides their games."""

    byes: int = 0
    penalty: Exact = 0
    # From the stage before.
    carried: Exact = 0


NO_EXTRAS = Extras()


@dataclass
class Record:
    lot: int
    # The scores that count: all of them, or the best.
    counted: Sequence[Score]
    # After penalties, with byes and carried points.
    points: Exact
    net_worth: Exact
    wins: Exact
    # Every game played, whether or not it counts, and every bye that scores.
    games: int
    extras: Extras = NO_EXTRAS
    # The points of each bye that counts.
    bye_points: Sequence[Exact] = ()

    @classmethod
    def of(
        cls, lot: int, scores: Sequence[Score], counting: Counting, extras: Extras = NO_EXTRAS
    ) -> "Record":
        counted = scores
        byes: Sequence[Exact] = ()
        if extras.byes and counting.bye is not ByeScore.NOTHING:
            own = mean([score.points for score in scores])
            byes = [own if counting.bye is ByeScore.MEAN else counting.bye_points] * extras.byes
        games = len(scores) + len(byes)
        if most := counting.best_of:
            counted = sorted(scores, key=lambda s: (s.points, s.worth), reverse=True)[:most]
            better = sum(score.points >= byes[0] for score in counted) if byes else 0
            byes = byes[: most - better]
            counted = counted[: most - len(byes)]
        points = sum(byes) + extras.carried - extras.penalty
        net_worth: Exact = 0
        wins: Exact = len(byes) if counting.bye is ByeScore.WIN else 0
        for score in counted:
            points += score.points
            net_worth += score.counted
            wins += score.win
        return cls(
            lot, counted, simplest(points), simplest(net_worth), simplest(wins), games, extras, byes
        )

    @cached_property
    def remembered(self) -> dict[str, Exact]:
        """By key, the measures that depend on this record alone and are slow to work out."""
        return {}
