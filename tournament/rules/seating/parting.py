"""Moves as few players as it can from a given seating, to part those who should not meet (F7, F9).

Its work is counted in steps rather than in time, so that every machine finds the same seating.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, combinations

from tournament.rules.lots import SeededRandom
from tournament.rules.seating.quality import Pair

# What one pair at a table costs. Any number of a lesser kind is better than one of a greater.
TEAM, REMATCH, GROUP = 10**12, 10**6, 1
# A player moves at most this many tables, unless it is to leave a teammate.
REACH = 12
WALK_STEPS = 500
# With more players, an exhaustive search would get nowhere.
MOST_SEARCHED, MOST_PROVED = 40, 16
SEARCH_STEPS = 60_000

Tables = list[list[int]]


class Clashes:
    def __init__(
        self,
        met: Mapping[Pair, int],
        teams: Iterable[Iterable[int]],
        groups: Iterable[Iterable[int]],
    ) -> None:
        self.met = met
        self.team, self.group = (
            {player: n for n, members in enumerate(parties) for player in members}
            for parties in (teams, groups)
        )

    def between(self, one: int, other: int) -> int:
        cost = REMATCH * self.met.get((one, other) if one < other else (other, one), 0)
        if one in self.team and self.team[one] == self.team.get(other):
            cost += TEAM
        return cost + GROUP * (one in self.group and self.group[one] == self.group.get(other))

    def beside(self, player: int, table: Iterable[int], leaving: int = 0) -> int:
        return sum(self.between(player, other) for other in table if other not in (player, leaving))

    def at(self, tables: Iterable[Sequence[int]]) -> int:
        return sum(self.between(*pair) for table in tables for pair in combinations(table, 2))


def parted(start: Sequence[Sequence[int]], clashes: Clashes, rng: SeededRandom) -> Tables:
    seating = _Seating(start, clashes)
    seating.swap_while_it_helps()
    if clashes.at(seating.tables):
        seating.walk(rng)
    # First with no clash at all, then allowing a family or club together.
    for tolerated in (0, REMATCH - 1) if len(seating.position) <= MOST_SEARCHED else ():
        if clashes.at(seating.tables) > tolerated and (found := seating.without_clash(tolerated)):
            seating.tables = found
    seating.send_home()
    if len(seating.position) <= MOST_PROVED:
        seating.move_fewest()
    return seating.tables


class _Seating:
    def __init__(self, start: Sequence[Sequence[int]], clashes: Clashes) -> None:
        self.tables, self.clashes = [list(table) for table in start], clashes
        self.sizes = [len(table) for table in start]
        self.position = {player: at for at, player in enumerate(chain(*start))}
        self.home = {player: index for index, table in enumerate(start) for player in table}
        self.ends = list(accumulate(self.sizes))
        self.steps = 100_000 + 50 * len(self.position)

    def upset(self, player: int, table: int) -> int:
        """What it costs to seat them there: much for moving at all, and a little for how far."""
        if table == self.home[player]:
            return 0
        at, end = self.position[player], self.ends[table]
        return 1000 + max(end - self.sizes[table] - at, at - end + 1)

    def change(self, here: int, one: int, there: int, other: int) -> tuple[int, int]:
        """In clashes and in upset, if the two swapped."""
        beside, a, b = self.clashes.beside, self.tables[here], self.tables[there]
        self.steps -= 1
        return (
            beside(one, b, other) + beside(other, a, one) - beside(one, a) - beside(other, b),
            self.upset(one, there)
            + self.upset(other, here)
            - self.upset(one, here)
            - self.upset(other, there),
        )

    def swap(self, here: int, one: int, there: int, other: int) -> None:
        a, b = self.tables[here], self.tables[there]
        a[a.index(one)], b[b.index(other)] = other, one

    def swaps(
        self, here: int, movers: Sequence[int], gap: int
    ) -> Iterator[tuple[int, int, int, int]]:
        for there in (here + gap, here - gap):
            if 0 <= there < len(self.tables):
                yield from (
                    (here, one, there, other) for one in movers for other in self.tables[there]
                )

    def clashing(self, here: int) -> list[int]:
        return [p for p in self.tables[here] if self.clashes.beside(p, self.tables[here])]

    def swap_while_it_helps(self) -> None:
        """Top table first, each with the nearest table that can help."""
        while sum(self.relieve(here) for here in range(len(self.tables))):
            pass

    def relieve(self, here: int) -> bool:
        movers, has_team = self.clashing(here), self.clashes.at([self.tables[here]]) >= TEAM
        reach = len(self.tables) if has_team else REACH if self.steps > 0 and movers else 0
        for gap in range(1, reach + 1):
            options = [(self.change(*swap), swap) for swap in self.swaps(here, movers, gap)]
            if options and (best := min(options))[0][0] < 0:
                self.swap(*best[1])
                return True
        return False

    def walk(self, rng: SeededRandom) -> None:
        """Takes swaps that help nothing too, to get out of a dead end, and keeps the best found."""
        cost = least = self.clashes.at(self.tables)
        best = [list(table) for table in self.tables]
        troubled = {here for here in range(len(self.tables)) if self.clashing(here)}
        last_moved: dict[int, int] = {}
        for step in range(WALK_STEPS if len(self.tables) > 1 else 0):
            if not troubled:
                break
            here = sorted(troubled)[rng.below(len(troubled))]
            movers = self.clashing(here)
            mover = [movers[rng.below(len(movers))]]
            options = [
                (self.change(*swap)[0], last_moved.get(swap[3], -9), swap)
                for gap in range(1, REACH + 1)
                for swap in self.swaps(here, mover, gap)
                if last_moved.get(swap[3], -9) < step - 3
            ]
            if not options or (chosen := min(options))[0] >= TEAM // 2:
                continue
            self.swap(*chosen[2])
            cost += chosen[0]
            last_moved |= {chosen[2][1]: step, chosen[2][3]: step}
            for table in (here, chosen[2][2]):
                (troubled.add if self.clashing(table) else troubled.discard)(table)
            if cost < least:
                least, best = cost, [list(table) for table in self.tables]
        self.tables = best

    def without_clash(self, tolerated: int) -> Tables | None:
        """Tries every way to form the tables, the best player left choosing first."""
        self.steps, between = SEARCH_STEPS, self.clashes.between

        def tables_of(table: list[int], free: list[int], size: int) -> Iterator[list[int]]:
            self.steps -= 1
            if len(table) == size:
                yield table
                return
            fitting = [p for p in free if between(p, table[-1]) <= tolerated]
            for at, player in enumerate(fitting if self.steps > 0 else ()):
                yield from tables_of([*table, player], fitting[at + 1 :], size)

        def form(left: list[int], sizes: list[int]) -> Tables | None:
            for size in dict.fromkeys(sizes):
                others = list(sizes)
                others.remove(size)
                for table in tables_of(left[:1], left[1:], size):
                    if (rest := form([p for p in left if p not in table], others)) is not None:
                        return [table, *rest]
            return None if left else []

        found = form(list(self.position), self.sizes)
        if found is None:
            return None
        return [found.pop([len(table) for table in found].index(size)) for size in self.sizes]

    def send_home(self) -> None:
        """Undoes each move that turns out not to be needed."""
        for _ in range(3):
            for here, table in enumerate(self.tables):
                for one in [player for player in table if self.home[player] != here]:
                    there = self.home[one]
                    swaps = [(here, one, there, other) for other in self.tables[there]]
                    change, swap = min((self.change(*swap), swap) for swap in swaps)
                    if change < (0, 0):
                        self.swap(*swap)

    def move_fewest(self) -> None:
        """Tries every seating that could beat the one found."""
        upsets = (self.upset(p, here) for here, table in enumerate(self.tables) for p in table)
        self.steps, least = SEARCH_STEPS, (self.clashes.at(self.tables), sum(upsets))
        players = list(self.position)
        trial: Tables = [[] for _ in self.sizes]
        choices = [
            sorted((self.upset(p, here), here) for here in range(len(trial))) for p in players
        ]

        def seat(index: int, clashes: int, upset: int) -> None:
            nonlocal least
            if index == len(players):
                least, self.tables = (clashes, upset), [list(table) for table in trial]
                return
            for more, here in choices[index]:
                if self.steps > 0 and len(table := trial[here]) < self.sizes[here]:
                    self.steps -= 1
                    cost = clashes + self.clashes.beside(players[index], table), upset + more
                    if cost < least:
                        table.append(players[index])
                        seat(index + 1, *cost)
                        table.pop()

        seat(0, 0, 0)
