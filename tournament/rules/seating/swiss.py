"""Seating by standings, fair byes, and playing order (F7)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, permutations

from tournament.rules.lots import SeededRandom
from tournament.rules.seating.constraints import RoundTables, SeatingConstraints, at_short_tables
from tournament.rules.seating.parting import Clashes, parted
from tournament.rules.seating.quality import meetings


def by_rank(entrants: Sequence[int], standings: Sequence[int], rng: SeededRandom) -> list[int]:
    """Those with no rank yet follow, by lot."""
    present = set(entrants)
    return [
        *(p for p in standings if p in present),
        *rng.shuffled(sorted(present - set(standings))),
    ]


def _lowest_with_fewest(ranked: Sequence[int], had: Counter[int], count: int) -> set[int]:
    lowest_first = ranked[::-1]
    return set(sorted(lowest_first, key=had.__getitem__)[:count])


def without_byes(ranked: Sequence[int], seated: Sequence[RoundTables], byes: int) -> list[int]:
    had = Counter(table[0] for table in chain(*seated) if len(table) == 1)
    resting = _lowest_with_fewest(ranked, had, byes)
    return [player for player in ranked if player not in resting]


def swiss_tables(
    constraints: SeatingConstraints,
    ranked: Sequence[int],
    teams: Sequence[Sequence[int]],
    rng: SeededRandom,
    *,
    strict: bool,
) -> list[list[int]]:
    """`ranked` are those who play, best first. In strict rank, only teammates are parted."""
    sizes = constraints.sizes
    played = ([table for table in tables if len(table) > 1] for tables in constraints.seated)
    had = Counter(chain.from_iterable(map(at_short_tables, played)))
    short = _lowest_with_fewest(ranked, had, sum(size for size in sizes if size < sizes[0]))
    order = iter(sorted(ranked, key=short.__contains__))
    start = [[next(order) for _ in range(size)] for size in sizes]
    met, groups = ({}, ()) if strict else (meetings(constraints.seated), constraints.groups)
    return parted(start, Clashes(met, teams, groups), rng)


def in_balanced_order(
    tables: Sequence[Sequence[int]], seated: Sequence[RoundTables], rng: SeededRandom
) -> list[tuple[int, ...]]:
    """Each table's order is the one that repeats fewest earlier turns, or else by lot."""
    had = Counter(turn for table in chain(*seated) if len(table) > 1 for turn in enumerate(table))

    def repeats(order: Sequence[int]) -> int:
        return sum(had.get(turn, 0) for turn in enumerate(order))

    return [min(permutations(rng.shuffled(sorted(table))), key=repeats) for table in tables]
