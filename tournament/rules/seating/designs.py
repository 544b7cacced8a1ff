"""Known schedules in which no pair meets twice (resolvable designs). A point is one player."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from tournament.rules.seating.constraints import RoundTables

Design = tuple[RoundTables, ...]

# For p**n elements: the coefficients, lowest first, of x**n in terms of lower powers of x.
_POLYNOMIALS = {
    4: (2, (1, 1)),
    8: (2, (1, 1, 0)),
    9: (3, (1, 1)),
    16: (2, (1, 1, 0, 0)),
    25: (5, (3, 4)),
    27: (3, (2, 1, 0)),
    32: (2, (1, 0, 1, 0, 0)),
    49: (7, (4, 6)),
}

# (tables, size): (cycle, first round). The points stand in rows of `cycle`, and each next round
# moves every point one place along its row. The few past the last full row stay put.
_CYCLIC: dict[tuple[int, int], tuple[int, RoundTables]] = {
    (5, 3): (7, ((1, 14, 12), (8, 5, 13), (10, 3, 9), (7, 2, 11), (6, 4, 0))),
    (6, 4): (7, (
        (2, 8, 0, 3), (19, 22, 9, 6), (20, 14, 18, 4),
        (12, 17, 23, 5), (13, 15, 7, 11), (1, 21, 10, 16),
    )),
    (9, 4): (11, (
        (18, 28, 34, 4), (21, 29, 0, 35), (24, 15, 13, 27),
        (2, 25, 32, 30), (7, 11, 19, 12), (5, 6, 10, 26),
        (23, 22, 17, 8), (9, 16, 31, 33), (1, 3, 14, 20),
    )),
}  # fmt: skip

# 32 points are 16 twins, 2n and 2n + 1, who never meet. These are half the tables of each round,
# and their twins make the other half. Twins taken as one, they are two affine planes of order 4.
_HALVES_OF_32: Design = (
    ((0, 2, 4, 6), (8, 10, 12, 14), (16, 18, 20, 22), (24, 26, 28, 30)),
    ((0, 8, 16, 24), (2, 10, 18, 26), (4, 12, 21, 29), (6, 14, 23, 31)),
    ((0, 11, 20, 31), (2, 8, 22, 28), (4, 14, 16, 26), (6, 13, 18, 25)),
    ((0, 13, 23, 26), (2, 15, 21, 24), (4, 9, 19, 30), (6, 11, 17, 28)),
    ((0, 15, 18, 29), (2, 12, 17, 31), (4, 11, 22, 25), (6, 8, 21, 27)),
    ((0, 7, 27, 28), (10, 13, 17, 22), (2, 5, 25, 30), (8, 15, 19, 20)),
    ((0, 3, 21, 22), (8, 11, 29, 30), (12, 15, 25, 26), (4, 7, 17, 18)),
    ((0, 10, 19, 25), (4, 15, 23, 28), (2, 9, 16, 27), (6, 12, 20, 30)),
    ((0, 5, 9, 12), (16, 21, 25, 28), (18, 23, 27, 30), (2, 7, 11, 14)),
    ((0, 14, 17, 30), (2, 13, 19, 29), (4, 10, 20, 27), (6, 9, 22, 24)),
)

# With three seats empty, the design on 32 points would have a table too short. This one has its
# own tables of three: two first rounds, each turned in rows of five.
_FIRSTS_OF_29: Design = (
    (
        (27, 5, 22, 11), (2, 3, 12, 10), (6, 1, 21, 24), (8, 15, 9, 18), (23, 19, 25, 4),
        (16, 14, 13), (26, 20, 17), (7, 0, 28),
    ),
    (
        (24, 14, 19, 18), (7, 15, 1, 3), (28, 10, 16, 23), (11, 6, 20, 9), (5, 2, 13, 26),
        (0, 22, 21), (4, 27, 17), (12, 8, 25),
    ),
)  # fmt: skip


class _FiniteField:
    """A finite field. An element's digits in base p are its polynomial's coefficients."""

    def __init__(self, order: int) -> None:
        self.order = order
        self.prime, rule = _POLYNOMIALS.get(order, (order, ()))
        if rule:
            digits, self.powers = [1] + [0] * (len(rule) - 1), []
            for _ in range(order - 1):
                self.powers.append(sum(d * self.prime**n for n, d in enumerate(digits)))
                shifted = zip([0, *digits[:-1]], rule, strict=True)
                digits = [(low + digits[-1] * term) % self.prime for low, term in shifted]
        else:
            cycles = ([pow(g, n, order) for n in range(order - 1)] for g in range(1, order))
            self.powers = next(cycle for cycle in cycles if len(set(cycle)) == order - 1)
        self.logs = {power: n for n, power in enumerate(self.powers)}

    @staticmethod
    def exists(order: int) -> bool:
        return order in _POLYNOMIALS or (order > 1 and all(order % n for n in range(2, order)))

    def add(self, a: int, b: int) -> int:
        total, unit = 0, 1
        while unit < self.order:
            total += (a // unit + b // unit) % self.prime * unit
            unit *= self.prime
        return total

    def times(self, a: int, b: int) -> int:
        return a and b and self.powers[(self.logs[a] + self.logs[b]) % (self.order - 1)]


def design_for(sizes: Sequence[int], rounds: int) -> Design:
    """For a field at tables of these sizes. It may have more points than there are players."""
    # For fewer rounds, the design on 32 points shares the short tables better.
    if (sum(sizes), sizes[0]) == (29, 4) and rounds >= 10:
        return tuple(tables for first in _FIRSTS_OF_29 for tables in _turned(5, first))
    return design(len(sizes), sizes[0])


@lru_cache(maxsize=8)
def design(tables: int, size: int) -> Design:
    """The longest one known here on the points 0 to `tables * size - 1`. Empty if none."""
    points = tables * size
    if tables == 1:
        return ((tuple(range(size)),),)
    if size == 2:
        return _round_robin(points)
    if (tables, size) in _CYCLIC:
        return _turned(*_CYCLIC[tables, size])
    if (tables, size) == (8, 4):
        return tuple((*half, *(tuple(p ^ 1 for p in t) for t in half)) for half in _HALVES_OF_32)
    if size == 4 and points % 12 == 4 and _FiniteField.exists(points // 3):
        return _three_fields_and_a_point(_FiniteField(points // 3))
    if tables >= size and _FiniteField.exists(tables):
        return _transversal(_FiniteField(tables), size)
    return ()


def _round_robin(points: int) -> Design:
    """One point stays put while the others turn round a circle."""
    last = points - 1
    return tuple(
        ((turn, last), *(((turn + n) % last, (turn - n) % last) for n in range(1, points // 2)))
        for turn in range(last)
    )


def _turned(cycle: int, first: RoundTables) -> Design:
    moving = sum(map(len, first)) // cycle * cycle
    return tuple(
        tuple(
            tuple(p - p % cycle + (p + shift) % cycle if p < moving else p for p in table)
            for table in first
        )
        for shift in range(cycle)
    )


def _three_fields_and_a_point(field: _FiniteField) -> Design:
    """Moore's design on 3q + 1 points, for q = 4t + 1: everybody meets everybody, in q rounds."""
    q, t = field.order, field.order // 4
    base = [
        [((row + n % 2) % 3, field.powers[power + n * t]) for n in range(4)]
        for power, row in product(range(t), range(3))
    ]
    return tuple(
        (
            (shift, q + shift, 2 * q + shift, 3 * q),
            *(tuple(row * q + field.add(x, shift) for row, x in table) for table in base),
        )
        for shift in range(q)
    )


def _transversal(field: _FiniteField, size: int) -> Design:
    """`size` rows of q points. A table is a line across the rows, and a round is a slope.

    Points of one row have not met by then, so each row goes on to play a design of its own.
    """
    q = field.order
    across = tuple(
        tuple(
            tuple(row * q + field.add(start, field.times(slope, row)) for row in range(size))
            for start in range(q)
        )
        for slope in range(q)
    )
    within = tuple(
        tuple(tuple(row * q + x for x in table) for row in range(size) for table in tables)
        for tables in (() if q % size else design(q // size, size))
    )
    return across + within
