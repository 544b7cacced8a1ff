"""Local search: two players of one round change seats. Bounded by steps, in whole numbers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, combinations
from random import Random

from tournament.rules.lots import SeededRandom
from tournament.rules.seating.constraints import RoundTables, SeatingConstraints, at_short_tables

# The cost of each kind of fault. Each outweighs any gain on the kinds after it.
REPEAT, SHORT, ORDER, GROUP, FIXED = 10**18, 10**15, 10**12, 10**10, 10**8
# How many swaps one pass may consider: a base number, and more for each seat.
EFFORT, EFFORT_A_SEAT = 24_000, 20
# In a larger field, only a sample of the players is considered for a swap.
PARTNERS = 48
SMALL_FIELD = 300

# The rounds in which a player has a fault of one kind.
Faults = Callable[[int], list[int]]


class Search:
    """Inside, a player is their index in `constraints.entrants`."""

    def __init__(
        self,
        constraints: SeatingConstraints,
        rounds: Sequence[Sequence[Sequence[int]]],
        rng: SeededRandom,
    ) -> None:
        self.constraints = constraints
        # SHA-256 is too slow here. `random()` alone is the same on every Python.
        self.random = Random(rng.below(2**64)).random
        index = {player: place for place, player in enumerate(constraints.entrants)}
        self.players = range(len(index))
        self.rounds = [[[index[p] for p in table] for table in tables] for tables in rounds]
        self.table_of = [[0] * len(index) for _ in rounds]
        for table_of, tables in zip(self.table_of, self.rounds, strict=True):
            for number, table in enumerate(tables):
                for player in table:
                    table_of[player] = number
        self.fullest = constraints.sizes[0]
        self._count([*constraints.seated, *rounds], index)
        groups = {p: number for number, group in enumerate(constraints.groups, 1) for p in group}
        fixed = dict(constraints.fixed)
        self.group = [groups.get(player, 0) for player in constraints.entrants]
        self.fixed = [fixed.get(player, 0) for player in constraints.entrants]
        self.keeps_apart = bool(groups) or len(fixed) > 1
        # When seating by standings, the table that each player's rank calls for.
        self.table_by_rank = None if constraints.standings is None else list(self.table_of[0])
        self.weighs_order = False

    def _count(self, rounds: Sequence[Sequence[Sequence[int]]], index: dict[int, int]) -> None:
        self.met: list[list[int]] | list[defaultdict[int, int]]
        if len(index) <= SMALL_FIELD:
            self.met = [[0] * len(index) for _ in index]
        else:
            self.met = [defaultdict[int, int](int) for _ in index]
        self.shorts = [0] * len(index)
        self.turns = [[0] * self.fullest for _ in index]
        games = [0] * len(index)
        for tables in rounds:
            for player in at_short_tables(tables):
                if player in index:
                    self.shorts[index[player]] += 1
            for table in tables:
                seats = [(turn, index[p]) for turn, p in enumerate(table) if p in index]
                for turn, player in seats:
                    games[player] += 1
                    if turn < self.fullest:
                        self.turns[player][turn] += 1
                for (_, one), (_, other) in combinations(seats, 2):
                    self.met[one][other] += 1
                    self.met[other][one] += 1
        # Fair shares go by rounds played, so that a late arrival has nothing to catch up on.
        seats_in_all, totals = sum(games), [sum(turn) for turn in zip(*self.turns, strict=True)]
        shorts = sum(self.shorts)
        short_costs = {n: _costs(shorts * n, seats_in_all, n) for n in set(games)}
        turn_costs = {n: [_costs(t * n, seats_in_all, n) for t in totals] for n in set(games)}
        self.short_costs = [short_costs[n] for n in games]
        self.turn_costs = [turn_costs[n] for n in games]

    def result(self) -> list[RoundTables]:
        numbers = self.constraints.entrants
        return [tuple(tuple(numbers[p] for p in t) for t in tables) for tables in self.rounds]

    def reduce_repeats(self) -> None:
        """Removes repeat meetings, then evens out the short tables."""
        self._reduce_faults(self._repeats, 2, repeat=REPEAT)
        self._improve(self._short_tables, SHORT)

    def balance(self) -> None:
        """Improves groups, fixed tables and playing order, without undoing `reduce_repeats`."""
        if self.keeps_apart:
            self._improve(self._clashes, GROUP)
        if self.table_by_rank:
            self._reduce_faults(self._off_rank, 1)
        self.weighs_order = True
        self._improve(self._uneven_turns, ORDER)
        if self.keeps_apart and not self.table_by_rank:
            self._improve(self._clashes, GROUP)

    def _improve(self, faults: Faults, weight: int) -> None:
        self._reduce_faults(faults, 1)
        if not self.table_by_rank and any(map(faults, self.players)):
            # In a small field, the way to a better plan often leads through a repeat.
            self._reduce_faults(lambda p: self._repeats(p) + faults(p), 1, repeat=2 * weight)

    def _tables(self, player: int) -> list[list[int]]:
        return [tables[at[player]] for tables, at in zip(self.rounds, self.table_of, strict=True)]

    def _repeats(self, player: int) -> list[int]:
        met = self.met[player]
        return [r for r, table in enumerate(self._tables(player)) for p in table if met[p] > 1]

    def _short_tables(self, player: int) -> list[int]:
        costs, count = self.short_costs[player], self.shorts[player]
        if not costs[count]:
            return []
        too_many = costs[count + 1] > costs[count]
        tables = enumerate(self._tables(player))
        return [r for r, table in tables if (len(table) < self.fullest) == too_many]

    def _uneven_turns(self, player: int) -> list[int]:
        shares = list(zip(self.turn_costs[player], self.turns[player], strict=True))
        if not any(costs[count] for costs, count in shares):
            return []
        gain = min(costs[count + 1] - costs[count] for costs, count in shares)
        spare = [count and costs[count - 1] - costs[count] + gain < 0 for costs, count in shares]
        return [r for r, table in enumerate(self._tables(player)) if spare[table.index(player)]]

    def _clashes(self, player: int) -> list[int]:
        return [
            r for r, t in enumerate(self._tables(player)) if self._clash_cost(player, t, player)
        ]

    def _off_rank(self, player: int) -> list[int]:
        return (
            [0]
            if self.table_by_rank and self.table_by_rank[player] != self.table_of[0][player]
            else []
        )

    def _clash_cost(self, player: int, table: list[int], without: int) -> int:
        group, fixed = self.group[player], self.fixed[player]
        cost = 0
        if group or fixed:
            for other in table:
                if other != without:
                    if group and self.group[other] == group:
                        cost += GROUP
                    if fixed and self.fixed[other] not in (0, fixed):
                        cost += FIXED
        return cost

    def _reduce_faults(self, faults: Faults, effort: int, *, repeat: int = 0) -> None:
        """Gives a player at fault their best swap, again and again, and ends on the best plan.

        It takes swaps that change nothing, and worse ones now and then, to get out of a dead end.
        `repeat` is the cost of making a new repeat on the way. With 0, none is made.
        """
        random = self.random
        effort *= EFFORT + EFFORT_A_SEAT * len(self.players) * len(self.rounds)
        # A tiny field needs far less.
        effort = min(effort, 40 * len(self.players) ** 2 * len(self.rounds))
        suspects = [player for player in self.players if faults(player)]
        listed = set(suspects)
        frozen_until: list[dict[int, int]] = [{} for _ in self.rounds]
        since_best: list[tuple[int, int, int]] = []
        above_best = step = 0
        # In a large field, bad swaps would pile up faster than they are put right.
        worse_swap_rate = 0.03 if len(self.players) <= SMALL_FIELD else 0
        while suspects and effort > 0:
            place = int(random() * len(suspects))
            player = suspects[place]
            effort -= 4 + len(self.rounds)
            if not (rounds := faults(player)):
                suspects[place] = suspects[-1]
                suspects.pop()
                listed.remove(player)
                continue
            step += 1
            r = rounds[int(random() * len(rounds))]
            partners = [
                p
                for p in self._partners(r, player, suspects, repeat)
                if frozen_until[r].get(p, 0) < step
            ]
            effort -= len(partners)
            partner, repeats, cost = self._best_swap(r, player, partners, repeat)
            worse = repeats * repeat + cost >= repeat // 4 if repeat else not repeats and cost > 0
            if partner == player or (worse and random() >= worse_swap_rate):
                continue
            self._swap(r, player, partner)
            frozen_until[r][player] = frozen_until[r][partner] = step + 1 + int(random() * 4)
            since_best.append((r, player, partner))
            above_best += repeats * REPEAT + cost
            if above_best <= 0:
                above_best = 0
                since_best.clear()
            tables, table_of = self.rounds[r], self.table_of[r]
            for other in (partner, *(tables[table_of[player]] if repeat else ())):
                if other not in listed:
                    listed.add(other)
                    suspects.append(other)
        for swap in reversed(since_best):
            self._swap(*swap)

    def _partners(self, r: int, player: int, suspects: list[int], widely: int) -> Sequence[int]:
        random, tables, number = self.random, self.rounds[r], self.table_of[r][player]
        if self.table_by_rank:
            reach = 0 if self.weighs_order else 2 + int(random() * random() * random() * 30)
            return list(chain(*tables[max(0, number - reach) : number + reach + 1]))
        players = len(self.players)
        if self.weighs_order and not widely:
            sample = [suspects[int(random() * len(suspects))] for _ in range(4)]
            return [*tables[number], *sample, *(int(random() * players) for _ in range(4))]
        if players <= PARTNERS:
            first = int(random() * players)
            return [*range(first, players), *range(first)]
        # Short tables come last, and are too few for a sample to find.
        short = tables[-1 - int(random() * min(len(tables), self.fullest))]
        return [*(int(random() * players) for _ in range(PARTNERS // 2)), *short, *tables[number]]

    def _best_swap(
        self, r: int, one: int, partners: list[int], repeat: int
    ) -> tuple[int, int, int]:
        """The partner, and the change in repeats and in the other costs."""
        tables, table_of, met = self.rounds[r], self.table_of[r], self.met
        here = tables[table_of[one]]
        mates = [player for player in here if player != one]
        met_one = met[one]
        leaving = sum([met_one[player] for player in mates]) - len(mates)
        best, least = (one, 0, 0), REPEAT**2
        most_repeats, weight = (REPEAT, repeat) if repeat else (0, REPEAT)
        slack = 0 if weight == REPEAT else 1
        for other in partners:
            there = tables[table_of[other]]
            if there is here:
                if other == one or not self.weighs_order:
                    continue
                repeats = cost = 0
            else:
                met_other = met[other]
                repeats = len(there) - 1 - leaving - met_one[other]
                for player in there:
                    repeats += met_one[player] - met_other[player]
                for player in mates:
                    repeats += met_other[player]
                if repeats > most_repeats:
                    continue
                most_repeats, cost = min(most_repeats, repeats + slack), 0
                if self.keeps_apart or self.table_by_rank or len(here) != len(there):
                    cost += self._table_change_cost(r, one, other) + self._table_change_cost(
                        r, other, one
                    )
            if self.weighs_order:
                mine, theirs = here.index(one), there.index(other)
                if mine != theirs:
                    cost += self._turn_change_cost(one, mine, theirs) + self._turn_change_cost(
                        other, theirs, mine
                    )
            if repeats * weight + cost < least:
                best, least = (other, repeats, cost), repeats * weight + cost
        return best

    def _table_change_cost(self, r: int, player: int, replaced: int) -> int:
        old, new = self.table_of[r][player], self.table_of[r][replaced]
        here, there = self.rounds[r][old], self.rounds[r][new]
        costs, count = self.short_costs[player], self.shorts[player]
        cost = SHORT * (costs[count + len(here) - len(there)] - costs[count])
        if self.keeps_apart:
            cost += self._clash_cost(player, there, replaced) - self._clash_cost(
                player, here, player
            )
        if self.table_by_rank:
            cost += (new - self.table_by_rank[player]) ** 2 - (
                old - self.table_by_rank[player]
            ) ** 2
        return cost

    def _turn_change_cost(self, player: int, old: int, new: int) -> int:
        costs, turns = self.turn_costs[player], self.turns[player]
        left, taken = costs[old], costs[new]
        fewer, more = turns[old], turns[new]
        return ORDER * (left[fewer - 1] - left[fewer] + taken[more + 1] - taken[more])

    def _swap(self, r: int, one: int, other: int) -> None:
        table_of, met = self.table_of[r], self.met
        here, there = self.rounds[r][table_of[one]], self.rounds[r][table_of[other]]
        mine, theirs = here.index(one), there.index(other)
        for leaves, comes, table, old, new in (
            (one, other, here, mine, theirs),
            (other, one, there, theirs, mine),
        ):
            self.turns[leaves][old] -= 1
            self.turns[leaves][new] += 1
            if here is not there:
                for player in table:
                    if player != leaves:
                        met[leaves][player] -= 1
                        met[player][leaves] -= 1
                        met[comes][player] += 1
                        met[player][comes] += 1
        self.shorts[one] += len(here) - len(there)
        self.shorts[other] += len(there) - len(here)
        here[mine], there[theirs] = other, one
        table_of[one], table_of[other] = table_of[other], table_of[one]


def _costs(share: int, out_of: int, most: int) -> list[int]:
    """For each count, the square of how far it lies outside its share rounded down and up."""
    low, high = share // out_of, -(-share // out_of)
    return [max(low - count, count - high, 0) ** 2 for count in range(most + 2)]
