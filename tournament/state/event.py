"""A whole event, and what follows from it. It is shared between requests: never change it."""

from dataclasses import dataclass, replace
from functools import cached_property

from scoring.exact import Exact
from scoring.measures import POINTS, Measure
from scoring.results import Status
from scoring.settings import MAX_TABLE
from tournament.rules.formats import Format
from tournament.rules.names import Searchable, search
from tournament.rules.queue import calling_order
from tournament.rules.ranking import final_order
from tournament.rules.rounds import BY_STANDINGS, RoundPlan
from tournament.rules.stages.entry import Cut
from tournament.rules.values import (
    GameState,
    PlayerGames,
    PlayerState,
    Rank,
    RoundState,
    StageState,
    Standing,
)
from tournament.state.categories import Category, categories
from tournament.state.columns import columns_of
from tournament.state.teams import TeamStanding, team_standings


@dataclass(eq=False)
class EventState:
    format: Format
    table_count: int
    # By id, in order of number.
    players: dict[int, PlayerState]
    # Every game that is not retired, in order of sheet number.
    tables: list[GameState]
    games_of: dict[PlayerState, PlayerGames]
    rounds: list[RoundState]
    stages: list[StageState]

    @property
    def qualifying(self) -> list[StageState]:
        """The stages before the bracket."""
        return [stage for stage in self.stages if not stage.rules.eliminates]

    @property
    def bracket(self) -> StageState | None:
        return self.stages[-1] if self.format.bracket else None

    @property
    def current_stage(self) -> StageState | None:
        """The one that the next draw is for. A bracket is never closed."""
        return next((stage for stage in self.stages if not stage.closed), None)

    @property
    def open_stage(self) -> StageState | None:
        """The stage of qualifying now played."""
        return next((stage for stage in self.qualifying if not stage.closed), None)

    def stage_of(self, round_: RoundState) -> StageState:
        return next(stage for stage in self.stages if stage.rules.key == round_.stage_key)

    @property
    def qualifying_closed(self) -> bool:
        return self.open_stage is None

    @property
    def takes_players(self) -> bool:
        """Somebody who registers now can still play."""
        return not (self.stages[0].closed if self.qualifying else self.rounds)

    @property
    def queue_is_open(self) -> bool:
        return bool(self.open_stage and self.open_stage.rules.has_queue)

    def may_queue(self, player: PlayerState) -> bool:
        """After a cut, walk-in play is for those who went on."""
        stage = next((stage for stage in self.stages if stage.rules.has_queue), None)
        return not (stage and stage.before) or player in self._went_on_to_the_queue

    @cached_property
    def _went_on_to_the_queue(self) -> set[PlayerState]:
        fed = (s.before for s in self.stages if s.rules.has_queue and s.before)
        return {s.player for stage in fed if stage.closed for s in stage.standings if s.qualified}

    @cached_property
    def ranked_stage(self) -> StageState | None:
        """The one that the standings are of: the latest with a result."""
        played = [stage for stage in self.stages if stage.records]
        return played[-1] if played else next(iter(self.qualifying), None)

    @cached_property
    def standings(self) -> list[Standing]:
        """Those who got no further than an earlier stage follow, in that stage's order."""
        stage = self.ranked_stage
        standings = list(stage.standings) if stage else []
        while stage and (stage := stage.before):
            ranked = {standing.player for standing in standings}
            rest = (standing for standing in stage.standings if standing.player not in ranked)
            standings += [
                replace(standing, rank=rank, qualified=False)
                for rank, standing in enumerate(rest, len(standings) + 1)
            ]
        return standings

    @property
    def bracket_rounds(self) -> list[RoundState]:
        return self.bracket.rounds if self.bracket else []

    @cached_property
    def round(self) -> RoundState | None:
        """The latest, unless walk-in play has followed it."""
        if not self.rounds:
            return None
        later = self.stages[self.stages.index(self.stage_of(self.rounds[-1])) + 1 :]
        is_past = any(s.rules.has_queue and s.before and s.before.closed for s in later)
        return None if is_past and self.rounds[-1].plan != BY_STANDINGS else self.rounds[-1]

    @cached_property
    def by_number(self) -> dict[int, PlayerState]:
        return {player.number: player for player in self.players.values()}

    @cached_property
    def lacking_first_name(self) -> list[PlayerState]:
        return [player for player in self.players.values() if player.lacks_first_name]

    @cached_property
    def _searchable(self) -> list[Searchable]:
        return [Searchable.of(player.number, player.name) for player in self.players.values()]

    def search(self, query: str) -> list[PlayerState]:
        if not query.strip():
            return list(self.players.values())
        return [self.by_number[found.number] for found in search(query, self._searchable)]

    @cached_property
    def standing_of(self) -> dict[PlayerState, Standing]:
        return {standing.player: standing for standing in self.standings}

    @cached_property
    def columns(self) -> list[Measure]:
        return columns_of(self.standings)

    def seed_of(self, player: PlayerState) -> int:
        """The lowest is best: their rank in qualifying, or with none their seed or lot."""
        standing = self.standing_of.get(player)
        return standing.rank if standing else len(self.players) + player.merit

    @cached_property
    def teams(self) -> list[TeamStanding]:
        return team_standings(self.stages[0], self.players.values(), self.games_of)

    @cached_property
    def categories(self) -> list[Category]:
        return categories(self.players.values())

    @cached_property
    def due(self) -> list[GameState]:
        """Games whose sheet is missing, unconfirmed or disputed (K6)."""
        return [table for table in self.tables if not table.state.decided]

    @cached_property
    def floor(self) -> dict[int, GameState | None]:
        """Each physical table, and the game at it."""
        taken = {table.table_number or 0: table for table in self.tables if table.on_floor}
        return {
            number: taken.get(number) for number in range(1, max([self.table_count, *taken]) + 1)
        }

    @cached_property
    def seated(self) -> dict[PlayerState, GameState]:
        return {s.player: t for t in self.floor.values() if t for s in t.present}

    @cached_property
    def short_tables(self) -> list[GameState]:
        """Those of a scheduled round that have not kicked off, with a chair that nobody claims."""
        stage = self.open_stage
        if not (stage and stage.rounds):
            return []
        return [
            table
            for table in stage.rounds[-1].tables
            if table.on_floor
            and not table.kicked_off
            and sum(seat.player.available for seat in table.seats) < stage.rules.table_size
        ]

    @cached_property
    def queue(self) -> list[PlayerState]:
        """In the order in which they will be called."""
        waiting = sorted((p.queued_at, p.id) for p in self.players.values() if p.queued_at)
        games = {pk: self.games_played(self.players[pk]) for _, pk in waiting}
        free_seats = list(self.floor.values()).count(None) * self.format.table_size
        return [self.players[pk] for pk in calling_order(list(games), games, free_seats)]

    @cached_property
    def queue_position(self) -> dict[PlayerState, int]:
        return {player: position for position, player in enumerate(self.queue, 1)}

    @cached_property
    def waiting_position(self) -> dict[PlayerState, int]:
        """In the order of the waiting list."""
        waiting = sorted((p.waiting_order, p.id) for p in self.players.values() if p.waiting_order)
        return {self.players[pk]: position for position, (_, pk) in enumerate(waiting, 1)}

    def games_played(self, player: PlayerState) -> int:
        """For the queue, a game counts even while its sheet is due."""
        return sum(not (t.void or s.stand_in or s.absent) for t, s in self.games_of[player])

    @cached_property
    def qualified(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.qualified]

    @property
    def between_stages(self) -> bool:
        """The next draw opens a stage or a heat, so it is the time to check players in."""
        if stage := self.open_stage:
            return bool(stage.rounds_left and (stage.rules.is_open or not stage.rounds))
        return bool(self.bracket and not self.bracket_rounds)

    @property
    def expected(self) -> list[PlayerState]:
        """Those to check in: the qualifiers, or before the first stage everybody."""
        if self.qualified and self.open_stage is not self.stages[0]:
            return [standing.player for standing in self.qualified]
        return [player for player in self.players.values() if player.available]

    @property
    def last_qualifier(self) -> Standing | None:
        """The last qualifier. None if a late correction left the qualifiers out of order."""
        if not self.qualified:
            return None
        above = self.standings[: self.qualified[-1].rank]
        passed = {p for round_ in self.rounds for p in round_.passed_over}
        in_order = all(s.qualified or s.player.withdrawn or s.player in passed for s in above)
        return self.qualified[-1] if in_order else None

    @cached_property
    def _first_out(self) -> Standing | None:
        return next((s for s in self.standings if s.player.available and not s.qualified), None)

    def margin(self, standing: Standing) -> Exact | None:
        """Points above the first player out, or below the last in.

        None if all would qualify, or if points alone do not decide.
        """
        if standing.order[0] is not POINTS or not all(
            s.entry.goes_by_rank for s in self.format.stages
        ):
            return None
        out = self._first_out
        if not (out and self.qualified and standing.player.available):
            return None
        across = out if standing.qualified else self.qualified[-1]
        gap = standing.record.points - across.record.points
        return max(gap, -gap)

    @property
    def rounds_ahead(self) -> list[tuple[RoundPlan, list[int]]]:
        """The knock-out rounds still to draw, with their table sizes, if nobody drops out."""
        if not self.bracket:
            return []
        if self.bracket_rounds:
            round_ = self.bracket_rounds[-1]
            left = sum(min(len(table.present), round_.plan.advance) for table in round_.tables)
            left += len(round_.byes)
            left = sum(p.available for p in round_.advancing) if round_.scored else left
        elif not self.qualifying:
            left = sum(player.available for player in self.players.values())
        else:
            left = len(self.qualified) if self.qualifying_closed else self.cut.most or 0
        skipping = 0 if self.bracket_rounds else self.cut.skipping
        return self.bracket.rules.preview(left, len(self.rounds) + 1, skipping)

    @cached_property
    def cut(self) -> Cut:
        """Into the bracket. Until qualifying closes, it supposes that everybody will play."""
        if not (self.bracket and (before := self.bracket.before)):
            return Cut(None, 0)
        available = sum(player.available for player in self.players.values())
        expected = 0 if before.closed else min(available, before.rules.entry.cut or available)
        return self.bracket.rules.entry.cut_for(max(before.turnout, expected))

    @property
    def next_round(self) -> RoundPlan | None:
        """The one that the next draw makes, if it has tables."""
        rounds = self.rounds_ahead
        if stage := self.open_stage:
            rounds = stage.rules.preview(len(self.players), len(self.rounds) + 1)
        return rounds[0][0] if rounds else None

    @property
    def finalists(self) -> list[PlayerState]:
        """Empty until all of them are known."""
        round_, plan = self.round, self.next_round
        if round_ and round_.plan.is_last:
            return [seat.player for table in round_.tables[:1] for seat in table.present]
        if not (self.qualifying_closed and plan and plan.is_last):
            return []
        if round_ and round_.plan.eliminates:
            return [player for player in round_.advancing if player.available and round_.scored]
        return [standing.player for standing in self.qualified[: self.format.stages[-1].table_size]]

    @property
    def prizes(self) -> int:
        """How many the prize list holds: as many as qualify, or with no cut everybody."""
        return self.cut.most or len(self.players)

    @property
    def decided(self) -> bool:
        """The last round has its result."""
        return bool(self.round and self.round.plan.is_last and self.round.scored)

    @property
    def finished(self) -> bool:
        return bool(self.decided and self.round and self.round.results_published)

    @cached_property
    def ranking(self) -> list[Rank]:
        """The final ranking (K8). Empty until the last round has its result."""
        if not self.decided:
            return []
        rounds, reached = [], {}
        for index, round_ in enumerate(self.bracket_rounds):
            places: dict[PlayerState, int | None] = dict.fromkeys(round_.advancing, 1)
            # A qualifier who withdrew before the first draw was replaced, so reached nothing.
            places.update(dict.fromkeys(round_.passed_over if index else ()))
            places.update(_places(round_))
            rounds.append({p.id: place for p, place in places.items() if not p.excluded})
            reached.update(dict.fromkeys(rounds[-1], round_))
        # With no qualifying, only a seed or the lot can part those who did equally well.
        by_merit = sorted(reached, key=lambda pk: self.players[pk].merit)
        order = final_order(
            [s.player.id for s in self.standings] if self.qualifying else by_merit, rounds
        )
        ranks = [Rank(rank, self.players[pk], reached.get(pk)) for rank, pk in enumerate(order, 1)]
        if not (self.round and self.format.stages[-1].shares_second):
            return ranks
        finalists = {seat.player for table in self.round.tables for seat in table.present}
        return [r._replace(rank=min(r.rank, 2)) if r.player in finalists else r for r in ranks]

    @cached_property
    def final_rank_of(self) -> dict[PlayerState, Rank]:
        return {rank.player: rank for rank in self.ranking}

    @cached_property
    def champion(self) -> PlayerState | None:
        """The best ranked who is eligible. None if nobody finished the last round (T9, K5)."""
        if not self.ranking or not self.round:
            return None
        stayed = (Status.SURVIVOR, Status.BANKRUPT)
        played = [s.player for s in self.round.seats if s.score and s.score.result.status in stayed]
        first = self.ranking[0].player
        if self.round.plan != BY_STANDINGS and first not in (*played, *self.round.advancing):
            return None
        return next((player for _, player, _ in self.ranking if not player.ineligible), None)


def _places(round_: RoundState) -> dict[PlayerState, int | None]:
    """None for the absent. In finals side by side, each table follows all of the one before."""
    places: dict[PlayerState, int | None] = {}
    for index, table in enumerate(round_.tables):
        for seat in table.seats:
            place = seat.score.place if seat.score else None
            if round_.plan.is_parallel:
                place = index * (MAX_TABLE + 1) + (place or MAX_TABLE + 1)
            places[seat.player] = place
    return places
