"""The parts of an event's state. They are shared between requests: never change one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple

from games.text import Text
from scoring.exact import DECIMALS_SHOWN, Exact, decimals_to_tell
from scoring.measures import Field, Measure
from scoring.ordering import Parting, in_order
from scoring.records import Record
from scoring.scores import Score, Scoring
from scoring.states import SheetState
from tournament.rules.clocks import Clock
from tournament.rules.lots import LOTS
from tournament.rules.names import fold
from tournament.rules.rounds import QUALIFYING, RoundPlan
from tournament.rules.seating import Quality
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.rules.stages.base import StageRules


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
    team: str = ""
    is_reserve: bool = False
    categories: tuple[str, ...] = ()
    # The members of a fixed pair. In public, empty unless the pair's own name shows whole.
    pair_names: str = ""
    # None unless they are on the waiting list.
    waiting_order: int | None = None
    seed: int | None = None

    @property
    def merit(self) -> int:
        """The lowest is best. It orders those whom no standings rank: by seed, then by lot."""
        return self.seed or MAX_PLAYERS + LOTS - self.lot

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
    sheet_number: int
    table_number: int | None
    stage_key: str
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
PlayerGames = list[tuple[GameState, SeatState]]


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
    stage_key: str
    plan: RoundPlan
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
    byes: list[PlayerState] = field(default_factory=list)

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
        if self.plan.tables == 0:
            return self.entrants
        skipping = self.byes if self.plan.eliminates else []
        return skipping + [s.player for s in self.seats if s.score and s.score.advances]

    @property
    def seating_version(self) -> str:
        """Changes whenever the seats do."""
        return f"{self.number}.{len(self.draws)}.{len(self.draws[-1].changes)}"

    def seat_holders(self) -> Callable[[PlayerState], bool]:
        """Gives a test of whether a player who had earned a seat here may still have it.

        Whoever dropped out after the draw keeps theirs, so that no reserve slips in, and whoever
        was out at the draw stays out.
        """
        drawn = {*self.entrants, *(player for notice in self.notices for player in notice.missed)}
        passed = set(self.passed_over)
        return lambda player: player in drawn or (player.available and player not in passed)

    def tables_by_player(self) -> dict[int, int]:
        """Player number to table number, for those who came: the absent met nobody (K3)."""
        return {s.player.number: t.table_number or 0 for t in self.tables for s in t.present}


@dataclass(slots=True)
class Standing:
    rank: int
    player: PlayerState
    record: Record
    order: Sequence[Measure]
    field: Field
    # What parts them from their neighbours in the stage's standings.
    above: Parting | None = None
    below: Parting | None = None
    qualified: bool = False

    @property
    def ahead_on(self) -> Measure | None:
        """Where they are level with the next on the first measure, what puts them ahead."""
        return self._tie_break(self.below)

    @property
    def behind_on(self) -> Measure | None:
        return self._tie_break(self.above)

    def _tie_break(self, parting: Parting | None) -> Measure | None:
        return parting.measure if parting and parting.measure is not self.order[0] else None

    def value(self, measure: Measure) -> Exact:
        return measure.value(self.record, self.field)

    def decimals(self, measure: Measure) -> int:
        """Enough to show why they are above or below a neighbour."""
        partings = (p for p in (self.above, self.below) if p and p.measure.key == measure.key)
        return max((decimals_to_tell(p.above, p.below) for p in partings), default=DECIMALS_SHOWN)


class Rank(NamedTuple):
    rank: int
    player: PlayerState
    # The last round that they had a seat in; None for qualifying.
    reached: RoundState | None

    @property
    def label(self) -> Text:
        return self.reached.plan.label if self.reached else QUALIFYING


@dataclass(eq=False)
class StageState:
    rules: StageRules
    # The one that feeds it; None for the first.
    before: "StageState | None"
    closed: bool
    tables: list[GameState]
    rounds: list[RoundState]
    # These three are empty in a stage with no standings.
    order: list[Measure] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    # Those with a game, the excluded too.
    records: dict[PlayerState, Record] = field(default_factory=dict)

    @cached_property
    def contenders(self) -> list[PlayerState]:
        """Best first, with the excluded where they would stand."""
        ranked = [standing.player for standing in self.standings]
        if len(ranked) == len(self.records) or not ranked:
            return ranked or list(self.records)
        everybody, _ = in_order(list(self.records.values()), self.order, self.standings[0].field)
        excluded, others = {p.lot: p for p in self.records if p.excluded}, iter(ranked)
        return [excluded.get(record.lot) or next(others) for record in everybody]

    @cached_property
    def available(self) -> list[Standing]:
        """Best first, those who could still go on."""
        return [standing for standing in self.standings if standing.player.available]

    @cached_property
    def turnout(self) -> int:
        """Those who played (F8)."""
        return sum(bool(record.counted) for record in self.records.values())

    @property
    def rounds_left(self) -> int:
        return self.rules.rounds_left(self)

    def rounds_before(self, number: int) -> list[RoundState]:
        return [round_ for round_ in self.rounds if round_.number < number]
