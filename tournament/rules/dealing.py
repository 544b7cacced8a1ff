"""Deals parties to tables, no two of a party together, with every outcome equally likely."""

from collections.abc import Sequence
from math import comb

from tournament.rules.lots import SeededRandom


def deal(parties: Sequence[int], free: Sequence[int], rng: SeededRandom) -> list[list[int]]:
    """The tables of each party's members. `parties` are sizes, largest first, that fill `free`.

    Each party takes free seats by lot. That alone would favour the deals which leave later
    parties few ways to sit. So before each party the deal goes on only with probability
    ways / most, where `most` is the ways there would be if the free seats were evenly spread,
    and otherwise starts again. Every complete deal then has the probability 1 / product(most).
    """
    mosts, left = [], sum(free)
    for size in parties:
        each, fuller = divmod(left, len(free))
        mosts.append(
            sum(
                comb(fuller, n)
                * (each + 1) ** n
                * comb(len(free) - fuller, size - n)
                * each ** (size - n)
                for n in range(size + 1)
            )
        )
        left -= size
    # ways[n]: how many sets of n free seats are at n different tables.
    ways = [1] + [0] * max(parties, default=0)
    for seats in free:
        _recount(ways, 0, seats)
    while (dealt := _attempt(parties, mosts, list(free), list(ways), rng)) is None:
        pass
    return dealt


def _attempt(
    parties: Sequence[int], mosts: list[int], free: list[int], ways: list[int], rng: SeededRandom
) -> list[list[int]] | None:
    seats = [table for table, count in enumerate(free) for _ in range(count)]
    dealt = []
    for size, most in zip(parties, mosts, strict=True):
        if rng.below(most) >= ways[size]:
            return None
        while True:
            for last in range(len(seats) - 1, len(seats) - 1 - size, -1):
                other = rng.below(last + 1)
                seats[last], seats[other] = seats[other], seats[last]
            if len(set(seats[-size:])) == size:
                break
        dealt.append(seats[-size:])
        del seats[-size:]
        for table in dealt[-1]:
            _recount(ways, free[table], free[table] - 1)
            free[table] -= 1
    return dealt


def _recount(ways: list[int], before: int, after: int) -> None:
    """One table's free seats change: divides by (1 + before x), multiplies by (1 + after x)."""
    without = 1
    for n in range(1, len(ways)):
        lower, without = without, ways[n] - before * without
        ways[n] = without + after * lower
