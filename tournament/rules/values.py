"""The parts of an event's state. They are shared between requests: never change one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from games.text import Text
from scoring.measures import Measure, Record, settled_by
from scoring.scores import Score, Scoring
from scoring.states import SheetState
from tournament.rules.clocks import Clock
from tournament.rules.formats import QUALIFYING, Kind, Qualifying, RoundPlan
from tournament.rules.names import fold
from tournament.rules.seating import Quality


@dataclass(slots=True, eq=False)
class PlayerState:
    """A player, with no contacts. `name` is the public one in the published state."""

    id: int
    number: int
    # Empty for somebody shown by number alone.
    name: str
    lot: int
    withdrawn: bool
    excluded: bool
    checked_in: bool
    queued_at: datetime | None
    ineligible: bool
    # A minor whom the public sees by number, though they did not ask for it. False in public.
    lacks_first_name: bool

    @property
    def available(self) -> bool:
        return not (self.withdrawn or self.excluded)

    @property
    def alphabetical(self) -> str:
        return fold(self.name)

    def __str__(self) -> str:
        return f"{self.name} #{self.number}".strip()


@dataclass(slots=True)
class SeatState:
    """One seat of a game."""

    player: PlayerState
    position: int
    stand_in: bool
    absent: bool
    # Noted on the floor, before the sheet.
    out_order: int | None
    # After a merge: the number that the draw's record knows this player by.
    drawn_as: int | None
    score: Score | None = None
    # In a knock-out round after the first: their table in the round before.
    former_table: int | None = None
    # Against the no-rematch rule, which only an organiser's choice or a late correction allows.
    rematch: bool = False


@dataclass(slots=True, eq=False)
class GameState:
    """One game, and the sheet that counts for it."""

    id: int
    sheet: int
    number: int | None
    round_id: int | None
    label: Text
    scoring: Scoring
    seats: list[SeatState]
    state: SheetState
    # A confirmed version stands, so the seats have scores.
    scored: bool
    void: bool
    on_floor: bool
    banker_position: int | None
    seated_at: datetime
    clock: Clock

    @property
    def present(self) -> list[SeatState]:
        return [seat for seat in self.seats if not seat.absent]

    @property
    def banker(self) -> PlayerState | None:
        """When the drawn banker is absent, the next player in order banks."""
        if self.banker_position is None or not self.present:
            return None
        drawn = self.banker_position
        return min(self.present, key=lambda seat: (seat.position < drawn, seat.position)).player

    @property
    def by_place(self) -> list[SeatState]:
        """In playing order until there is a result."""
        last = len(self.seats) + 1
        return sorted(self.seats, key=lambda s: (s.score.place or last) if s.score else 0)

    @property
    def time_up(self) -> bool:
        return self.clock.left(datetime.now(UTC)).total_seconds() <= 0

    @property
    def kicked_off(self) -> bool:
        return self.clock.started_at is not None or self.state is not SheetState.BLANK


# One player's games, in order of sheet number.
Played = list[tuple[GameState, SeatState]]


class DrawRecord(NamedTuple):
    """In the published state it has no reason, salt, quality or private constraint."""

    seed: str
    algorithm: str
    drawn_at: datetime
    cause: str
    reason: str
    entrants: Sequence[int]
    constraints: Mapping[str, Any]
    # Both are empty if no constraint is private.
    seal: str
    salt: str
    tables: Sequence[Mapping[str, Any]]
    changes: Sequence[Mapping[str, Any]]
    quality: Quality | None


class LateCorrection(NamedTuple):
    missed: list[PlayerState]
    kept: list[PlayerState]


@dataclass(eq=False)
class RoundState:
    id: int
    number: int
    kind: Kind
    rung: RoundPlan
    entrants: list[PlayerState]
    passed_over: list[PlayerState]
    draw_published: bool
    results_published: bool
    # In order of sheet number.
    games: list[GameState] = field(default_factory=list)
    # Without the voided games, which their replays replace.
    tables: list[GameState] = field(default_factory=list)
    # Oldest first: the last is current.
    draws: list[DrawRecord] = field(default_factory=list)
    notices: list[LateCorrection] = field(default_factory=list)

    @property
    def scored(self) -> bool:
        return all(table.scored for table in self.tables)

    @property
    def kicked_off(self) -> bool:
        return any(table.kicked_off for table in self.tables)

    @property
    def seats(self) -> list[SeatState]:
        return [seat for table in self.tables for seat in table.seats]

    @property
    def advancing(self) -> list[PlayerState]:
        if self.rung.tables == 0:
            return self.entrants
        return [seat.player for seat in self.seats if seat.score and seat.score.advances]

    @property
    def edition(self) -> str:
        """Changes whenever the seats do."""
        return f"{self.number}.{len(self.draws)}.{len(self.draws[-1].changes)}"

    def tables_by_player(self) -> dict[int, int]:
        """Player number to table number, for those who came: the absent met nobody (K3)."""
        return {s.player.number: t.number or 0 for t in self.tables for s in t.present}


class Total(NamedTuple):
    # Lowest first is best first.
    key: tuple[int, ...]
    record: Record


@dataclass(slots=True)
class Standing:
    rank: int
    player: PlayerState
    record: Record
    order: Sequence[Measure]
    # Of their neighbours in the stage's standings.
    above: Record | None = None
    below: Record | None = None
    qualified: bool = False

    @property
    def ahead_on(self) -> Measure | None:
        """On equal points, the figure that puts them ahead of the next."""
        return settled_by(self.record, self.below, self.order) if self.below else None

    @property
    def behind_on(self) -> Measure | None:
        return settled_by(self.above, self.record, self.order) if self.above else None


class Rank(NamedTuple):
    rank: int
    player: PlayerState
    # The last round that they had a seat in; None for qualifying.
    reached: RoundState | None

    @property
    def label(self) -> Text:
        return self.reached.rung.label if self.reached else QUALIFYING


@dataclass(eq=False)
class StageState:
    """A stage played for points."""

    settings: Qualifying
    closed: bool
    order: list[Measure]
    tables: list[GameState]
    rounds: list[RoundState]
    standings: list[Standing]
    # Those with a game, best first, the excluded too.
    totals: dict[PlayerState, Total]

    @property
    def contenders(self) -> Collection[PlayerState]:
        return self.totals.keys()

    @property
    def rounds_left(self) -> int:
        return self.settings.rounds - len(self.rounds)
