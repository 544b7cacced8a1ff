"""What a table pays (T7, T8, F4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scoring.exact import Exact, exact, optional_exact
from scoring.results import SeatResult, Status

Line = tuple[Exact, ...]


@dataclass(frozen=True)
class PointsGrid:
    # Points by place, one row for each number of survivors. Empty where places pay nothing.
    rows: tuple[Line, ...]
    # T8: an empty seat counts as a survivor placed last, so that a short table pays no more.
    empty_seats_survive: bool = True
    # What the first gets instead, for a win that the game calls outright.
    outright: Exact | None = None
    # For other table sizes: each line has as many places as its table has players.
    other_lines: tuple[Line, ...] = ()
    # These two are added: so many for each point of the game score, and for a win.
    score_coefficient: Exact = 0
    win: Exact = 0
    # What each player gets instead, if all are level.
    drawn: Exact | None = None

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "PointsGrid":
        def lines(key: str) -> tuple[Line, ...]:
            return tuple(tuple(map(exact, row)) for row in stored.get(key, ()))

        return cls(
            lines("points"),
            stored["empty_seats_survive"],
            optional_exact(stored.get("outright")),
            lines("other_points"),
            exact(stored.get("score_coefficient") or 0),
            exact(stored.get("win_points") or 0),
            optional_exact(stored.get("drawn_points")),
        )

    @classmethod
    def by_place(cls, points: Sequence[Any], outright: int | None = None) -> "PointsGrid":
        """The same points however many survive."""
        return cls(tuple(tuple(points[:n]) for n in range(1, len(points) + 1)), True, outright)

    @cached_property
    def is_by_place(self) -> bool:
        return all(row == self.rows[-1][: len(row)] for row in self.rows)

    @property
    def lines(self) -> list[Line]:
        """By place: the full table's, then the other sizes'."""
        return [*self.rows[-1:], *self.other_lines]

    @property
    def for_a_win(self) -> Exact:
        """At a full table, before anything that the game score adds."""
        return (self.rows[-1][0] if self.rows else 0) + self.win

    def survivors(self, results: Sequence[SeatResult]) -> int:
        """The number of survivors that chooses the row."""
        real = sum(result.status is Status.SURVIVOR for result in results)
        if not real or not self.empty_seats_survive:
            return real
        return real + len(self.rows) - _played(results)

    def row(self, results: Sequence[SeatResult]) -> Line:
        """A table with no line of its own takes the first places of the next size up."""
        if self.other_lines:
            fitting = (line for line in self.lines if len(line) >= _played(results))
            if (line := min(fitting, key=len, default=())) in self.other_lines:
                return line
        survivors = self.survivors(results) if self.rows else 0
        return self.rows[survivors - 1] if survivors > 0 else ()


def _played(results: Sequence[SeatResult]) -> int:
    return sum(result.status is not Status.ABSENT for result in results)
