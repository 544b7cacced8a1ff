"""The rough plans that the search starts from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice, permutations, product, zip_longest

from tournament.rules.draws import split_into_tables
from tournament.rules.lots import SeededRandom
from tournament.rules.seating.constraints import RoundTables, SeatingConstraints, at_short_tables
from tournament.rules.seating.designs import design_for
from tournament.rules.seating.quality import group_pairs, meetings, short_spread


def _shorts(rounds: Iterable[RoundTables]) -> Counter[int]:
    return Counter(chain.from_iterable(map(at_short_tables, rounds)))


def shuffled(
    constraints: SeatingConstraints, rng: SeededRandom, begun: Sequence[RoundTables] = ()
) -> list[RoundTables]:
    """Completes `begun` by lot. The short tables go to those who have had fewest."""
    rounds, sizes = list(begun), constraints.sizes
    shorts = _shorts([*constraints.seated, *begun])
    full_seats = sizes[0] * sizes.count(sizes[0])
    while len(rounds) < constraints.remaining:
        order = rng.shuffled(constraints.entrants)
        short = set(sorted(order, key=shorts.__getitem__)[: len(order) - full_seats])
        shorts.update(short)
        rounds.append(split_into_tables(sorted(order, key=short.__contains__), sizes))
    return rounds


def by_rank(constraints: SeatingConstraints, rng: SeededRandom) -> RoundTables:
    """Down the standings, then the unranked by lot. Short tables go to who had fewest."""
    ranked = constraints.standings or ()
    order = [*ranked, *rng.shuffled(sorted(set(constraints.entrants).difference(ranked)))]
    shorts = _shorts(constraints.seated)
    cuts = (
        split_into_tables(order, rng.shuffled(constraints.sizes) if n else constraints.sizes)
        for n in range(12)
    )
    return min(cuts, key=lambda tables: sum(shorts[p] for p in at_short_tables(tables)))


def designed(constraints: SeatingConstraints, rng: SeededRandom) -> list[RoundTables]:
    """Every round of the field's design, with players given their points by lot."""
    rounds = design_for(constraints.sizes, constraints.remaining)
    if not rounds:
        return []
    points = range(sum(map(len, rounds[0])))
    empty = _empty_points(rounds, rng.shuffled(points), len(points) - len(constraints.entrants))
    taken = [point for point in points if point not in empty]
    player = dict(zip(taken, rng.shuffled(constraints.entrants), strict=True))
    return [
        tuple(tuple(player[point] for point in table if point in player) for table in tables)
        for tables in rounds
    ]


def _empty_points(rounds: Sequence[RoundTables], points: list[int], count: int) -> list[int]:
    """The points to leave empty. They should seldom meet: their table is then two short."""
    if count < 2:
        return points[:count]
    round_of = {
        pair: number
        for number, tables in enumerate(rounds)
        for table in tables
        for pair in permutations(table, 2)
    }

    def rounds_spoilt(empty: list[int]) -> int:
        return len({round_of[pair] for pair in combinations(empty, 2) if pair in round_of})

    def completed(empty: list[int]) -> list[int]:
        while len(empty) < count:
            empty = min(
                ([*empty, point] for point in points if point not in empty), key=rounds_spoilt
            )
        return empty

    best = points[:count]
    for first, length in product(range(min(len(points), 40)), (1, 2)):
        if rounds_spoilt(best):
            best = min(best, completed(points[first : first + length]), key=rounds_spoilt)
    return best


def _is_uneven(tables: RoundTables) -> bool:
    return max(map(len, tables)) - min(map(len, tables)) > 1


def best_order(
    constraints: SeatingConstraints, pool: Sequence[RoundTables], rng: SeededRandom
) -> list[RoundTables]:
    """The pool's rounds in the best of a few shuffles. The first ones will be played."""
    if len(pool) <= constraints.remaining:
        return list(pool)

    def faults(order: list[RoundTables]) -> tuple[int, int, int]:
        rounds = order[: constraints.remaining]
        return (
            sum(map(_is_uneven, rounds)),
            max(1, short_spread(constraints, rounds)),
            len(group_pairs(constraints, rounds)),
        )

    return min(
        [*(sorted(rng.shuffled(pool), key=_is_uneven) for _ in range(8)), list(pool)], key=faults
    )


def reassigned(
    constraints: SeatingConstraints,
    rounds: Sequence[RoundTables],
    blocks: RoundTables,
    rng: SeededRandom,
) -> list[RoundTables]:
    """Reshuffles who takes which slot of a plan. A slot is one player's seats in every round.

    Players move within their block, and blocks of one size change places. Before any round all
    players are one block. After one, each table is a block, so that who has met whom stays true.
    """
    player_in: dict[int, int] = {}
    for size in sorted({len(block) for block in blocks}):
        alike = [block for block in blocks if len(block) == size]
        for slots, players in zip(alike, rng.shuffled(alike), strict=True):
            player_in.update(zip(slots, rng.shuffled(players), strict=True))
    _keep_groups_apart(constraints, rounds[: constraints.remaining], blocks, player_in)
    return [
        tuple(tuple(player_in.get(p, p) for p in table) for table in tables) for tables in rounds
    ]


def _keep_groups_apart(
    constraints: SeatingConstraints,
    rounds: Sequence[RoundTables],
    blocks: RoundTables,
    player_in: dict[int, int],
) -> None:
    if not constraints.groups:
        return
    group_of = {player: group for group in constraints.groups for player in group}
    slot = {player: slot for slot, player in player_in.items()}
    meet = meetings(rounds)

    def clashes(*players: int) -> int:
        return sum(
            (min(slot[player], slot[mate]), max(slot[player], slot[mate])) in meet
            for player in players
            for mate in group_of.get(player, ())
            if mate in slot
        )

    pairs = (pair for block in blocks * 2 for pair in combinations(block, 2))
    for one, other in islice(pairs, 100_000 // max(map(len, constraints.groups))):
        if before := clashes(one, other):
            slot[one], slot[other] = slot[other], slot[one]
            if clashes(one, other) >= before:
                slot[one], slot[other] = slot[other], slot[one]
    player_in.update((slot, player) for player, slot in slot.items())


def with_current_entrants(
    constraints: SeatingConstraints, rounds: Sequence[RoundTables]
) -> list[RoundTables]:
    """The same rounds without those who left. Late arrivals take over their slots."""
    present, planned = set(constraints.entrants), set(chain(*chain(*rounds)))
    player_in = {player: player for player in constraints.entrants}
    player_in.update(zip(sorted(planned - present), sorted(present - planned), strict=False))
    return [
        tuple(tuple(player_in[p] for p in table if p in player_in) for table in tables)
        for tables in rounds
    ]


def refitted(
    constraints: SeatingConstraints, rounds: Sequence[RoundTables], rng: SeededRandom
) -> list[RoundTables]:
    """The same rounds, by lot, at the table sizes of the field as it is now.

    As few players move as it takes. The best of several tries is kept, because one try can
    miss the empty slot that a late arrival would fit.
    """
    fitted = all(sorted(map(len, tables), reverse=True) == constraints.sizes for tables in rounds)
    tries = 1 if fitted else max(1, min(12, 5000 // (len(constraints.entrants) * len(rounds))))
    attempts = (_refit(constraints, rng.shuffled(rounds), rng) for _ in range(tries))
    return min(attempts, key=lambda attempt: attempt[0])[1]


def _refit(
    constraints: SeatingConstraints, rounds: Sequence[RoundTables], rng: SeededRandom
) -> tuple[int, list[RoundTables]]:
    met, sizes = meetings([*constraints.seated, *rounds]), constraints.sizes

    def pairs(player: int, table: list[int]) -> list[tuple[int, int]]:
        return [(min(player, other), max(player, other)) for other in table]

    fitted = []
    for planned in rounds:
        tables = sorted(map(list, rng.shuffled(planned)), key=len, reverse=True)
        tables += [[] for _ in sizes[len(tables) :]]
        unseated = sorted(set(constraints.entrants).difference(*tables))
        for table, size in zip_longest(tables, sizes):
            while len(table) > (size or 0):
                unseated.append(table.pop(rng.below(len(table))))
                met.subtract(pairs(unseated[-1], table))
        del tables[len(sizes) :]
        for player in unseated:
            fewest = min(map(len, tables))
            table = min(
                islice((table for table in tables if len(table) == fewest), 12),
                key=lambda table: sum(met[pair] for pair in pairs(player, table)),
            )
            met.update(pairs(player, table))
            table.append(player)
        fitted.append(tuple(sorted(map(tuple, tables), key=len, reverse=True)))
    return sum(times - 1 for times in met.values() if times), fitted
