"""What the stages that are played for points share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.sheets import SheetRules
from games.text import Text
from games.titles import Title
from scoring.measures import MEASURES, measures
from scoring.scores import PointsGrid, Scoring
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import EventFacts, Ranking, SettingFault, StageRules
from tournament.rules.stages.settings import MINUTES, TABLE_SIZE, Measures, Number, Points, Switch
from tournament.rules.wording import StageSection, grid_notes, standings_order

GRID_SHAPE = Text(
    "For tables of {size}, give one line of {size} numbers (points by place), or {size} lines of "
    "1 to {size} numbers (one line for each number of survivors)."
)
GRID_ORDER = Text("A place cannot pay more than the one above it.")
BY_PLACE_ONLY = Text("Nobody goes bankrupt in {game}, so its points go by place: give one line.")
NO_MEASURE = Text("There is no measure “{key}”. Choose from: {known}.")

POINTS_SETTINGS = (
    TABLE_SIZE,
    MINUTES,
    Points(
        "points",
        Text("Points"),
        [[19], [19, 10], [19, 10, 5], [19, 10, 5, 3]],
        hint=Text("One line for points by place, or one line for each number of survivors."),
    ),
    Number(
        "best_of",
        Text("Games that count"),
        None,
        1,
        1000,
        hint=Text("3 counts each player’s best three. Empty counts all."),
    ),
    Measures("measures", Text("Tie-breaks"), ["points", "net_worth", "wins", "fewer_games"]),
    Number("outright", Text("Points for an outright win"), None, 0, 999_999),
    Switch(
        "empty_seats_survive",
        Text("An empty seat counts as a survivor"),
        True,
        hint=Text("So a short table pays no more than a full one."),
    ),
)


@dataclass(frozen=True)
class PointsStage(StageRules):
    grid: PointsGrid
    measures: tuple[str, ...]
    best_of: int | None

    @classmethod
    def read_settings(cls, stored: Mapping[str, Any]) -> dict[str, Any]:
        own = (setting.key for setting in cls.settings if setting not in POINTS_SETTINGS)
        return {
            **{key: stored[key] for key in ("table_size", "minutes", *own)},
            "grid": PointsGrid.from_json(stored),
            "measures": tuple(stored["measures"]),
            "best_of": stored.get("best_of"),
        }

    def scoring(
        self, sheet: SheetRules, plan: RoundPlan | None, game_settings: Mapping[str, Any]
    ) -> Scoring:
        return Scoring(sheet, self.grid, 0, game_settings)

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.measures, self.best_of)

    def faults(self, title: Title) -> Iterator[SettingFault]:
        rows = self.grid.rows
        if [len(row) for row in rows] != list(range(1, self.table_size + 1)):
            yield "points", GRID_SHAPE.fill(size=self.table_size)
        if any(below > above for row in rows for above, below in pairwise(row)):
            yield "points", GRID_ORDER
        if not (title.sheet.bankruptcies or self.grid.is_by_place):
            yield "points", BY_PLACE_ONLY.fill(game=title.name)
        for key in self.measures:
            if key not in MEASURES:
                yield "measures", NO_MEASURE.fill(key=key, known=", ".join(MEASURES))

    @abstractmethod
    def describe_play(self, facts: EventFacts) -> list[Text]:
        """How its tables are formed."""

    def describe(self, facts: EventFacts) -> list[StageSection]:
        lines = self.describe_play(facts)
        if self.best_of:
            lines.append(Text("Each player’s best {count} games count.").fill(count=self.best_of))
        standings = Text(
            "The standings go by {order}. Your lot is drawn when you register; higher wins."
        )
        lines.append(standings.fill(order=standings_order(measures(self.measures, facts.sheet))))
        cut = Text(
            "The best {cut} with at least one confirmed game qualify. If one withdraws "
            "before the draw, the next moves up."
        )
        last = Text("The standings become the final ranking.")
        lines.append(cut.fill(cut=facts.cut) if facts.cut else last)
        return [StageSection(self.label, lines), self._describe_points(facts.sheet)]

    def _describe_points(self, sheet: SheetRules) -> StageSection:
        rows = Text(
            "In qualifying, the number of survivors chooses the row, and your place the column."
        )
        if self.grid.is_by_place:
            rows = Text("In qualifying, survivors score by their place.")
        others, *notes = grid_notes(self.grid, sheet)
        return StageSection(Text("Points"), [Text.join(" ", [rows, others]), *notes], self.grid)
