"""Scheduled rounds: everybody plays at once, a set number of times."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from games.text import Refusal, Text
from games.titles import Title
from tournament.rules import algorithms
from tournament.rules.rounds import RoundPlan
from tournament.rules.seating.constraints import table_sizes
from tournament.rules.stages.base import TOO_FEW, DrawFacts, DrawPlan, EventFacts, SettingFault
from tournament.rules.stages.points import POINTS_SETTINGS, PointsStage
from tournament.rules.stages.settings import Choice, Number

if TYPE_CHECKING:
    from tournament.rules.values import RoundState, StageState

BEST_OF = Text("There are only {rounds} rounds, so nobody has more games than that.")
ROUNDS_DRAWN = Text("{rounds} rounds are already drawn.")
STAGE_CLOSED = Text("This stage is closed. Reopen it first.")


@dataclass(frozen=True)
class ScheduledRounds(PointsStage):
    name = Text("Scheduled rounds")
    summary = Text("Everybody plays at the same time, a set number of times. Points add up.")
    settings = (
        Number("rounds", Text("Number of rounds"), 3, 1, 20),
        Choice(
            "seating",
            Text("Seating"),
            "lot",
            {"lot": Text("By lot, so that nobody meets twice"), "standings": Text("By standings")},
        ),
        *POINTS_SETTINGS,
    )

    rounds: int
    seating: str

    def _round(self, number: int) -> RoundPlan:
        """Numbered through the event, so that two stages never share a name."""
        return RoundPlan(f"round-{number}", 2, advance=0, minutes=self.minutes, for_points=True)

    def preview(self, players: int, first_round: int) -> list[tuple[RoundPlan, list[int]]]:
        sizes = table_sizes(players, self.table_size)
        return [(self._round(first_round + index), sizes) for index in range(self.rounds)]

    def plan_draw(self, facts: DrawFacts) -> DrawPlan:
        earlier = facts.earlier
        if len(earlier) >= self.rounds:
            return super().plan_draw(facts)
        entrants = self.entrants(facts)
        numbers = {player.number for player in entrants.players}
        if len(numbers) < 2:
            raise Refusal(TOO_FEW, "too_few_players")
        ranked = [standing.player.number for standing in facts.standings]
        constraints = algorithms.schedule_constraints(
            size=self.table_size,
            remaining=self.rounds - len(earlier),
            seated=map(_as_played, earlier),
            previous=earlier[-1].draws[-1] if earlier else None,
            groups={number: group for number, group in facts.groups.items() if number in numbers},
            fixed=facts.fixed_tables_of(entrants),
            standings=ranked if self.seating == "standings" and ranked else None,
        )
        plan, sizes = self._round(facts.number), table_sizes(len(numbers), self.table_size)
        return DrawPlan(self.key, plan, entrants, sizes, algorithms.SCHEDULE, constraints)

    def rounds_left(self, stage: "StageState") -> int:
        return self.rounds - len(stage.rounds)

    def faults(self, title: Title) -> Iterator[SettingFault]:
        yield from super().faults(title)
        if (self.best_of or 0) > self.rounds:
            yield "best_of", BEST_OF.fill(rounds=self.rounds)

    def change_faults(self, changed: Self, stage: "StageState") -> Iterator[SettingFault]:
        if changed.rounds != self.rounds and stage.closed:
            yield "rounds", STAGE_CLOSED
        if changed.rounds < len(stage.rounds):
            yield "rounds", ROUNDS_DRAWN.fill(rounds=len(stage.rounds))

    def describe_play(self, facts: EventFacts) -> list[Text]:
        rounds = Text("Rounds: {rounds}, of {minutes} minutes each. Your points add up.")
        return [
            rounds.fill(rounds=self.rounds, minutes=self.minutes),
            Text("Players of near rank sit together, with no repeat opponents where possible.")
            if self.seating == "standings"
            else Text("Tables are drawn so that, where possible, nobody meets twice."),
        ]


def _as_played(round_: "RoundState") -> list[list[int]]:
    """The absent met nobody. A bye is a table of one."""
    tables = [[seat.player.number for seat in table.present] for table in round_.tables]
    return [table for table in tables if table] + [[player.number] for player in round_.byes]
