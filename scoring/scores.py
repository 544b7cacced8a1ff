"""What a sheet is worth. Screens, PDFs, exports and standings all read `Scoring.score`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.sheets import Level, SharedFirst, SheetRules
from games.text import Text
from scoring import checks
from scoring.exact import Exact, mean, ratio, simplest
from scoring.places import LEVEL, Place, places
from scoring.points import Line, PointsGrid
from scoring.results import BadSheet, SeatResult, Status

DRAWN = Text("The game is drawn")
BY_SEED = Text("Level, so the better qualifier is placed higher")


class Score(NamedTuple):
    result: SeatResult
    place: int | None
    reason: Text
    # Before any penalty.
    points: Exact
    # The game score, and as much of it as counts towards a total.
    worth: Exact
    counted: Exact
    advances: bool
    # 1 for a win, or its share of one.
    win: Exact
    # What counts of each survivor's game score, this one's included.
    table: tuple[Exact, ...]

    @property
    def won(self) -> bool:
        return self.win > 0


@dataclass(frozen=True)
class Scoring:
    """How one table is scored: the points that it pays, and how many go on from it."""

    rules: SheetRules
    grid: PointsGrid | None = None
    # 0 where nobody is knocked out.
    advance: int = 0
    game_settings: Mapping[str, Any] = field(default_factory=dict)
    # A tie for going on is left to `settle_by_seed`, rather than to the dice.
    goes_by_seed: bool = False
    # Its sheet offers a box for a penalty.
    has_penalties: bool = False

    @property
    def eliminates(self) -> bool:
        return self.advance > 0

    @property
    def may_roll(self) -> bool:
        level = self.rules.level
        return not self.goes_by_seed and (
            level is Level.ROLL or (level is Level.SHARE and self.eliminates)
        )

    def check(self, results: Sequence[SeatResult]) -> list[Score]:
        """Scores a sheet that is not yet trusted. Raises BadSheet with all that is wrong."""
        faults = list(
            checks.faults(results, self.rules, self.game_settings, eliminates=self.eliminates)
        )
        if faults:
            raise BadSheet(faults)
        return self.score(results)

    def row(self, results: Sequence[SeatResult]) -> Line:
        """The points that this table pays, by place."""
        if not self.grid:
            return ()
        row, outright = self.grid.row(results), self.rules.outright
        won = outright and any(result.figures.get(outright.key) for result in results)
        return (self.grid.outright, *row[1:]) if won and self.grid.outright is not None else row

    def score(self, results: Sequence[SeatResult]) -> list[Score]:
        rules, row, completed = self.rules, self.row(results), self._completed(results)
        if self.goes_by_seed:
            placed = places(completed, rules, Level.SHARE)
        else:
            placed = places(completed, rules, line=self.advance)
        worths = {
            seat: rules.worth(result.figures)
            for seat, result in enumerate(completed)
            if result.status is Status.SURVIVOR
        }
        counted = worths if rules.cap is None else {s: min(w, rules.cap) for s, w in worths.items()}
        table, scores = tuple(counted.values()), []
        for seat, (result, place) in enumerate(zip(results, placed, strict=True)):
            reason, worth, own = place.reason, worths.get(seat, 0), counted.get(seat, 0)
            points: Exact = 0
            win: Exact = 0
            if seat in worths:
                win = 0 if place.filled.start else self._win(place, worth)
                if (
                    self.grid
                    and self.grid.drawn is not None
                    and len(place.filled) == len(table) > 1
                ):
                    points, win, reason = self.grid.drawn, 0, DRAWN
                elif self.grid:
                    points = _points(self.grid, row, place.filled, own, win)
            # K4: the bankrupt can advance; those who left or were excluded never do.
            may_advance = seat in worths or result.status is Status.BANKRUPT
            advances = may_advance and place.filled.stop <= self.advance
            scores.append(
                Score(result, place.number, reason, points, worth, own, advances, win, table)
            )
        return scores

    def _completed(self, results: Sequence[SeatResult]) -> Sequence[SeatResult]:
        if not self.rules.with_table:
            return results
        played = sum(result.status is not Status.ABSENT for result in results)
        survivors = [result.figures for result in results if result.status is Status.SURVIVOR]
        figures = iter(self.rules.with_table(survivors, played))
        return [
            r._replace(figures=next(figures)) if r.status is Status.SURVIVOR else r for r in results
        ]

    def _win(self, first: Place, worth: Exact) -> Exact:
        rules, sharing = self.rules, len(first.filled)
        if rules.win_needs is not None and worth < rules.win_needs:
            return 0
        if sharing == 1 or rules.shared_first is SharedFirst.WIN:
            return 1
        return ratio(1, sharing) if rules.shared_first is SharedFirst.PART else 0

    def settle_by_seed(self, scores: Sequence[Score], seeds: Sequence[int]) -> list[Score]:
        """Parts those who are level across the line. `seeds` are by seat, lowest best."""
        settled = list(scores)
        free = self.advance - sum(score.advances for score in scores)
        level = [
            seat
            for seat, score in enumerate(scores)
            if score.reason is LEVEL and not score.advances
        ]
        best = min((scores[seat].place or 0 for seat in level), default=0)
        tied = sorted((seat for seat in level if scores[seat].place == best), key=seeds.__getitem__)
        for index, seat in enumerate(tied if self.goes_by_seed and free > 0 else ()):
            place = best + index
            settled[seat] = scores[seat]._replace(
                place=place, reason=BY_SEED, advances=index < free, win=int(place == 1)
            )
        return settled


def _points(grid: PointsGrid, row: Line, filled: range, score: Exact, win: Exact) -> Exact:
    """Level players get the mean of the places that they fill (F3)."""
    paid = row[filled.start : filled.stop]
    points = paid[0] if len(paid) == 1 else mean(paid)
    if grid.score_coefficient or grid.win:
        return simplest(points + grid.score_coefficient * score + grid.win * win)
    return points
