"""Scheduled rounds: everybody plays at once, a set number of times (F7, F9)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Self

from games.text import Refusal, Text
from games.titles import Title
from scoring.exact import number_text
from scoring.records import ByeScore
from scoring.settings import Choice, Number, Switch
from tournament.rules import algorithms
from tournament.rules.draws import snake_tables
from tournament.rules.groupings import label_key
from tournament.rules.rounds import RoundPlan
from tournament.rules.seating.constraints import allowed_sizes, spread, table_sizes
from tournament.rules.stages.base import (
    TOO_FEW,
    DrawFacts,
    DrawPlan,
    Entrants,
    EventFacts,
    SettingFault,
)
from tournament.rules.stages.points import BYE_SETTINGS, POINTS_SETTINGS, PointsStage
from tournament.rules.stages.settings import MAX_ROUNDS, Schedule, Titles

if TYPE_CHECKING:
    from tournament.rules.values import PlayerState, RoundState, StageState

BEST_OF = Text("There are only {rounds} rounds, so nobody has more games than that.")
ROUNDS_DRAWN = Text("{rounds} rounds are already drawn.")
STAGE_CLOSED = Text("This stage is closed. Reopen it first.")
NO_TABLE = Text("The smallest table is of {size}, and only {count} would play.")
TEAM_TOO_LARGE = Text(
    "The team “{team}” fields {count} players, and there are only {tables} tables to part them."
)
NOT_SCHEDULED = Text("The fixed schedule has no seat for {player}. Add one, or seat by lot.")
SCHEDULE_LENGTH = Text("Give the tables of each of the {rounds} rounds, one round a line.")
SCHEDULE_FAULT = Text("Round {round} seats somebody twice, or has a table of more than {size}.")

LOT, SWISS, STRICT, SNAKE, FIXED = "lot", "standings", "strict", "snake", "fixed"


@dataclass(frozen=True)
class ScheduledRounds(PointsStage):
    name = Text("Scheduled rounds")
    summary = Text("Everybody plays at the same time, a set number of times. Points add up.")
    settings = (
        Number("rounds", Text("Number of rounds"), 3, 1, MAX_ROUNDS),
        Choice(
            "seating",
            Text("Seating"),
            LOT,
            {
                LOT: Text("By lot, so that nobody meets twice"),
                SWISS: Text("By standings (Swiss)"),
                STRICT: Text("By strict rank, rematches allowed"),
                SNAKE: Text("Snake, by rank"),
                FIXED: Text("From a fixed schedule"),
            },
        ),
        *POINTS_SETTINGS,
        *BYE_SETTINGS,
        Choice(
            "playing_order",
            Text("Playing order"),
            "balanced",
            {
                "balanced": Text("Balanced over the rounds"),
                "lot": Text("By lot"),
                "rank": Text("By rank"),
            },
            is_rare=True,
        ),
        Switch(
            "open", Text("Each round takes only those who check in for it"), False, is_rare=True
        ),
        Number(
            "team_size",
            Text("Players that a team fields"),
            None,
            1,
            100,
            hint=Text("Its other members are reserves."),
            is_rare=True,
        ),
        Titles(
            "titles",
            Text("The game or title of each round"),
            [],
            hint=Text("One a line."),
            is_rare=True,
        ),
        Schedule(
            "schedule",
            Text("Fixed schedule"),
            [],
            hint=Text(
                "One round a line, such as 1 2 3 4 / 5 6 7 8. After a cut, the numbers are seeds."
            ),
            is_rare=True,
        ),
    )

    rounds: int
    seating: str
    playing_order: str
    open: bool
    team_size: int | None
    titles: Sequence[str]
    schedule: Sequence[Sequence[Sequence[int]]]

    @property
    def is_open(self) -> bool:
        return self.open

    @property
    def fields_teams(self) -> bool:
        return bool(self.team_size)

    def _round(self, number: int, index: int) -> RoundPlan:
        """Numbered through the event, so that two stages never share a name."""
        title = self.titles[index] if index < len(self.titles) else ""
        return RoundPlan(f"round-{number}", 2, 0, self.minutes, for_points=True, title=title)

    def preview(
        self, players: int, first_round: int, skipping: int = 0
    ) -> list[tuple[RoundPlan, list[int]]]:
        def sizes(index: int) -> list[int]:
            if self.seating != FIXED:
                return allowed_sizes(players, self.sizes)
            seated = (sum(seat <= players for seat in table) for table in self.schedule[index])
            return [size for size in seated if size > 1]

        return [(self._round(first_round + i, i), sizes(i)) for i in range(self.rounds)]

    def entrants(self, facts: DrawFacts) -> Entrants:
        entrants = super().entrants(facts)
        players = entrants.players
        if self.open:
            drawn = {
                p for round_ in facts.stage.rounds[len(facts.earlier) :] for p in round_.entrants
            }
            # With no roll call at all, everybody is taken to have come.
            players = [p for p in players if p.checked_in or p in drawn] or players
        return entrants._replace(players=self._fielded(players))

    def _fielded(self, players: list["PlayerState"]) -> list["PlayerState"]:
        """A team fields its lowest numbers, and its reserves only if it lacks players."""
        if not self.team_size:
            return players
        fielded, taken = set(), Counter[str]()
        for player in sorted(players, key=lambda player: (player.is_reserve, player.number)):
            taken[team := label_key(player.team)] += 1
            if not team or taken[team] <= self.team_size:
                fielded.add(player)
        return [player for player in players if player in fielded]

    def plan_draw(self, facts: DrawFacts) -> DrawPlan:
        index = len(facts.earlier)
        if index >= self.rounds:
            return super().plan_draw(facts)
        entrants = self.entrants(facts)
        if len(entrants.players) < 2:
            raise Refusal(TOO_FEW, "too_few_players")
        ranks = [standing.player.number for standing in facts.standings]
        if self.seating in (FIXED, SNAKE):
            given = self._scheduled_tables if self.seating == FIXED else self._seeded_tables
            tables = given(facts, entrants)
            sizes, algorithm = list(map(len, tables)), algorithms.GIVEN
            constraints = {"tables": tables, "player_banks": facts.has_banker}
        else:
            sizes = self._sizes_for(entrants.players)
            algorithm = algorithms.SCHEDULE if self.seating == LOT else algorithms.SWISS
            constraints = self._constraints(facts, entrants, sizes, ranks) if sizes else {}
        if not sizes:
            raise Refusal(
                NO_TABLE.fill(size=min(self.sizes), count=len(entrants.players)), "too_few_players"
            )
        if self.playing_order != "balanced" or self.seating == SNAKE:
            order = "rank" if self.playing_order == "rank" else "lot"
            constraints = algorithms.with_order(constraints, order, ranks)
        return DrawPlan(
            self.key, self._round(facts.number, index), entrants, sizes, algorithm, constraints
        )

    def _sizes_for(self, players: Sequence["PlayerState"]) -> list[int]:
        """With few teams, it takes more and smaller tables to part their members."""
        sizes = allowed_sizes(len(players), self.sizes)
        teams = Counter(label_key(player.team) for player in players if player.team)
        name, count = max(teams.items(), key=itemgetter(1), default=("", 0))
        if not (self.team_size and sizes) or count <= len(sizes):
            return sizes
        if set(smaller := spread(len(players), count)) <= set(self.sizes):
            return smaller
        team = next(player.team for player in players if label_key(player.team) == name)
        reason = TEAM_TOO_LARGE.fill(team=team, count=count, tables=len(sizes))
        raise Refusal(reason, "team_too_large")

    def _constraints(
        self, facts: DrawFacts, entrants: Entrants, sizes: list[int], ranks: list[int]
    ) -> dict[str, Any]:
        numbers, earlier = {player.number for player in entrants.players}, facts.earlier
        teams = {
            player.number: label_key(player.team) for player in entrants.players if player.team
        }
        size, is_by_lot = max(self.table_size, sizes[0]), self.seating == LOT
        # The plan of all the rounds shares out the bye of an odd field in pairs by itself.
        is_usual = is_by_lot and table_sizes(len(numbers), size) in (
            sizes,
            [*sizes, 1] if size == 2 else None,
        )
        previous = earlier[-1].draws[-1] if earlier and is_by_lot else None
        return algorithms.schedule_constraints(
            size=size,
            remaining=self.rounds - len(earlier),
            seated=map(_as_played, earlier),
            previous=previous if previous and previous.algorithm == algorithms.SCHEDULE else None,
            groups={number: group for number, group in facts.groups.items() if number in numbers},
            fixed=facts.fixed_tables_of(entrants),
            standings=None if is_by_lot else ranks,
            player_banks=facts.has_banker,
            teams=teams,
            tables=not is_usual and len(sizes),
            byes=not is_usual and len(numbers) - sum(sizes),
            strict=self.seating == STRICT and bool(ranks),
        )

    def _seeded_tables(self, facts: DrawFacts, entrants: Entrants) -> list[list[int]]:
        """As in a knock-out, byes and short tables go to the best seeds."""
        rank = {standing.player: standing.rank for standing in facts.standings}
        seeds = sorted(entrants.players, key=lambda p: (p not in rank, rank.get(p, p.merit)))
        sizes = allowed_sizes(len(seeds), self.sizes)[::-1]
        merit = [player.number for player in seeds[len(seeds) - sum(sizes) :]]
        return [list(table.players) for table in snake_tables(merit, sizes, {}, str(facts.number))]

    def _scheduled_tables(self, facts: DrawFacts, entrants: Entrants) -> list[list[int]]:
        """Somebody left alone at a table has a bye."""
        present = set(entrants.players)
        seeds = facts.earlier[0].entrants if facts.earlier else entrants.players
        named = {
            seed if facts.stage.before else player.number: player
            for seed, player in enumerate(seeds if facts.stage.before else entrants.players, 1)
            if player in present
        }
        tables = self.schedule[len(facts.earlier)]
        for seat in sorted(named.keys() - set(chain(*tables))):
            raise Refusal(NOT_SCHEDULED.fill(player=named[seat]), "not_in_schedule")
        seated = ([named[seat].number for seat in table if seat in named] for table in tables)
        return [table for table in seated if len(table) > 1]

    def rounds_left(self, stage: "StageState") -> int:
        return self.rounds - len(stage.rounds)

    def faults(self, title: Title) -> Iterator[SettingFault]:
        yield from super().faults(title)
        if (self.order.counting.best_of or 0) > self.rounds:
            yield "best_of", BEST_OF.fill(rounds=self.rounds)
        if self.seating == FIXED and len(self.schedule) != self.rounds:
            yield "schedule", SCHEDULE_LENGTH.fill(rounds=self.rounds)
        for number, tables in enumerate(self.schedule if self.seating == FIXED else (), 1):
            seats = list(chain(*tables))
            if len(set(seats)) < len(seats) or max(map(len, tables)) > max(self.sizes):
                yield "schedule", SCHEDULE_FAULT.fill(round=number, size=max(self.sizes))

    def change_faults(self, changed: Self, stage: "StageState") -> Iterator[SettingFault]:
        if changed.rounds != self.rounds and stage.closed:
            yield "rounds", STAGE_CLOSED
        if changed.rounds < len(stage.rounds):
            yield "rounds", ROUNDS_DRAWN.fill(rounds=len(stage.rounds))

    def describe_play(self, facts: EventFacts) -> list[Text]:
        rounds = Text("Rounds: {rounds}, of {minutes} minutes each. Your points add up.")
        seatings = {
            LOT: Text("Tables are drawn so that, where possible, nobody meets twice."),
            SWISS: Text(
                "Players of near rank sit together, with no repeat opponents where possible."
            ),
            STRICT: Text(
                "After the first round, players sit strictly by rank, and may meet again."
            ),
            SNAKE: Text("Tables are seeded by rank, in a snake."),
            FIXED: Text("Tables follow a fixed schedule."),
        }
        lines = [rounds.fill(rounds=self.rounds, minutes=self.minutes), seatings[self.seating]]
        if self.titles:
            lines.append(Text("The rounds are: {titles}.").fill(titles=", ".join(self.titles)))
        if self.playing_order == "rank":
            lines.append(Text("The better ranked play first."))
        if self.open:
            lines.append(Text("Check in before each round that you want to play."))
        if self.team_size:
            team = Text(
                "A team fields {count} players, who never share a table. A reserve may come in "
                "between rounds."
            )
            lines.append(team.fill(count=self.team_size))
        if self.other_sizes:
            others = Text("If the numbers call for it, a table seats {sizes}.")
            lines.append(others.fill(sizes=Text.join(Text(", or else "), self.other_sizes)))
        return [*lines, *self._describe_byes()]

    def _describe_byes(self) -> Iterator[Text]:
        if all(sum(allowed_sizes(players, self.sizes)) == players for players in range(3, 20)):
            return
        _best_of, bye, points = self.order.counting
        yield Text("If the tables cannot seat everybody, byes go to those who have had fewest.")
        yield {
            ByeScore.WIN: Text("A bye counts as a win. Its points: {points}."),
            ByeScore.NOTHING: Text("A bye scores nothing."),
            ByeScore.MEAN: Text("A bye scores the mean of your other games."),
            ByeScore.POINTS: Text("A bye is no win. Its points: {points}."),
        }[bye].fill(points=number_text(points))
        if count := self.order.bye_opponents:
            yield Text("A bye counts as {count} opponents at the least win rate.").fill(count=count)


def _as_played(round_: "RoundState") -> list[list[int]]:
    """The absent met nobody. A bye is a table of one."""
    tables = [[seat.player.number for seat in table.present] for table in round_.tables]
    return [table for table in tables if table] + [[player.number] for player in round_.byes]
