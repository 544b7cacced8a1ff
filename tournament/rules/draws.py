"""Knock-out draws (K1, K2, K6, T1). Players are their numbers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.text import Refusal, Text
from tournament.rules.dealing import deal
from tournament.rules.lots import SeededRandom

# Stored with each draw. A draw that would come out differently needs a new name.
RESHUFFLE = "reshuffle-1"
SNAKE = "snake-1"
# How many seats reshuffling may fill in vain before the players are dealt instead.
MAX_SHUFFLED_SEATS = 400_000

Players = tuple[int, ...]

NO_LEGAL_DRAW = Text(
    "No draw keeps all former tablemates apart. The best possible has {count} rematch(es)."
)
_SIZES = Text("The tables must seat every entrant, with sizes within one of each other.")


class DrawnTable(NamedTuple):
    # In playing order.
    players: tuple[int, ...]
    banker: int | None

    @classmethod
    def with_banker_at(cls, players: Sequence[int], position: int | None) -> "DrawnTable":
        return cls(tuple(players), players[position - 1] if position else None)


class NoLegalDraw(Refusal):
    code = "no_legal_draw"

    def __init__(self, fewest: int) -> None:
        super().__init__(NO_LEGAL_DRAW.fill(count=fewest))
        self.fewest = fewest


def rematches(tables: Iterable[Iterable[int]], former: Mapping[int, int]) -> int:
    """Pairs seated together who come from the same table. `former` maps a player to theirs."""
    return sum(
        mates * (mates - 1) // 2
        for table in tables
        for mates in Counter(former[player] for player in table if player in former).values()
    )


def fewest_rematches(tables: int, former: Mapping[int, int]) -> int:
    """Dealing former tablemates round the tables spreads them as far as they can be."""
    dealt = sorted(former, key=former.__getitem__)
    return rematches((dealt[table::tables] for table in range(tables)), former)


def draw_tables(
    entrants: Iterable[int],
    sizes: Sequence[int],
    former: Mapping[int, int],
    seed: str,
    *,
    player_banks: bool = True,
    accept_rematches: bool = False,
    fixed: Mapping[int, int] | None = None,
) -> list[DrawnTable]:
    """Every legal draw is equally likely. Filling seat by seat would not make it so."""
    if not sizes:
        return []
    players = sorted(entrants)
    former, fewest = _check_draw(players, sizes, former, accept_rematches)
    rng = _SkippingRandom(seed)
    tables = _reshuffled(players, sizes, former, fewest, rng) or _dealt(players, sizes, former, rng)
    return _at_fixed_tables([with_banker(table, rng, player_banks) for table in tables], fixed)


def snake_tables(
    merit: Sequence[int],
    sizes: Sequence[int],
    former: Mapping[int, int],
    seed: str,
    *,
    player_banks: bool = True,
    accept_rematches: bool = False,
    fixed: Mapping[int, int] | None = None,
) -> list[DrawnTable]:
    """Deals `merit`, best first, to tables 1 to n, then n to 1. The seed draws order and banker."""
    if not sizes:
        return []
    former, fewest = _check_draw(merit, sizes, former, accept_rematches)
    numbers = range(len(sizes))
    table_of = [
        table
        for row in range(max(sizes))
        for table in (reversed(numbers) if row % 2 else numbers)
        if row < sizes[table]
    ]
    _separate_former_tablemates(table_of, [former.get(player) for player in merit], fewest)
    tables: list[list[int]] = [[] for _ in sizes]
    for player, table in zip(merit, table_of, strict=True):
        tables[table].append(player)
    rng = SeededRandom(seed)
    return _at_fixed_tables([draw_order(t, rng, player_banks=player_banks) for t in tables], fixed)


def _check_draw(
    players: Sequence[int], sizes: Sequence[int], former: Mapping[int, int], accept_rematches: bool
) -> tuple[dict[int, int], int]:
    if sum(sizes) != len(players) or max(sizes) - min(sizes) > 1:
        raise Refusal(_SIZES, "bad_table_sizes")
    former = {player: former[player] for player in players if player in former}
    fewest = fewest_rematches(len(sizes), former)
    if fewest and not accept_rematches:
        raise NoLegalDraw(fewest)
    return former, fewest


def split_into_tables(order: Sequence[int], sizes: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    ends = zip(sizes, accumulate(sizes), strict=True)
    return tuple(tuple(order[end - size : end]) for size, end in ends)


class _SkippingRandom(SeededRandom):
    def skip(self, numbers: int) -> None:
        self._drawn += numbers


def _reshuffled(
    players: list[int],
    sizes: Sequence[int],
    former: dict[int, int],
    fewest: int,
    rng: _SkippingRandom,
) -> Sequence[Sequence[int]] | None:
    """The first legal one of the seed's shuffles. None after `MAX_SHUFFLED_SEATS`.

    A shuffle settles the last table first, so a bad one is dropped as soon as it shows.
    """
    budget = MAX_SHUFFLED_SEATS
    while budget > 0:
        order, last, found = list(players), len(players), 0
        for size in reversed(sizes):
            origins: list[int] = []
            for _ in range(size):
                last -= 1
                other = rng.below(last + 1) if last else 0
                order[last], order[other] = order[other], order[last]
                if order[last] in former:
                    found += origins.count(former[order[last]])
                    origins.append(former[order[last]])
            if found > fewest:
                break
        else:
            return split_into_tables(order, sizes)
        rng.skip(max(last - 1, 0))
        budget -= len(players) - last
    return None


def _dealt(
    players: list[int], sizes: Sequence[int], former: dict[int, int], rng: SeededRandom
) -> list[list[int]]:
    """As uniform as reshuffling, for formats where a legal shuffle is too rare to wait for."""
    parties: dict[int, list[int]] = {}
    for player in former:
        parties.setdefault(former[player], []).append(player)
    tables: list[list[int]] = [[] for _ in sizes]
    leftovers = []
    for party in map(rng.shuffled, parties.values()):
        # Where they outnumber the tables, each table takes its share first.
        while len(party) >= len(tables):
            for table in tables:
                table.append(party.pop())
        leftovers.append(party)
    leftovers += [[player] for player in players if player not in former]
    leftovers = sorted(filter(None, leftovers), key=len, reverse=True)
    free = [size - len(table) for size, table in zip(sizes, tables, strict=True)]
    for party, numbers in zip(leftovers, deal(list(map(len, leftovers)), free, rng), strict=True):
        for player, number in zip(party, numbers, strict=True):
            tables[number].append(player)
    return [rng.shuffled(table) for table in tables]


def _separate_former_tablemates(
    table_of: list[int], origins: list[int | None], fewest: int
) -> None:
    """Swaps the nearest in merit whose swap removes a rematch, the lowest ranked first.

    Both lists are by rank. While tables are within one of each other, such a swap always exists.
    """
    seated = Counter(pair for pair in zip(table_of, origins, strict=True) if pair[1] is not None)
    left = sum(mates * (mates - 1) // 2 for mates in seated.values())

    def swap(one: int, other: int) -> int:
        change = 0
        for rank, table in ((one, table_of[other]), (other, table_of[one])):
            if (origin := origins[rank]) is not None:
                seated[table_of[rank], origin] -= 1
                change += seated[table, origin] - seated[table_of[rank], origin]
                seated[table, origin] += 1
            table_of[rank] = table
        return change

    ranks, gap = range(len(table_of)), 1
    clashing = list(reversed(ranks))
    while left > fewest:
        before = left
        clashing = [rank for rank in clashing if seated[table_of[rank], origins[rank]] > 1]
        for rank in clashing:
            for other in (rank + gap, rank - gap):
                if other in ranks and seated[table_of[rank], origins[rank]] > 1:
                    if (change := swap(rank, other)) < 0:
                        left += change
                    else:
                        swap(rank, other)
        gap, clashing = (1, list(reversed(ranks))) if left < before else (gap + 1, clashing)


def renumbered(tables: Sequence[Players], fixed: Mapping[int, int]) -> list[Players]:
    """Tables exchange numbers so that players get their `fixed` one. Nobody changes opponents."""
    wishes = Counter(
        (fixed[player] - 1, index)
        for index, table in enumerate(tables)
        for player in table
        if 1 <= fixed.get(player, 0) <= len(tables)
    )
    order = list(range(len(tables)))
    settled = set()
    for place, index in sorted(wishes, key=lambda wish: (-wishes[wish], wish)):
        if index not in settled and order[place] not in settled:
            settled.add(index)
            was = order.index(index)
            order[was], order[place] = order[place], index
    return [tables[index] for index in order]


def _at_fixed_tables(tables: list[DrawnTable], fixed: Mapping[int, int] | None) -> list[DrawnTable]:
    by_players = {table.players: table for table in tables}
    return [by_players[players] for players in renumbered(list(by_players), fixed or {})]


def draw_order(
    players: Iterable[int], rng: SeededRandom, *, player_banks: bool = True
) -> DrawnTable:
    """Playing order and banker for players who are already at one table."""
    return with_banker(rng.shuffled(sorted(players)), rng, player_banks)


def with_banker(order: Sequence[int], rng: SeededRandom, player_banks: bool) -> DrawnTable:
    return DrawnTable(tuple(order), order[rng.below(len(order))] if player_banks else None)


def legal_swaps(
    tables: Sequence[Sequence[int]], player: int, former: Mapping[int, int]
) -> list[int]:
    """Who `player` could change seats with, leaving no rematch at either table (C3)."""
    own = next(table for table in tables if player in table)

    def swapped(table: Sequence[int], other: int) -> list[int]:
        return [{player: other, other: player}.get(seated, seated) for seated in table]

    return [
        other
        for table in tables
        if table is not own
        for other in table
        if not rematches([swapped(own, other), swapped(table, other)], former)
    ]
