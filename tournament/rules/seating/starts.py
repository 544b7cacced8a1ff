"""The rough plans that the search starts from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice, permutations, product, zip_longest

from tournament.rules.draws import cut
from tournament.rules.lots import SeededRandom
from tournament.rules.seating.designs import design_for
from tournament.rules.seating.quality import group_pairs, meetings, short_spread
from tournament.rules.seating.terms import Round, Terms, at_short_tables


def _shorts(rounds: Iterable[Round]) -> Counter[int]:
    return Counter(chain.from_iterable(map(at_short_tables, rounds)))


def shuffled(terms: Terms, rng: SeededRandom, begun: Sequence[Round] = ()) -> list[Round]:
    """Completes `begun` by lot. The short tables go to those who have had fewest."""
    rounds, sizes = list(begun), terms.sizes
    shorts = _shorts([*terms.seated, *begun])
    full_seats = sizes[0] * sizes.count(sizes[0])
    while len(rounds) < terms.remaining:
        order = rng.shuffled(terms.entrants)
        short = set(sorted(order, key=shorts.__getitem__)[: len(order) - full_seats])
        shorts.update(short)
        rounds.append(cut(sorted(order, key=short.__contains__), sizes))
    return rounds


def by_rank(terms: Terms, rng: SeededRandom) -> Round:
    """Down the standings, then the unranked by lot. Short tables go where they are least owed."""
    ranked = terms.standings or ()
    order = [*ranked, *rng.shuffled(sorted(set(terms.entrants).difference(ranked)))]
    shorts = _shorts(terms.seated)
    cuts = (cut(order, rng.shuffled(terms.sizes) if n else terms.sizes) for n in range(12))
    return min(cuts, key=lambda tables: sum(shorts[p] for p in at_short_tables(tables)))


def designed(terms: Terms, rng: SeededRandom) -> list[Round]:
    """Every round of the field's design, with players given their points by lot."""
    rounds = design_for(terms.sizes, terms.remaining)
    if not rounds:
        return []
    points = range(sum(map(len, rounds[0])))
    empty = _empty_points(rounds, rng.shuffled(points), len(points) - len(terms.entrants))
    taken = [point for point in points if point not in empty]
    player = dict(zip(taken, rng.shuffled(terms.entrants), strict=True))
    return [
        tuple(tuple(player[point] for point in table if point in player) for table in tables)
        for tables in rounds
    ]


def _empty_points(rounds: Sequence[Round], points: list[int], count: int) -> list[int]:
    """They should meet in as few rounds as possible, since there a table is two players short."""
    if count < 2:
        return points[:count]
    round_of = {
        pair: number
        for number, tables in enumerate(rounds)
        for table in tables
        for pair in permutations(table, 2)
    }

    def spoilt(empty: list[int]) -> int:
        return len({round_of[pair] for pair in combinations(empty, 2) if pair in round_of})

    def completed(empty: list[int]) -> list[int]:
        while len(empty) < count:
            empty = min(([*empty, point] for point in points if point not in empty), key=spoilt)
        return empty

    best = points[:count]
    for first, length in product(range(min(len(points), 40)), (1, 2)):
        if spoilt(best):
            best = min(best, completed(points[first : first + length]), key=spoilt)
    return best


def _is_uneven(tables: Round) -> bool:
    return max(map(len, tables)) - min(map(len, tables)) > 1


def chosen(terms: Terms, pool: Sequence[Round], rng: SeededRandom) -> list[Round]:
    """The pool by lot, with the rounds to play first. Of a few such lots, the best is kept."""
    if len(pool) <= terms.remaining:
        return list(pool)

    def faults(order: list[Round]) -> tuple[int, int, int]:
        rounds = order[: terms.remaining]
        return (
            sum(map(_is_uneven, rounds)),
            max(1, short_spread(terms, rounds)),
            len(group_pairs(terms, rounds)),
        )

    return min(
        [*(sorted(rng.shuffled(pool), key=_is_uneven) for _ in range(8)), list(pool)], key=faults
    )


def recast(terms: Terms, rounds: Sequence[Round], cells: Round, rng: SeededRandom) -> list[Round]:
    """Deals the parts of a plan again, by lot, within `cells` and among cells of one size.

    Before any round the field is one cell. After one, its tables are the cells, so that who has
    met whom stays true. Exchanges that keep groups apart are then preferred.
    """
    actor: dict[int, int] = {}
    for size in sorted({len(cell) for cell in cells}):
        alike = [cell for cell in cells if len(cell) == size]
        for parts, players in zip(alike, rng.shuffled(alike), strict=True):
            actor.update(zip(parts, rng.shuffled(players), strict=True))
    _keep_groups_apart(terms, rounds[: terms.remaining], cells, actor)
    return [tuple(tuple(actor.get(p, p) for p in table) for table in tables) for tables in rounds]


def _keep_groups_apart(
    terms: Terms, rounds: Sequence[Round], cells: Round, actor: dict[int, int]
) -> None:
    if not terms.groups:
        return
    group_of = {player: group for group in terms.groups for player in group}
    part = {player: part for part, player in actor.items()}
    meet = meetings(rounds)

    def clashes(*players: int) -> int:
        return sum(
            (min(part[player], part[mate]), max(part[player], part[mate])) in meet
            for player in players
            for mate in group_of.get(player, ())
            if mate in part
        )

    pairs = (pair for cell in cells * 2 for pair in combinations(cell, 2))
    for one, other in islice(pairs, 100_000 // max(map(len, terms.groups))):
        if before := clashes(one, other):
            part[one], part[other] = part[other], part[one]
            if clashes(one, other) >= before:
                part[one], part[other] = part[other], part[one]
    actor.update((part, player) for player, part in part.items())


def handed_on(terms: Terms, rounds: Sequence[Round]) -> list[Round]:
    """Without those who left. Late arrivals take over their parts."""
    present, planned = set(terms.entrants), set(chain(*chain(*rounds)))
    actor = {player: player for player in terms.entrants}
    actor.update(zip(sorted(planned - present), sorted(present - planned), strict=False))
    return [
        tuple(tuple(actor[p] for p in table if p in actor) for table in tables) for tables in rounds
    ]


def refitted(terms: Terms, rounds: Sequence[Round], rng: SeededRandom) -> list[Round]:
    """The same rounds, by lot, at the table sizes of the field as it is now.

    As few players move as it takes. The best of several tries is kept, because one try can
    miss the empty part that a late arrival would fit.
    """
    fitted = all(sorted(map(len, tables), reverse=True) == terms.sizes for tables in rounds)
    tries = 1 if fitted else max(1, min(12, 5000 // (len(terms.entrants) * len(rounds))))
    attempts = (_refit(terms, rng.shuffled(rounds), rng) for _ in range(tries))
    return min(attempts, key=lambda attempt: attempt[0])[1]


def _refit(terms: Terms, rounds: Sequence[Round], rng: SeededRandom) -> tuple[int, list[Round]]:
    met, sizes = meetings([*terms.seated, *rounds]), terms.sizes

    def pairs(player: int, table: list[int]) -> list[tuple[int, int]]:
        return [(min(player, other), max(player, other)) for other in table]

    fitted = []
    for planned in rounds:
        tables = sorted(map(list, rng.shuffled(planned)), key=len, reverse=True)
        tables += [[] for _ in sizes[len(tables) :]]
        standing = sorted(set(terms.entrants).difference(*tables))
        for table, size in zip_longest(tables, sizes):
            while len(table) > (size or 0):
                standing.append(table.pop(rng.below(len(table))))
                met.subtract(pairs(standing[-1], table))
        del tables[len(sizes) :]
        for player in standing:
            fewest = min(map(len, tables))
            table = min(
                islice((table for table in tables if len(table) == fewest), 12),
                key=lambda table: sum(met[pair] for pair in pairs(player, table)),
            )
            met.update(pairs(player, table))
            table.append(player)
        fitted.append(tuple(sorted(map(tuple, tables), key=len, reverse=True)))
    return sum(times - 1 for times in met.values() if times), fitted
