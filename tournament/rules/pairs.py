"""Who has often played together, for the head referee to look into (C1)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from tournament.rules.values import GameState, PlayerState, SeatState

OFTEN = 2


class Pair(NamedTuple):
    one: PlayerState
    other: PlayerState
    games: list[GameState]
    # Of those games, how many each won.
    wins: tuple[int, int]


def frequent_pairs(games: Iterable[GameState]) -> list[Pair]:
    """Those who met most come first, then those whose games were most one-sided."""
    met: dict[tuple[PlayerState, ...], list[tuple[GameState, SeatState, SeatState]]]
    met = defaultdict(list)
    for game in games:
        seats = sorted(() if game.void else game.present, key=lambda seat: seat.player.number)
        for one, other in combinations(seats, 2):
            met[one.player, other.player].append((game, one, other))
    pairs = []
    for (first, second), meetings in met.items():
        if len(meetings) >= OFTEN:
            played, ones, others = zip(*meetings, strict=True)
            pairs.append(Pair(first, second, list(played), (_wins(ones), _wins(others))))
    return sorted(pairs, key=lambda p: (-len(p.games), -max(p.wins), p.one.number, p.other.number))


def _wins(seats: Iterable[SeatState]) -> int:
    return sum(bool(seat.score and seat.score.won) for seat in seats)
