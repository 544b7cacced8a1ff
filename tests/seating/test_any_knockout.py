from collections import Counter
from itertools import count, permutations

import pytest

from games.text import Refusal
from tests.seating.stages import assert_everybody_is_seated, field
from tournament.rules import draws
from tournament.rules.draws import NoLegalDraw, draw_tables, rematches, snake_tables
from tournament.rules.lots import SeededRandom
from tournament.rules.seating import table_sizes


def former_tables(players, advance):
    return {player: (player - 1) // advance + 1 for player in field(players)}


def split(order, sizes):
    players = iter(order)
    return [tuple(next(players) for _ in range(size)) for size in sizes]


def members(tables):
    return [sorted(table.players) for table in tables]


@pytest.mark.parametrize(
    ("players", "size", "advance", "fewest"),
    [(16, 4, 2, 0), (13, 4, 2, 0), (12, 4, 3, 0), (60, 5, 3, 0), (6, 4, 3, 2), (1, 4, 1, 0)],
)
def test_the_draw_is_the_first_legal_shuffle(players, size, advance, fewest):
    former, sizes = former_tables(players, advance), table_sizes(players, size)
    for seed in "abcde":
        rng = SeededRandom(seed)
        shuffles = (split(rng.shuffled(field(players)), sizes) for _ in count())
        tables = next(tables for tables in shuffles if rematches(tables, former) == fewest)
        expected = [(table, table[rng.below(len(table))]) for table in tables]
        assert draw_tables(former, sizes, former, seed, accept_rematches=True) == expected


@pytest.mark.parametrize(
    ("origins", "sizes"), [("aabbcc", [2, 2, 2]), ("aabbcde", [3, 2, 2]), ("aaaabbc", [3, 2, 2])]
)
def test_dealing_makes_every_best_draw_equally_likely(monkeypatch, origins, sizes):
    monkeypatch.setattr(draws, "MAX_SHUFFLED_SEATS", 0)
    former = {player: ord(origin) for player, origin in enumerate(origins, 1)}
    every = {tuple(map(frozenset, split(order, sizes))) for order in permutations(former)}
    fewest = min(rematches(tables, former) for tables in every)
    best = {tables for tables in every if rematches(tables, former) == fewest}
    seen = Counter(
        tuple(
            map(
                frozenset,
                members(draw_tables(former, sizes, former, str(seed), accept_rematches=True)),
            )
        )
        for seed in range(50 * len(best))
    )
    assert set(seen) == best
    chi_square, freedom = sum((n - 50) ** 2 / 50 for n in seen.values()), len(best) - 1
    assert chi_square < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("draw", [draw_tables, snake_tables])
@pytest.mark.parametrize("size", range(2, 7))
def test_every_format_gets_a_draw_with_the_fewest_rematches(monkeypatch, draw, size):
    monkeypatch.setattr(draws, "MAX_SHUFFLED_SEATS", 500)
    for advance in range(1, 6):
        for players in (8, 10, 20, 24, 30, 122):
            former, sizes = former_tables(players, advance), table_sizes(players, size)
            tables = members(draw(list(former), sizes, former, "seed", accept_rematches=True))
            assert_everybody_is_seated(tables, former, size)
            for origin in set(former.values()):
                shares = [sum(former[player] == origin for player in table) for table in tables]
                assert max(shares) - min(shares) <= 1


def test_a_snake_goes_there_and_back():
    tables = snake_tables(field(16), [4] * 4, {}, "seed")
    assert members(tables) == [[1, 8, 9, 16], [2, 7, 10, 15], [3, 6, 11, 14], [4, 5, 12, 13]]
    assert tables != snake_tables(field(16), [4] * 4, {}, "other")
    assert members(snake_tables([7, 6, 5, 4, 3, 2, 1], [4, 3], {}, "x")) == [
        [1, 3, 4, 7],
        [2, 5, 6],
    ]


def test_a_snake_avoids_a_rematch_by_moving_the_lower_player_one_rank():
    tables = members(snake_tables(field(16), [4] * 4, {2: 1, 10: 1}, "seed"))
    assert tables == [[1, 8, 9, 16], [2, 7, 11, 15], [3, 6, 10, 14], [4, 5, 12, 13]]


def test_a_snake_never_accepts_a_rematch_silently():
    with pytest.raises(NoLegalDraw, match="2 rematch"):
        snake_tables(field(6), [3, 3], former_tables(6, 3), "seed")


@pytest.mark.parametrize("draw", [draw_tables, snake_tables])
def test_fixed_tables_only_renumber(draw):
    plain = draw(field(14), [4, 4, 3, 3], {}, "seed")
    first, second = plain[0].players[:2]
    fixed = {first: 3, second: 4, plain[3].players[0]: 1, plain[1].players[0]: 9}
    moved = draw(field(14), [4, 4, 3, 3], {}, "seed", fixed=fixed)
    assert sorted(moved) == sorted(plain)
    assert (moved[2], moved[0]) == (plain[0], plain[3])


@pytest.mark.parametrize("draw", [draw_tables, snake_tables])
def test_tables_must_fit_the_field_unless_there_is_nothing_to_play(draw):
    assert draw([7], [], {7: 1}, "seed") == []
    for sizes in ([4, 3], [6, 2]):
        with pytest.raises(Refusal, match="must seat every entrant"):
            draw(field(8), sizes, {}, "seed")
