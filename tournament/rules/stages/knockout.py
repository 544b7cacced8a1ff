"""The knock-out: the best of each table go on, down to a final (K1 to K8)."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING, Any

from games.sheets import SheetRules
from games.text import Refusal, Text
from games.titles import Title
from scoring.scores import Scoring
from scoring.settings import Choice, Number, Switch
from tournament.rules import algorithms
from tournament.rules.draws import fewest_rematches
from tournament.rules.rounds import UNOPPOSED, RoundPlan
from tournament.rules.seating.constraints import MAX_PLAYERS, spread
from tournament.rules.stages.base import (
    TOO_FEW,
    DrawFacts,
    DrawPlan,
    Entrants,
    EventFacts,
    SettingFault,
    StageRules,
)
from tournament.rules.stages.settings import MINUTES, TABLE_SIZE
from tournament.rules.wording import StageSection, advancing

if TYPE_CHECKING:
    from tournament.rules.values import PlayerState, RoundState, StageState

FINAL_OVERFLOWS = Text("Two semi-finals would send {sent} players to a final of {size}.")
NO_PROGRESS = Text(
    "With {advance} advancing from tables of {size}, the field would never get down to a final."
)
PLAYING_ORDER = Choice(
    "playing_order",
    Text("Playing order"),
    "lot",
    {"lot": Text("By lot"), "rank": Text("By rank")},
    is_rare=True,
)
LEVEL = Choice(
    "level",
    Text("A tie for going through"),
    "game",
    {"game": Text("Is settled at the table"), "seed": Text("Goes to the better qualifier")},
    is_rare=True,
)


@dataclass(frozen=True)
class Knockout(StageRules):
    name = Text("Knock-out")
    summary = Text("The best of each table go on, down to one final table.")
    settings = (
        TABLE_SIZE,
        MINUTES,
        Number("final_minutes", Text("Minutes for the final"), 90, 1, 1440),
        Number("advance", Text("Advance per table, before the semi-finals"), 2, 1, 5),
        Number("semi_final_advance", Text("Advance per semi-final"), 1, 1, 3),
        Choice(
            "seeding",
            Text("Seeding"),
            "random",
            {"random": Text("By lot"), "snake": Text("Snake, by rank")},
        ),
        Switch("no_rematch", Text("No rematch before the final"), True, is_rare=True),
        Switch("official_banker", Text("An official banks in the final"), False, is_rare=True),
        PLAYING_ORDER,
        LEVEL,
        Switch(
            "runners_up_share",
            Text("All who lose the final share second place"),
            False,
            is_rare=True,
        ),
    )
    eliminates = True

    final_minutes: int
    advance: int
    semi_final_advance: int
    seeding: str
    no_rematch: bool
    official_banker: bool
    playing_order: str
    level: str
    runners_up_share: bool

    @property
    def shares_second(self) -> bool:
        return self.runners_up_share

    @property
    def is_seeded(self) -> bool:
        return self.seeding == "snake"

    @property
    def parts_tablemates(self) -> bool:
        return self.no_rematch

    @cached_property
    def ladder(self) -> tuple[RoundPlan, ...]:
        """Built back from the final, each round as large as can feed the next (K5)."""
        size, minutes, apart = self.table_size, self.minutes, self.no_rematch
        banker = self.official_banker
        plans = [RoundPlan("final", 2, 1, self.final_minutes, 1, official_banker=banker)]
        if self.semi_final_advance == 1:
            # Tables of two or more send a full final. With fewer players, two tables share it.
            plans.append(RoundPlan("semi-finals", size + 1, size // 2, minutes, 2, apart))
            plans.append(RoundPlan("semi-finals", 2 * size, 1, minutes, size, apart))
        else:
            advance = self.semi_final_advance
            plans.append(RoundPlan("semi-finals", size + 1, advance, minutes, None, apart))
        name, seats = "quarter-finals", size // self.semi_final_advance * size
        while seats < MAX_PLAYERS and (larger := seats // self.advance * size) > seats:
            name = name or f"round-of-{larger}"
            plans.append(RoundPlan(name, seats + 1, self.advance, minutes, None, apart))
            name, seats = "", larger
        return tuple(reversed(plans))

    def round_for(self, players: int, skipping: int = 0) -> RoundPlan:
        """Seeds who skip it take their seats in the next round from those who play (F8)."""
        plan = next((plan for plan in self.ladder if players >= plan.from_players), UNOPPOSED)
        if not skipping or plan.is_last or players - skipping < 2:
            return plan
        seats = (plan.tables or ceil(players / self.table_size)) * plan.advance - skipping
        tables = ceil((players - skipping) / self.table_size)
        advance = max(1, min(seats // tables, (players - skipping) // tables - 1))
        return replace(plan, tables=tables, advance=advance, skipping=skipping)

    def table_sizes(self, players: int, skipping: int = 0) -> list[int]:
        """Within one of each other."""
        plan = self.round_for(players, skipping)
        count = ceil(players / self.table_size) if plan.tables is None else plan.tables
        fuller_first = spread(players - plan.skipping, count)
        # The best seeds sit at the first tables, and a short table is easier to come through.
        return fuller_first[::-1] if self.is_seeded else fuller_first

    def preview(
        self, players: int, first_round: int, skipping: int = 0
    ) -> list[tuple[RoundPlan, list[int]]]:
        rounds = []
        while sizes := self.table_sizes(players, skipping):
            plan = self.round_for(players, skipping)
            rounds.append((plan, sizes))
            players, skipping = plan.skipping + sum(min(size, plan.advance) for size in sizes), 0
        return rounds

    def entrants(self, facts: DrawFacts) -> Entrants:
        if not facts.earlier:
            return super().entrants(facts)
        before = facts.earlier[-1]
        place = {seat.player: seat.score.place or 0 for seat in before.seats if seat.score}
        rank = {standing.player: standing.rank for standing in facts.standings}
        # Table winners first, then by qualifying rank, or with no qualifying by seed or lot.
        merit = sorted(before.advancing, key=lambda p: (place.get(p, 0), rank.get(p, 0), p.merit))
        return _came_through(merit, before, lambda player: player.available)

    def rightful_entrants(self, stage: "StageState", round_: "RoundState") -> Entrants | None:
        earlier = stage.rounds_before(round_.number)
        # While a voided table is replayed, who comes through is not known.
        if earlier and earlier[-1].scored:
            return _came_through(earlier[-1].advancing, earlier[-1], round_.seat_holders())
        return super().rightful_entrants(stage, round_)

    def plan_draw(self, facts: DrawFacts) -> DrawPlan:
        entrants = self.entrants(facts)
        merit = [player.number for player in entrants.players]
        if len(merit) < 2 and not (facts.stage.before or facts.stage.rounds):
            raise Refusal(TOO_FEW, "too_few_players")
        before = facts.stage.before
        skipping = (
            self.entry.cut_for(before.turnout).skipping if before and not facts.earlier else 0
        )
        plan, sizes = self.round_for(len(merit), skipping), self.table_sizes(len(merit), skipping)
        merit = merit[plan.skipping :]
        came_from = entrants.former_tables if plan.no_rematch else {}
        former = {number: came_from[number] for number in merit if number in came_from}
        snake = self.is_seeded and bool(sizes)
        constraints = algorithms.knockout_constraints(
            sizes,
            former,
            player_banks=facts.has_banker and not plan.official_banker,
            fixed=facts.fixed_tables_of(entrants) if sizes else None,
            merit=merit if snake else None,
        )
        if self.playing_order == "rank":
            constraints = in_rank_order(constraints, facts, merit)
        algorithm = algorithms.SNAKE if snake else algorithms.RESHUFFLE
        rematches = fewest_rematches(len(sizes), former)
        return DrawPlan(self.key, plan, entrants, sizes, algorithm, constraints, rematches)

    def scoring(
        self, sheet: SheetRules, plan: RoundPlan | None, game_settings: Mapping[str, Any]
    ) -> Scoring:
        advance = plan.advance if plan else self.advance
        return Scoring(sheet, None, advance, game_settings, goes_by_seed=self.level == "seed")

    def faults(self, title: Title) -> Iterator[SettingFault]:
        size, sent = self.table_size, 2 * self.semi_final_advance
        if sent > size:
            yield "semi_final_advance", FINAL_OVERFLOWS.fill(sent=sent, size=size)
        elif self.ladder[0].name == "semi-finals":
            yield "advance", NO_PROGRESS.fill(advance=self.advance, size=size)

    def describe(self, facts: EventFacts) -> list[StageSection]:
        lines = [
            Text(
                "Tables are seeded by rank, in a snake. The number of players left chooses the "
                "round."
            )
            if self.is_seeded
            else Text("Tables are drawn by lot. The number of players left chooses the round.")
        ]
        if self.table_size != facts.table_size:
            lines.append(Text("A table seats {size} players.").fill(size=self.table_size))
        lines += self._describe_rounds(self.entry.cut or max(facts.players, self.table_size**2))
        lines.append(
            Text(
                "Miss the kick-off and you are out. A short table still plays, and a player who "
                "is alone wins. A player who left or was excluded never goes through."
            )
        )
        lines += describe_order(self.playing_order, self.level)
        if self.runners_up_share:
            lines.append(Text("All who lose the final share second place."))
        if facts.sheet.bankruptcies:
            lines.append(Text("If too few survive, the last to go bankrupt goes through."))
        by_rank = Text(
            "The final ranking goes by the round reached, then the place at that table, then the "
            "rank in qualifying."
        )
        by_lot = Text(
            "The final ranking goes by the round reached, then the place at that table, then "
            "the lot."
        )
        return [
            StageSection(Text("Knock-out rounds"), [*lines, by_rank if self.entry.cut else by_lot])
        ]

    def _describe_rounds(self, largest: int) -> Iterator[Text]:
        most = largest
        for plan in self.ladder:
            if plan.from_players > most:
                continue
            opening = Text("{round} ({least} to {most} players): {minutes} minutes.")
            if most == plan.from_players:
                opening = Text("{round} ({most} players): {minutes} minutes.")
            facts = {"least": plan.from_players, "most": most, "minutes": plan.minutes}
            sentences = [opening.fill(round=plan.label, **facts), advancing(plan)]
            if plan.no_rematch and most < largest:
                sentences.append(Text("Tablemates of the round before are kept apart."))
            if plan.official_banker:
                sentences.append(Text("An official is the banker."))
            yield Text.join(" ", sentences)
            most = plan.from_players - 1


def in_rank_order(
    constraints: dict[str, Any], facts: DrawFacts, seated: list[int]
) -> dict[str, Any]:
    drawn = set(seated)
    ranks = [s.player.number for s in facts.standings if s.player.number in drawn]
    return algorithms.with_order(constraints, "rank", ranks)


def describe_order(playing_order: str, level: str) -> Iterator[Text]:
    if playing_order == "rank":
        yield Text("The better ranked play first.")
    if level == "seed":
        yield Text("Of level players, the better qualifier goes through.")


def _came_through(
    earned: list["PlayerState"], before: "RoundState", holds: Callable[["PlayerState"], bool]
) -> Entrants:
    return Entrants(
        [player for player in earned if holds(player)],
        [player for player in earned if not holds(player)],
        before.tables_by_player(),
    )
