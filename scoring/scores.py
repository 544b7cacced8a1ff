"""What a sheet is worth. Screens, PDFs, exports and standings all read `Scoring.score`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.sheets import SheetRules
from games.text import Text
from scoring import checks
from scoring.exact import Exact, exact
from scoring.places import places
from scoring.results import BadSheet, SeatResult, Status


class Score(NamedTuple):
    result: SeatResult
    place: int | None
    reason: Text
    points: Exact
    worth: Exact
    advances: bool

    @property
    def won(self) -> bool:
        return self.place == 1 and self.result.status is Status.SURVIVOR


@dataclass(frozen=True)
class PointsGrid:
    """Points by place, one row for each number of survivors (T7)."""

    rows: tuple[tuple[Exact, ...], ...]
    # T8: an empty seat counts as a survivor placed last, so that a short table pays no more.
    empty_seats_survive: bool = True
    # What the first gets instead, for a win that the game calls outright.
    outright: Exact | None = None

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "PointsGrid":
        rows = tuple(tuple(map(exact, row)) for row in stored["points"])
        outright = None if stored.get("outright") is None else exact(stored["outright"])
        return cls(rows, stored["empty_seats_survive"], outright)

    @classmethod
    def by_place(cls, points: Sequence[int], outright: int | None = None) -> "PointsGrid":
        """The same points however many survive."""
        return cls(tuple(tuple(points[:n]) for n in range(1, len(points) + 1)), True, outright)

    @property
    def is_by_place(self) -> bool:
        return all(row == self.rows[-1][: len(row)] for row in self.rows)

    def survivors(self, results: Sequence[SeatResult]) -> int:
        """The number of survivors that chooses the row."""
        real = sum(result.status is Status.SURVIVOR for result in results)
        if not real or not self.empty_seats_survive:
            return real
        return real + len(self.rows) - sum(result.status is not Status.ABSENT for result in results)

    def row(self, results: Sequence[SeatResult]) -> tuple[Exact, ...]:
        survivors = self.survivors(results)
        return self.rows[survivors - 1] if survivors else ()


@dataclass(frozen=True)
class Scoring:
    """How one table is scored: the points that it pays, and how many go on from it."""

    rules: SheetRules
    grid: PointsGrid | None = None
    # 0 where nobody is knocked out.
    advance: int = 0
    game_settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def eliminates(self) -> bool:
        return self.advance > 0

    def check(self, results: Sequence[SeatResult]) -> list[Score]:
        """Scores a sheet that is not yet trusted. Raises BadSheet with all that is wrong."""
        faults = list(
            checks.faults(results, self.rules, self.game_settings, eliminates=self.eliminates)
        )
        if faults:
            raise BadSheet(faults)
        return self.score(results)

    def row(self, results: Sequence[SeatResult]) -> tuple[Exact, ...]:
        """The points that this table pays, by place."""
        if not self.grid:
            return ()
        row, outright = self.grid.row(results), self.rules.outright
        won = outright and any(result.figures.get(outright.key) for result in results)
        return (self.grid.outright, *row[1:]) if won and self.grid.outright is not None else row

    def score(self, results: Sequence[SeatResult]) -> list[Score]:
        row = self.row(results)
        scores = []
        for result, (place, reason) in zip(results, places(results, self.rules), strict=True):
            survivor = result.status is Status.SURVIVOR
            # K4: the bankrupt can advance; those who left or were excluded never do.
            may_advance = survivor or result.status is Status.BANKRUPT
            points = row[place - 1] if row and survivor and place else 0
            worth = self.rules.worth(result.figures) if survivor else 0
            advances = may_advance and place is not None and place <= self.advance
            scores.append(Score(result, place, reason, points, worth, advances))
        return scores
