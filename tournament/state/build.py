"""Turns stored facts into an event's state. What is hidden is dropped before any deriving."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import pairwise, permutations
from typing import Any

from scoring.exact import Exact, exact
from scoring.measures import measures
from scoring.records import Extras
from tournament.models import Event, Stage
from tournament.rules.groupings import categories_of
from tournament.rules.names import name_in_public
from tournament.rules.rounds import BY_STANDINGS, QUALIFYING
from tournament.rules.stages.base import Ranking
from tournament.rules.values import (
    DrawRecord,
    GameState,
    LateCorrection,
    PlayerGames,
    PlayerState,
    RoundState,
    StageState,
)
from tournament.state.draws import record_of
from tournament.state.event import EventState
from tournament.state.rows import GameRow, Rows, read_rows, snapshot
from tournament.state.scorer import Scorer
from tournament.state.standings import StageField, add_up, extras_in, mark_qualified, rank
from tournament.state.tables import RoundTerms, games_by_player, table_of


def build(rows: Rows, *, public: bool, scorer: Scorer | None = None) -> EventState:
    return Builder(public, scorer or Scorer()).build(rows)


def about_to_be_announced(event: Event) -> EventState:
    """Public names, with every draw and result. For the staff only, and never cached."""
    with snapshot():
        rows = read_rows(Event.objects.get(pk=event.pk))
    for round_ in rows.rounds:
        round_.draw_published = round_.results_published = True
    return build(rows, public=True)


class Builder:
    """Builds one event's states in turn, and reuses what the last one made from unchanged rows.

    Give it only rows updated by `reread`, since it assumes that the format and draws are the same.
    """

    def __init__(self, public: bool, scorer: Scorer) -> None:
        self.public, self.scorer = public, scorer
        self._player_rows: dict[int, Any] = {}
        self._game_rows: dict[int, GameRow] = {}
        self._players: dict[int, PlayerState] = {}
        self._tables: dict[int, GameState] = {}
        self._games_of: dict[PlayerState, PlayerGames] = {}
        self._stages: dict[str, StageState] = {}
        self._extras: dict[str, dict[PlayerState, Extras]] = {}
        self._draws: dict[int, DrawRecord] = {}

    def build(self, rows: Rows) -> EventState:
        withheld = {
            r.pk
            for r in rows.rounds
            if self.public and not (r.results_published or r.plan.for_points)
        }
        players = self._player_states(rows, withheld)
        self._draws = self._draws or {d.pk: record_of(d, public=self.public) for d in rows.draws}
        drawn = _rounds(rows, players, self._draws)
        rounds = [round_ for round_ in drawn if round_.draw_published or not self.public]
        by_sheet, games_of = self._games(rows, players, rounds, withheld)
        tables = list(by_sheet.values())
        for round_ in rounds:
            round_.games = [table for table in tables if table.round_id == round_.id]
            own = (table for table in round_.games if not table.void)
            round_.tables = sorted(own, key=lambda table: table.table_number or 0)
        for before, round_ in _eliminating_pairs(rounds):
            _mark_former_tables(before, round_)
        stages = list(self._stages_of(rows, players, tables, games_of, rounds, drawn))

        self._player_rows, self._game_rows = rows.players, rows.games
        self._players, self._tables, self._games_of = players, by_sheet, games_of
        self._stages = {stage.rules.key: stage for stage in stages}
        event = rows.event
        state = EventState(event.format, event.tables, players, tables, games_of, rounds, stages)
        for round_ in state.bracket_rounds:
            _settle_by_seed(state, round_)
        return state

    def _player_states(self, rows: Rows, withheld: Container[int | None]) -> dict[int, PlayerState]:
        excluded = {player for player, round_id in rows.exclusions if round_id not in withheld}
        former, former_rows = self._players, self._player_rows
        return {
            pk: former[pk]
            if former_rows.get(pk) is row and former[pk].excluded == (pk in excluded)
            else _player_state(row, self.public, pk in excluded)
            for pk, row in rows.players.items()
        }

    def _games(
        self,
        rows: Rows,
        players: Mapping[int, PlayerState],
        rounds: list[RoundState],
        withheld: Container[int | None],
    ) -> tuple[dict[int, GameState], dict[PlayerState, PlayerGames]]:
        terms = self._terms(rows, {round_.id for round_ in rounds}, withheld)
        # These rounds depend on the round before or the standings, so they are always built anew.
        marked = {round_.id for _, round_ in _eliminating_pairs(rounds)}
        marked |= {round_.id for round_ in rounds if terms[round_.id].scoring.goes_by_seed}
        games, former_games = rows.games, self._game_rows
        dropped = {
            table
            for sheet, table in self._tables.items()
            if games.get(sheet) is not former_games[sheet] or table.round_id in marked
        }
        for pk, player in self._players.items():
            if players.get(pk) is not player:
                dropped.update(table for table, _ in self._games_of[player])
        tables, made = {}, []
        for sheet, game in games.items():
            if (table := self._tables.get(sheet)) and table not in dropped:
                tables[sheet] = table
            elif game.round_id in terms:
                tables[sheet] = table_of(game, terms[game.round_id], players)
                made.append(tables[sheet])
        return tables, games_by_player(players, self._games_of, dropped, made)

    def _terms(
        self, rows: Rows, shown: Container[int], withheld: Container[int | None]
    ) -> dict[int | None, RoundTerms]:
        """By round id. Games from the queue are under None."""
        keys, terms = {stage.pk: stage.key for stage in rows.stages}, {}
        for row in (None, *(row for row in rows.rounds if row.pk in shown)):
            pk, scoring = row.pk if row else None, rows.event.scoring(row)
            key = keys[row.stage_id] if row else rows.event.queue_stage.key
            label, score = row.plan.label if row else QUALIFYING, self.scorer.of_round(pk, scoring)
            terms[pk] = RoundTerms(key, label, scoring, score, pk in withheld)
        return terms

    def _stages_of(
        self,
        rows: Rows,
        players: Mapping[int, PlayerState],
        tables: list[GameState],
        games_of: Mapping[PlayerState, PlayerGames],
        rounds: list[RoundState],
        drawn: list[RoundState],
    ) -> Iterator[StageState]:
        """`drawn` has the hidden rounds too, after which nobody moves up into the cut."""
        before = None
        for row in rows.stages:
            own = [r for r in rounds if r.stage_key == row.key and r.plan != BY_STANDINGS]
            played = [table for table in tables if table.stage_key == row.key]
            stage = StageState(row.rules, before, row.closed_at is not None, played, own)
            if before:
                entrants = (round_.entrants for round_ in drawn if round_.stage_key == row.key)
                mark_qualified(before, row.rules.entry, next(entrants, None))
            if ranking := row.rules.ranking:
                stage.order = measures(ranking.measures, rows.event.title.sheet)
                self._rank(stage, ranking, row, games_of, _penalties(rows, players, row.key))
            yield (before := stage)

    def _rank(
        self,
        stage: StageState,
        ranking: Ranking,
        row: Stage,
        games_of: Mapping[PlayerState, PlayerGames],
        penalties: Mapping[PlayerState, Exact],
    ) -> None:
        key, extras = row.key, extras_in(stage, ranking, penalties)
        former = self._stages[key].records if key in self._stages else {}
        known = {p: r for p, r in former.items() if games_of.get(p) is self._games_of[p]}
        for player, _ in extras.items() ^ self._extras.get(key, {}).items():
            known.pop(player, None)
        self._extras[key] = extras
        stage.records = add_up(games_of, key, ranking, extras, known)
        rates = ranking.least_rate, ranking.bye_opponents
        stage.standings = rank(
            stage, StageField(games_of, key, stage.records, *rates, row.play_offs)
        )


def _penalties(
    rows: Rows, players: Mapping[int, PlayerState], key: str
) -> dict[PlayerState, Exact]:
    """Those given apart from a sheet. One whose stage has left the format goes to the first."""
    keys = [stage.key for stage in rows.stages]
    taken: dict[PlayerState, Exact] = defaultdict(int)
    for player, stage_key, points in rows.penalties:
        if key == (stage_key if stage_key in keys else keys[0]):
            taken[players[player]] += exact(points)
    return taken


def _settle_by_seed(state: EventState, round_: RoundState) -> None:
    for table in (t for t in round_.tables if t.scored and t.scoring.goes_by_seed):
        scores = [seat.score for seat in table.seats if seat.score]
        seeds = [state.seed_of(seat.player) for seat in table.seats]
        for seat, score in zip(
            table.seats, table.scoring.settle_by_seed(scores, seeds), strict=True
        ):
            seat.score = score


def _player_state(row: Any, public: bool, excluded: bool) -> PlayerState:
    name = name_in_public(row) if public else row.name
    return PlayerState(
        id=row.id,
        number=row.number,
        name=name,
        lot=row.lot,
        withdrawn=row.withdrawn_at is not None,
        excluded=excluded,
        checked_in=row.checked_in,
        queued_at=row.queued_at,
        ineligible=row.ineligible,
        lacks_first_name=not public and row.minor and not (row.unnamed or name_in_public(row)),
        team=row.team,
        is_reserve=row.is_reserve,
        waiting_order=row.waiting_order,
        seed=row.seed,
        categories=categories_of(row.categories),
        pair_names="" if public and (row.minor or name != row.name) else row.pair_names,
    )


def _eliminating_pairs(rounds: list[RoundState]) -> Iterator[tuple[RoundState, RoundState]]:
    return pairwise(round_ for round_ in rounds if round_.plan.eliminates)


def _mark_former_tables(before: RoundState, round_: RoundState) -> None:
    former = before.tables_by_player()
    for seat in round_.seats:
        seat.former_table = former.get(seat.player.number)
    for table in round_.tables if round_.plan.no_rematch else ():
        for one, other in permutations(table.seats, 2):
            one.rematch |= one.former_table is not None and one.former_table == other.former_table


def _rounds(
    rows: Rows, players: dict[int, PlayerState], records: Mapping[int, DrawRecord]
) -> list[RoundState]:
    by_number = {player.number: player for player in players.values()} if rows.rounds else {}

    def named(numbers: Iterable[int]) -> list[PlayerState]:
        return [by_number[number] for number in numbers if number in by_number]

    keys = {stage.pk: stage.key for stage in rows.stages}
    rounds = {
        row.pk: RoundState(
            id=row.pk,
            number=row.number,
            stage_key=keys[row.stage_id],
            plan=row.plan,
            entrants=named(row.entrants),
            passed_over=named(row.passed_over),
            draw_published=row.draw_published,
            results_published=row.results_published,
        )
        for row in rows.rounds
    }
    for draw in rows.draws:
        rounds[draw.round_id or 0].draws.append(records[draw.pk])
    for notice in rows.notices:
        late = LateCorrection(named(notice.missed), named(notice.kept))
        rounds[notice.round_id].notices.append(late)
    for bye in rows.byes:
        rounds[bye.round_id].byes.append(players[bye.player_id])
    return list(rounds.values())
