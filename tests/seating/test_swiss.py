"""Swiss seating against an exhaustive search of small fields."""

import random
from itertools import combinations

import pytest

from tournament.rules.algorithms import SWISS, make_draw, schedule_constraints
from tournament.rules.seating.constraints import allowed_sizes


def swiss(ranked, size, seated, **more):
    constraints = schedule_constraints(
        size=size, remaining=1, seated=seated, standings=ranked, **more
    )
    return [
        list(table.players)
        for table in make_draw(SWISS, "seed", sorted(ranked), constraints).tables
    ]


def can_avoid(left, sizes, met):
    """Whether these players can fill these tables with no pair of `met`."""
    for size in set(sizes):
        others = list(sizes)
        others.remove(size)
        for mates in combinations(left[1:], size - 1):
            table = (left[0], *mates)
            is_new = met.isdisjoint(map(frozenset, combinations(table, 2)))
            if is_new and can_avoid([p for p in left if p not in table], others, met):
                return True
    return not left


@pytest.mark.parametrize(
    ("players", "size"), [(6, 2), (8, 2), (10, 2), (9, 3), (11, 3), (12, 3), (14, 4), (16, 4)]
)
def test_there_is_no_rematch_where_a_search_shows_that_none_is_needed(players, size):
    chance, avoidable = random.Random(players), 0
    for _ in range(4):
        seated, met = [], set()
        for _ in range(5):
            ranked = chance.sample(range(1, players + 1), players)
            tables = swiss(ranked, size, seated)
            pairs = {frozenset(pair) for table in tables for pair in combinations(table, 2)}
            if not can_avoid(ranked, list(map(len, tables)), met):
                break
            assert met.isdisjoint(pairs)
            avoidable += bool(seated)
            seated.append(tables)
            met |= pairs
    assert avoidable >= 4


def test_as_few_as_can_are_moved_and_strict_rank_moves_nobody():
    ranked, seated = list(range(1, 9)), [[[1, 2], [3, 5], [4, 7], [6, 8]]]
    assert [sorted(table) for table in swiss(ranked, 2, seated)] == [[1, 3], [2, 4], [5, 6], [7, 8]]
    assert sorted(swiss(ranked, 2, seated, strict=True)[0]) == [1, 2]


def test_a_short_table_goes_to_the_lowest_ranked_who_have_had_fewest():
    tables = swiss(list(range(1, 8)), 4, [[[1, 2, 3, 4], [5, 6, 7]]], strict=True)
    assert sorted(tables[1]) == [2, 3, 4]


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(6, [5]), (7, [5]), (8, [4, 4]), (11, [5, 5]), (13, [5, 4, 4]), (20, [5, 5, 5, 5]), (3, [])],
)
def test_tables_of_five_then_four_leave_byes_only_where_they_must(players, sizes):
    assert allowed_sizes(players, (5, 4)) == sizes
