"""What the stages that are played for points share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.sheets import SheetRules
from games.text import Text
from games.titles import Title
from scoring.exact import exact, number_text
from scoring.measures import PLAY_OFF, REVERSED, measures, offered
from scoring.points import PointsGrid
from scoring.records import ByeScore, Counting
from scoring.scores import Scoring
from scoring.settings import Amount, Choice, Lines, Number, Switch
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import EventFacts, Ranking, SettingFault, StageRules
from tournament.rules.stages.settings import MINUTES, TABLE_SIZE, Measures, Points, Sizes
from tournament.rules.wording import StageSection, grid_notes, standings_order

GRID_SHAPE = Text(
    "For tables of {size}, give one line of {size} numbers (points by place), or {size} lines of "
    "1 to {size} numbers (one line for each number of survivors)."
)
LINE_SHAPE = Text("For tables of {size}, give {size} numbers, or none.")
GRID_ORDER = Text("A place cannot pay more than the one above it.")
BY_PLACE_ONLY = Text("The points of {game} go by place: give one line.")
NO_LINE = Text("Tables of {size} are allowed, so give them a line of {size} numbers.")
LINE_TWICE = Text("There are two lines for tables of {size}.")
NO_POINTS = Text("Nothing earns points, yet they rank the players. Give points, or rank otherwise.")
NO_MEASURE = Text("There is no measure “{key}”. Choose from: {known}.")
MEASURE_TWICE = Text("The order lists {measure} twice.")
LOW_SCORES_PAY = Text("The lowest score wins, so it cannot earn more points: make this negative.")

POINTS_SETTINGS = (
    TABLE_SIZE,
    MINUTES,
    Points(
        "points",
        Text("Points"),
        [[19], [19, 10], [19, 10, 5], [19, 10, 5, 3]],
        hint=Text("One line for points by place, or one line for each number of survivors."),
    ),
    Measures(
        "measures",
        Text("Order of the standings"),
        ["points", "net_worth", "wins", "fewer_games"],
        is_rare=True,
    ),
    Sizes(
        "other_sizes",
        Text("Other table sizes, best first"),
        None,
        hint=Text("Such as 3, or 3 5. Empty allows any smaller table, and 0 none."),
        is_rare=True,
    ),
    Lines(
        "other_points",
        Text("Points at other table sizes"),
        [],
        hint=Text("One line for each size."),
        is_rare=True,
    ),
    Amount("score_coefficient", Text("Points for the game score, times"), None, is_rare=True),
    Amount("win_points", Text("More points for a win"), None, is_rare=True),
    Amount("drawn_points", Text("Points each if all are level"), None, is_rare=True),
    Number("outright", Text("Points for an outright win"), None, 0, 999_999, is_rare=True),
    Switch(
        "empty_seats_survive",
        Text("An empty seat counts as a survivor"),
        True,
        hint=Text("So a short table pays no more than a full one."),
        is_rare=True,
    ),
    Number(
        "best_of",
        Text("Games that count"),
        None,
        1,
        1000,
        hint=Text("3 counts each player’s best three. Empty counts all."),
        is_rare=True,
    ),
    Switch("penalties", Text("Referees can give penalties and bonuses"), False, is_rare=True),
    Amount("least_rate", Text("An opponent’s win rate counts as at least"), None, is_rare=True),
    Number(
        "team_best", Text("Results of a team that count in each round"), None, 1, 100, is_rare=True
    ),
    Switch("carries_over", Text("Points carry over from the stage before"), False, is_rare=True),
)
BYE_SETTINGS = (
    Choice(
        "bye",
        Text("A bye scores"),
        "win",
        {
            ByeScore.WIN: Text("As a win"),
            ByeScore.NOTHING: Text("Nothing"),
            ByeScore.MEAN: Text("The mean of their other games"),
            ByeScore.POINTS: Text("The points below, and no win"),
        },
        is_rare=True,
    ),
    Amount("bye_points", Text("Points for a bye, if not those of a win"), None, is_rare=True),
    Number("bye_opponents", Text("Opponents that a bye counts as"), None, 1, 5, is_rare=True),
)


@dataclass(frozen=True)
class PointsStage(StageRules):
    grid: PointsGrid
    order: Ranking
    # None for every size below the best.
    other_sizes: tuple[int, ...] | None
    penalties: bool

    @classmethod
    def read_settings(cls, stored: Mapping[str, Any]) -> dict[str, Any]:
        shared = (*POINTS_SETTINGS, *BYE_SETTINGS)
        own = (setting.key for setting in cls.settings if setting not in shared)
        grid, sizes, bye_points = (
            PointsGrid.from_json(stored),
            stored["other_sizes"],
            stored.get("bye_points"),
        )
        bye = ByeScore(stored.get("bye", ByeScore.NOTHING))
        usual = grid.for_a_win if bye is ByeScore.WIN else 0
        order = Ranking(
            tuple(stored["measures"]),
            Counting(stored["best_of"], bye, usual if bye_points is None else exact(bye_points)),
            exact(stored["least_rate"] or 0),
            stored.get("bye_opponents") or 0,
            stored["carries_over"],
            stored["team_best"],
        )
        return {
            **{key: stored[key] for key in ("table_size", "minutes", "penalties", *own)},
            "grid": grid,
            "order": order,
            "other_sizes": None if sizes is None else tuple(sizes),
        }

    @property
    def sizes(self) -> tuple[int, ...]:
        if self.other_sizes is None:
            return super().sizes
        return tuple(dict.fromkeys((self.table_size, *self.other_sizes)))

    def scoring(
        self, sheet: SheetRules, plan: RoundPlan | None, game_settings: Mapping[str, Any]
    ) -> Scoring:
        return Scoring(sheet, self.grid, 0, game_settings, has_penalties=self.penalties)

    @property
    def has_penalties(self) -> bool:
        return self.penalties

    @property
    def ranking(self) -> Ranking:
        return self.order

    def faults(self, title: Title) -> Iterator[SettingFault]:
        yield from self._points_faults(title)
        known, seen = offered(title.sheet), set()
        for key in self.order.measures:
            measure = known.get(key.removeprefix(REVERSED))
            if not measure or (measure.among and key != measure.key):
                yield "measures", NO_MEASURE.fill(key=key, known=", ".join(known))
            elif measure.column in seen:
                yield "measures", MEASURE_TWICE.fill(measure=measure.label)
            else:
                seen.add(measure.column)
        if not 0 <= self.order.least_rate <= 1:
            yield "least_rate", Text("A rate is from 0 to 1.")

    def _points_faults(self, title: Title) -> Iterator[SettingFault]:
        grid, size, sheet = self.grid, self.table_size, title.sheet
        low_is_best = REVERSED + "points" in self.order.measures
        if grid.rows and [len(row) for row in grid.rows] != list(range(1, size + 1)):
            yield "points", (GRID_SHAPE if sheet.bankruptcies else LINE_SHAPE).fill(size=size)
        for key, rows in (("points", grid.rows), ("other_points", grid.other_lines)):
            if not low_is_best and any(b > a for row in rows for a, b in pairwise(row)):
                yield key, GRID_ORDER
        if not (sheet.bankruptcies or grid.is_by_place):
            yield "points", BY_PLACE_ONLY.fill(game=title.name)
        lengths = [len(line) for line in grid.lines]
        for length in (length for length in lengths if lengths.count(length) > 1):
            yield "other_points", LINE_TWICE.fill(size=length)
        if lengths and max(self.sizes) > max(lengths):
            yield "other_points", NO_LINE.fill(size=max(self.sizes))
        if "points" in self.order.measures and not (lengths or grid.score_coefficient or grid.win):
            yield "points", NO_POINTS
        if sheet.lowest_wins and grid.score_coefficient > 0 and not low_is_best:
            yield "score_coefficient", LOW_SCORES_PAY

    @abstractmethod
    def describe_play(self, facts: EventFacts) -> list[Text]:
        """How its tables are formed."""

    def describe(self, facts: EventFacts) -> list[StageSection]:
        lines, order = self.describe_play(facts), self.order
        if count := order.counting.best_of:
            lines.append(Text("Each player’s best {count} games count.").fill(count=count))
        if order.carries_over:
            lines.append(Text("Points carry over from the stage before."))
        standings = Text(
            "The standings go by {order}. Your lot is drawn when you register; higher wins."
        )
        listed = measures(order.measures, facts.sheet)
        lines.append(standings.fill(order=standings_order(listed)))
        if order.least_rate:
            least = Text(
                "An opponent’s win rate is their wins over their games, and at least {rate}."
            )
            lines.append(least.fill(rate=number_text(order.least_rate)))
        if PLAY_OFF in listed:
            lines.append(Text("A play-off is played only where it decides a cut or a prize."))
        if order.team_best:
            lines.append(
                Text("A team’s best {count} results of each round count.").fill(
                    count=order.team_best
                )
            )
        last = Text("The standings become the final ranking.")
        lines += facts.next_entry.describe() if facts.next_entry else [last]
        return [StageSection(self.label, lines), self._describe_points(facts.sheet)]

    def _describe_points(self, sheet: SheetRules) -> StageSection:
        lines = grid_notes(self.grid, sheet)
        if self.grid.rows:
            rows = Text(
                "In qualifying, the number of survivors chooses the row, and your place the column."
            )
            if self.grid.is_by_place:
                by_place = Text("In qualifying, survivors score by their place.")
                rows = by_place if sheet.bankruptcies else Text("Points go by place.")
            lines[0] = Text.join(" ", [rows, lines[0]])
        if self.penalties:
            lines.append(
                Text("A referee may take or give points. That changes no place at a table.")
            )
        return StageSection(Text("Points"), lines, self.grid)
