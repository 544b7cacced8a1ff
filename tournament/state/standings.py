"""The standings of a stage, and its cut (Q1, Q3, Q4, F4 to F6)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scoring.exact import Exact
from scoring.measures import Meeting
from scoring.ordering import in_order, with_play_off
from scoring.records import NO_EXTRAS, ByeScore, Extras, Record
from tournament.rules.stages.base import Ranking
from tournament.rules.stages.entry import EntryRule
from tournament.rules.values import (
    GameState,
    PlayerGames,
    PlayerState,
    SeatState,
    StageState,
    Standing,
)

Records = dict[PlayerState, Record]


def counting_games(games: PlayerGames, stage_key: str) -> Iterator[tuple[GameState, SeatState]]:
    for table, seat in games:
        if table.stage_key == stage_key and seat.score and not (seat.stand_in or seat.absent):
            yield table, seat


def extras_in(
    stage: StageState, ranking: Ranking, penalties: Mapping[PlayerState, Exact]
) -> dict[PlayerState, Extras]:
    """Besides the penalties on sheets. A round that is drawn and not played changes nothing."""
    begun = [r for r in stage.rounds if any(table.scored for table in r.tables)]
    byes = Counter(player for round_ in begun for player in round_.byes)
    carried = {}
    if stage.before and ranking.carries_over and any(table.scored for table in stage.tables):
        seated = {s.player for table in stage.tables for s in table.seats if not s.stand_in}
        seated |= {standing.player for standing in stage.before.standings if standing.qualified}
        carried = {p: record.points for p, record in stage.before.records.items() if p in seated}
    return {
        player: Extras(byes[player], penalties.get(player, 0), carried.get(player, 0))
        for player in (*byes, *penalties, *carried)
    }


def add_up(
    games_of: Mapping[PlayerState, PlayerGames],
    stage_key: str,
    ranking: Ranking,
    extras: Mapping[PlayerState, Extras],
    known: Records,
) -> Records:
    """The records of everybody with a result in this stage. Those in `known` are reused."""
    records, bye_scores = dict(known), ranking.counting.bye is not ByeScore.NOTHING
    for player, games in games_of.items():
        if player in known:
            continue
        scores, own = [], extras.get(player, NO_EXTRAS)
        for table, seat in games:
            if table.stage_key == stage_key and seat.score and not seat.stand_in:
                if not seat.absent:
                    scores.append(seat.score)
                if penalty := seat.score.result.penalty:
                    own = own._replace(penalty=own.penalty + penalty)
        if scores or own.carried or (own.byes and bye_scores):
            records[player] = Record.of(player.lot, scores, ranking.counting, own)
    return records


@dataclass
class StageField:
    """What `scoring.measures.Field` asks for."""

    games_of: Mapping[PlayerState, PlayerGames]
    stage_key: str
    records: Records
    least_rate: Exact
    bye_opponents: int
    # Each is its players' numbers, the winner first.
    play_offs: Sequence[Sequence[int]]

    @cached_property
    def by_lot(self) -> dict[int, PlayerState]:
        return {player.lot: player for player in self.records}

    def meetings(self, record: Record) -> Iterator[Meeting]:
        """A stand-in is no opponent, since the game is not on their record."""
        for table, seat in counting_games(self.games_of[self.by_lot[record.lot]], self.stage_key):
            for other in table.seats:
                is_opponent = other is not seat and not (other.stand_in or other.absent)
                if is_opponent and seat.score and other.score:
                    yield Meeting(seat.score, self.records[other.player], other.score)

    def play_off(self, level: Sequence[Record]) -> Sequence[int] | None:
        """It still orders those who are left, if a correction takes one out of the tie."""
        numbers = [self.by_lot[record.lot].number for record in level]
        played = next((p for p in self.play_offs if set(numbers) <= set(p)), None)
        return played and [played.index(number) + 1 for number in numbers]


def rank(stage: StageState, field: StageField) -> list[Standing]:
    """Everybody is measured again, since a measure may depend on opponents."""
    records = [record for player, record in stage.records.items() if not player.excluded]
    order = with_play_off(stage.order) if field.play_offs else stage.order
    ranked, partings = in_order(records, order, field)
    around, players = [None, *partings, None], field.by_lot
    return [
        Standing(at, players[record.lot], record, stage.order, field, around[at - 1], around[at])
        for at, record in enumerate(ranked, 1)
    ]


def mark_qualified(
    stage: StageState, entry: EntryRule, drawn: Sequence[PlayerState] | None
) -> None:
    """Until the draw, the next player moves up for each who withdraws. Afterwards nobody does."""
    available = (standing.player for standing in stage.standings if standing.player.available)
    qualified = set(entry.choose(available, stage) if drawn is None else drawn)
    for standing in stage.standings:
        standing.qualified = standing.player in qualified
