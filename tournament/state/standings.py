"""The standings of a stage, and its cut (Q1, Q3, Q4)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from operator import itemgetter

from scoring.measures import Measure, Opponents, Record, sort_keys
from tournament.rules.stages.entry import EntryRule
from tournament.rules.values import GameState, PlayerGames, PlayerState, SeatState, Standing

Records = dict[PlayerState, Record]


def _counting(games: PlayerGames, stage_key: str) -> Iterator[tuple[GameState, SeatState]]:
    for table, seat in games:
        if table.stage_key == stage_key and seat.score and not (seat.stand_in or seat.absent):
            yield table, seat


def add_up(
    games_of: Mapping[PlayerState, PlayerGames], stage_key: str, best_of: int | None, known: Records
) -> Records:
    """The records of everybody with a game in this stage. Those in `known` are reused."""
    records = dict(known)
    for player, games in games_of.items():
        if player not in known and (
            scores := [seat.score for _, seat in _counting(games, stage_key) if seat.score]
        ):
            records[player] = Record.of(player.lot, scores, best_of)
    return records


def opponents_in(
    games_of: Mapping[PlayerState, PlayerGames], stage_key: str, records: Records
) -> Opponents:
    """A stand-in is no opponent, since the game is not on their record."""

    @cache
    def by_lot() -> dict[int, PlayerState]:
        return {player.lot: player for player in records}

    def opponents(record: Record) -> list[Record]:
        return [
            records[other.player]
            for table, seat in _counting(games_of[by_lot()[record.lot]], stage_key)
            for other in table.present
            if other is not seat and not other.stand_in
        ]

    return opponents


def rank(
    records: Records, order: Sequence[Measure], opponents: Opponents
) -> tuple[Records, list[Standing]]:
    """Sorts best first. Everybody is measured again, since a measure may depend on opponents."""
    keys = sort_keys(list(records.values()), order, opponents)
    best_first = sorted(zip(keys, records.items(), strict=True), key=itemgetter(0))
    standings: list[Standing] = []
    for key, (player, record) in best_first:
        if not player.excluded:
            standings.append(Standing(len(standings) + 1, player, record, order, key))
    for above, below in pairwise(standings):
        above.key_below, below.key_above = below.key, above.key
    return dict(map(itemgetter(1), best_first)), standings


def mark_qualified(
    standings: list[Standing], entry: EntryRule, drawn: Sequence[PlayerState] | None
) -> None:
    """Until the draw, the next player moves up for each who withdraws. Afterwards nobody does."""
    available = (standing.player for standing in standings if standing.player.available)
    qualified = set(entry.choose(available) if drawn is None else drawn)
    for standing in standings:
        standing.qualified = standing.player in qualified
