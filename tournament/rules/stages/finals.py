"""Finals side by side: one table for ranks 1 to 4, the next for 5 to 8, and so on (F8)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from games.sheets import SheetRules
from games.text import Refusal, Text
from games.titles import Title
from scoring.scores import Scoring
from tournament.rules import algorithms
from tournament.rules.draws import split_into_tables
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import (
    TOO_FEW,
    DrawFacts,
    DrawPlan,
    EventFacts,
    SettingFault,
    StageRules,
)
from tournament.rules.stages.knockout import LEVEL, PLAYING_ORDER, describe_order
from tournament.rules.stages.settings import MINUTES, TABLE_SIZE
from tournament.rules.wording import StageSection


@dataclass(frozen=True)
class Finals(StageRules):
    name = Text("Finals side by side")
    summary = Text("One game each. The top table plays for the first ranks, and so on down.")
    settings = TABLE_SIZE, MINUTES, PLAYING_ORDER, LEVEL
    eliminates = True
    needs_standings = True

    playing_order: str
    level: str

    @property
    def is_seeded(self) -> bool:
        return True

    def preview(
        self, players: int, first_round: int, skipping: int = 0
    ) -> list[tuple[RoundPlan, list[int]]]:
        full, left = divmod(players, self.table_size)
        sizes = [self.table_size] * full + [left] * bool(left)
        plan = RoundPlan("final", 2, 1, self.minutes, len(sizes), is_parallel=True)
        return [(plan, sizes)] if sizes else []

    def plan_draw(self, facts: DrawFacts) -> DrawPlan:
        entrants = self.entrants(facts)
        ranks = [player.number for player in entrants.players]
        if not ranks:
            raise Refusal(TOO_FEW, "too_few_players")
        ((plan, sizes),) = self.preview(len(ranks), facts.number)
        given = {
            "tables": list(map(list, split_into_tables(ranks, sizes))),
            "player_banks": facts.has_banker,
        }
        constraints = algorithms.with_order(given, self.playing_order, ranks)
        return DrawPlan(self.key, plan, entrants, sizes, algorithms.GIVEN, constraints)

    def scoring(
        self, sheet: SheetRules, plan: RoundPlan | None, game_settings: Mapping[str, Any]
    ) -> Scoring:
        return Scoring(sheet, None, 1, game_settings, goes_by_seed=self.level == "seed")

    def faults(self, title: Title) -> Iterator[SettingFault]:
        return iter(())

    def describe(self, facts: EventFacts) -> list[StageSection]:
        tables = Text(
            "The best {size} play for the first {size} ranks, the next {size} for the next, and so "
            "on. A game lasts {minutes} minutes."
        ).fill(size=self.table_size, minutes=self.minutes)
        return [StageSection(self.label, [tables, *describe_order(self.playing_order, self.level)])]
