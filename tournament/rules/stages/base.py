"""What every kind of stage answers. No other code asks which kind a stage is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from games.sheets import SheetRules
from games.text import Refusal, Text
from games.titles import Title
from scoring.exact import Exact
from scoring.records import Counting
from scoring.results import Status
from scoring.scores import Scoring
from scoring.settings import Setting
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.entry import EntryRule
from tournament.rules.wording import StageSection

if TYPE_CHECKING:
    from tournament.rules.values import PlayerState, RoundState, StageState, Standing

# The key of the setting at fault, and why.
SettingFault = tuple[str, Text]

TOO_FEW = Text("A round takes at least two players.")


class Entrants(NamedTuple):
    """Who has earned a seat in a round."""

    # Best first, for seeding.
    players: list["PlayerState"]
    # Had earned a seat, but withdrew or was excluded.
    passed_over: list["PlayerState"]
    # Player number to their table in the round that they came through.
    former_tables: dict[int, int]


class DrawFacts(NamedTuple):
    """What a stage is told to plan a draw."""

    # The round's, counted through the event.
    number: int
    stage: "StageState"
    players: list["PlayerState"]
    standings: list["Standing"]
    # Both are by player number.
    groups: Mapping[int, str]
    fixed_tables: Mapping[int, int]
    has_banker: bool

    @property
    def earlier(self) -> list["RoundState"]:
        return self.stage.rounds_before(self.number)

    def fixed_tables_of(self, entrants: Entrants) -> dict[int, int]:
        numbers = {player.number for player in entrants.players}
        return {number: table for number, table in self.fixed_tables.items() if number in numbers}


class DrawPlan(NamedTuple):
    """What a draw is made from."""

    stage_key: str
    round: RoundPlan
    entrants: Entrants
    sizes: list[int]
    algorithm: str
    constraints: dict[str, Any]
    # The fewest that the draw can have. Above 0, the organiser must accept them (K6).
    rematches: int = 0

    @property
    def to_seat(self) -> list["PlayerState"]:
        """All but the seeds who skip this round. An unopposed player is seated nowhere."""
        return self.entrants.players[self.round.skipping :] if self.sizes else []


class Ranking(NamedTuple):
    measures: tuple[str, ...]
    counting: Counting
    # For the opponents' measures: the least win rate, and how many opponents a bye counts as.
    least_rate: Exact
    bye_opponents: int
    carries_over: bool
    # Only a team's best so many results of each round count; None for all.
    team_best: int | None


class EventFacts(NamedTuple):
    """What a stage is told to word its rules."""

    sheet: SheetRules
    tables: int
    players: int
    # The first stage's, which the rules give once for the whole event.
    table_size: int
    # Who goes on from this stage; None if it is the last.
    next_entry: EntryRule | None


def kind_of(key: str) -> str:
    return key.partition("-")[0]


@dataclass(frozen=True)
class StageRules(ABC):
    name: ClassVar[Text]
    summary: ClassVar[Text]
    # In the order of the form.
    settings: ClassVar[tuple[Setting, ...]]
    # Its tables are filled from a queue as they come free, rather than drawn in rounds.
    has_queue: ClassVar[bool] = False
    # Its rounds knock players out and show as a bracket, down to the event's last round.
    eliminates: ClassVar[bool] = False
    # It seats by the ranks of the stage before, so it cannot come first.
    needs_standings: ClassVar[bool] = False

    key: str
    entry: EntryRule
    table_size: int
    minutes: int

    @classmethod
    def from_json(cls, key: str, stored: Mapping[str, Any]) -> Self:
        """A setting that was added since it was stored has its default."""
        whole = {setting.key: setting.default for setting in cls.settings} | dict(stored)
        return cls(key, EntryRule.from_json(stored["entry"]), **cls.read_settings(whole))

    @classmethod
    def read_settings(cls, stored: Mapping[str, Any]) -> dict[str, Any]:
        """The values of the class's fields."""
        return {setting.key: stored[setting.key] for setting in cls.settings}

    @classmethod
    def label_of(cls, key: str) -> Text:
        number = key.partition("-")[2]
        return Text("{name} ({number})").fill(name=cls.name, number=number) if number else cls.name

    @property
    def label(self) -> Text:
        return self.label_of(self.key)

    # Who enters.

    def entrants(self, facts: DrawFacts) -> Entrants:
        """For a draw made now. Only a cut has reserves (Q4, K3)."""
        before = facts.stage.before
        if before and not facts.earlier:
            ranked = [standing.player for standing in before.standings]
            chosen = self.entry.choose((player for player in ranked if player.available), before)
            return Entrants(chosen, [player for player in ranked if player.withdrawn], {})
        # A first stage takes whoever has registered by now, late arrivals included.
        by_merit = sorted(facts.players, key=lambda player: player.merit)
        players = facts.earlier[0].entrants if before else by_merit
        return Entrants([player for player in players if player.available], [], {})

    def rightful_entrants(self, stage: "StageState", round_: "RoundState") -> Entrants | None:
        """For a round already drawn, by today's sheets (C3). None if no sheet bears on it."""
        if not stage.before or stage.rounds[:1] != [round_]:
            return None
        holds, out = round_.seat_holders(), _excluded_at_a_table(stage.before)
        eligible = (p for p in stage.before.contenders if holds(p) and p not in out)
        return Entrants(self.entry.choose(eligible, stage.before), round_.passed_over, {})

    @property
    def is_open(self) -> bool:
        """Each round takes whoever has checked in for it."""
        return False

    @property
    def fields_teams(self) -> bool:
        """Each team plays with a set number of its members."""
        return False

    # How tables are formed.

    @property
    def sizes(self) -> tuple[int, ...]:
        """The table sizes that it allows, best first."""
        return tuple(range(self.table_size, 1, -1))

    @abstractmethod
    def preview(
        self, players: int, first_round: int, skipping: int = 0
    ) -> list[tuple[RoundPlan, list[int]]]:
        """Its rounds and their table sizes, if nobody drops out."""

    def plan_draw(self, facts: DrawFacts) -> DrawPlan:
        raise Refusal(Text("Close qualifying first."), "stage_not_closed")

    @property
    def mixes_queue(self) -> bool:
        """Its tables may pass over somebody in the queue, to part those who just met."""
        return False

    @property
    def is_seeded(self) -> bool:
        """Its bracket follows rank rather than lot."""
        return False

    @property
    def parts_tablemates(self) -> bool:
        """Its bracket keeps those who came through one table apart in the next round."""
        return False

    # When it is over.

    def rounds_left(self, stage: "StageState") -> int:
        """Those that must be played before an organiser can close it."""
        return 0

    # How it ranks, and who goes on.

    @abstractmethod
    def scoring(
        self, sheet: SheetRules, plan: RoundPlan | None, game_settings: Mapping[str, Any]
    ) -> Scoring:
        """With no plan, for a game outside any round."""

    @property
    def has_penalties(self) -> bool:
        """Its sheets and its players' pages offer them."""
        return False

    @property
    def shares_second(self) -> bool:
        """All who lose its final share second place."""
        return False

    @property
    def ranking(self) -> Ranking | None:
        """None if it has no standings."""
        return None

    # Checks and words.

    @abstractmethod
    def faults(self, title: Title) -> Iterator[SettingFault]:
        """Why it cannot be played."""

    def change_faults(self, changed: Self, stage: "StageState") -> Iterator[SettingFault]:
        """Why what has been played rules out these new settings."""
        return iter(())

    @abstractmethod
    def describe(self, facts: EventFacts) -> list[StageSection]:
        """For the rules page."""


def _excluded_at_a_table(stage: "StageState") -> set["PlayerState"]:
    return {
        seat.player
        for table in stage.tables
        for seat in table.seats
        if seat.player.excluded and seat.score and seat.score.result.status is Status.EXCLUDED
    }
