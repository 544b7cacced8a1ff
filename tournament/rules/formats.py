"""A format is data: stages with their settings. These are the typed readings of that data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import ceil
from typing import Any

from games.sheets import SheetRules
from games.text import Text
from scoring.scores import PointsGrid, Scoring
from tournament.rules.seating.terms import MAX_PLAYERS, table_sizes

QUALIFYING = Text("Qualifying")
ROUND_NAMES = {
    "quarter-finals": Text("Quarter-finals"),
    "semi-finals": Text("Semi-finals"),
    "final": Text("Final"),
    "unopposed": Text("No opponent left"),
    "standings": Text("Final ranking"),
}


def round_label(name: str) -> Text:
    kind, _, number = name.rpartition("-")
    if kind == "round":
        return Text("Round {number}").fill(number=number)
    if kind == "round-of":
        return Text("Round of {number}").fill(number=number)
    return ROUND_NAMES[name]


class Kind(StrEnum):
    """The stages that a format may have, at most one of each, in this order."""

    WALK_IN = "walk_in"
    ROUNDS = "rounds"
    KNOCKOUT = "knockout"

    @property
    def label(self) -> Text:
        return {
            Kind.WALK_IN: Text("Walk-in play"),
            Kind.ROUNDS: Text("Scheduled rounds"),
            Kind.KNOCKOUT: Text("Knock-out"),
        }[self]


def spread(players: int, tables: int) -> list[int]:
    """Table sizes within one of each other, the fuller first."""
    return [len(range(table, players, tables)) for table in range(tables)]


@dataclass(frozen=True)
class RoundPlan:
    """What one round is. In a knock-out, it is played when at least `from_players` are left."""

    name: str
    from_players: int
    advance: int
    minutes: int
    # None: as few as seat everybody.
    tables: int | None = None
    no_rematch: bool = False
    official_banker: bool = False
    # Played for points, with nobody knocked out.
    scheduled: bool = False

    @property
    def label(self) -> Text:
        return round_label(self.name)

    @property
    def is_last(self) -> bool:
        return self.tables is not None and self.tables * self.advance <= 1


# These two end an event with nothing to play: too few are left, or the standings decide.
UNOPPOSED = RoundPlan("unopposed", from_players=0, advance=1, minutes=0, tables=0)
BY_STANDINGS = RoundPlan("standings", from_players=0, advance=1, minutes=0, tables=0)


@dataclass(frozen=True)
class Qualifying:
    """A stage played for points: walk-in, or scheduled rounds."""

    kind: Kind
    table_size: int
    minutes: int
    grid: PointsGrid
    tie_breaks: tuple[str, ...]
    # How many go on; None when no stage follows.
    cut: int | None
    # Only a player's best so many games count; None for all.
    best_of: int | None = None
    rounds: int = 0
    by_standings: bool = False

    @classmethod
    def from_json(cls, kind: Kind, stored: Mapping[str, Any]) -> "Qualifying":
        rows = tuple(map(tuple, stored["points"]))
        return cls(
            kind,
            stored["table_size"],
            stored["minutes"],
            PointsGrid(rows, stored["empty_seats_survive"], stored.get("outright")),
            tuple(stored["tie_breaks"]),
            stored.get("cut"),
            stored.get("best_of"),
            stored.get("rounds", 0),
            stored.get("seating") == "standings",
        )

    def rung(self, number: int) -> RoundPlan:
        return RoundPlan(f"round-{number}", 2, advance=0, minutes=self.minutes, scheduled=True)

    def table_sizes(self, players: int) -> list[int]:
        return table_sizes(players, self.table_size)


@dataclass(frozen=True)
class Knockout:
    table_size: int
    minutes: int
    final_minutes: int
    # From each table before the semi-finals, and from each semi-final.
    advance: int
    semi_final_advance: int
    seeding: str
    no_rematch: bool
    official_banker: bool

    @cached_property
    def ladder(self) -> tuple[RoundPlan, ...]:
        """Built back from the final, each round as large as can feed the next (K5)."""
        size, minutes, apart = self.table_size, self.minutes, self.no_rematch
        rungs = [
            RoundPlan("final", 2, 1, self.final_minutes, 1, official_banker=self.official_banker)
        ]
        if self.semi_final_advance == 1:
            # Tables of two or more send a full final. With fewer players, two tables share it.
            rungs.append(RoundPlan("semi-finals", size + 1, size // 2, minutes, 2, apart))
            rungs.append(RoundPlan("semi-finals", 2 * size, 1, minutes, size, apart))
        else:
            rungs.append(
                RoundPlan("semi-finals", size + 1, self.semi_final_advance, minutes, None, apart)
            )
        name, seats = "quarter-finals", size // self.semi_final_advance * size
        while seats < MAX_PLAYERS and (larger := seats // self.advance * size) > seats:
            rungs.append(
                RoundPlan(
                    name or f"round-of-{larger}", seats + 1, self.advance, minutes, None, apart
                )
            )
            name, seats = "", larger
        return tuple(reversed(rungs))

    def rung(self, players: int) -> RoundPlan:
        return next((rung for rung in self.ladder if players >= rung.from_players), UNOPPOSED)

    def table_sizes(self, players: int) -> list[int]:
        tables = self.rung(players).tables
        sizes = spread(players, ceil(players / self.table_size) if tables is None else tables)
        # The best seeds sit at the first tables, and a short table is easier to come through.
        return sizes[::-1] if self.seeding == "snake" else sizes

    def rounds_ahead(self, players: int) -> list[tuple[RoundPlan, list[int]]]:
        """The rounds and their table sizes if nobody drops out."""
        rounds = []
        while sizes := self.table_sizes(players):
            rung = self.rung(players)
            rounds.append((rung, sizes))
            players = sum(min(size, rung.advance) for size in sizes)
        return rounds


@dataclass(frozen=True)
class Format:
    qualifying: tuple[Qualifying, ...]
    knockout: Knockout | None

    @classmethod
    def from_json(cls, stages: Iterable[tuple[str, Mapping[str, Any]]]) -> "Format":
        """From each stage's kind and settings."""
        stored = {Kind(kind): settings for kind, settings in stages}
        knockout = stored.pop(Kind.KNOCKOUT, None)
        qualifying = tuple(Qualifying.from_json(*stage) for stage in stored.items())
        return cls(qualifying, Knockout(**knockout) if knockout else None)

    def stage(self, kind: str) -> Qualifying | None:
        return next((stage for stage in self.qualifying if stage.kind == kind), None)

    @property
    def walk_in(self) -> Qualifying | None:
        return self.stage(Kind.WALK_IN)

    @property
    def _first(self) -> Qualifying | Knockout:
        return next(stage for stage in (*self.qualifying, self.knockout) if stage)

    @property
    def table_size(self) -> int:
        return self._first.table_size

    @property
    def minutes(self) -> int:
        return self._first.minutes

    @property
    def cut(self) -> int | None:
        """The most who can reach the knock-out; None if there is none, or all enter it."""
        return self.qualifying[-1].cut if self.qualifying else None

    def scoring(
        self, rules: SheetRules, rung: RoundPlan | None, game: Mapping[str, Any]
    ) -> Scoring:
        """With no rung, for walk-in play. `game` is the event's settings for the game."""
        stage = self.stage(Kind.WALK_IN if rung is None else Kind.ROUNDS if rung.scheduled else "")
        return Scoring(rules, stage.grid if stage else None, rung.advance if rung else 0, game)

    def preview(self, turnout: int) -> list[tuple[Text, int, list[int]]]:
        """Each step, its players and its table sizes, if nobody drops out."""
        steps: list[tuple[Text, int, list[int]]] = []
        for stage in self.qualifying:
            if stage.kind is Kind.WALK_IN:
                steps.append((stage.kind.label, turnout, []))
            for number in range(1, stage.rounds + 1):
                steps.append((stage.rung(number).label, turnout, stage.table_sizes(turnout)))
            turnout = min(turnout, stage.cut or turnout)
        ahead = self.knockout.rounds_ahead(turnout) if self.knockout else []
        return steps + [(rung.label, sum(sizes), sizes) for rung, sizes in ahead]
