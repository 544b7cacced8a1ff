import hashlib
from collections import Counter
from itertools import combinations

import pytest

from tournament.rules.draws import NoLegalDraw, draw_tables, rematches
from tournament.rules.lots import SeededRandom, player_lot


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_hat_is_sha_256_as_documented():
    rng = SeededRandom("toulon")
    digests = [hashlib.sha256(f"toulon:{n}".encode()).hexdigest() for n in range(3)]
    assert [rng.below(1000) for _ in range(3)] == [int(digest, 16) % 1000 for digest in digests]


def test_a_lot_that_is_taken_is_drawn_again():
    first = player_lot("seed", 7, set())
    assert player_lot("seed", 7, set()) == first != player_lot("seed", 7, {first})


def test_every_legal_semi_final_draw_is_equally_likely():
    # Two pairs and two single players at three tables of two: small enough to list in full,
    # and lopsided enough that filling seat by seat would fail.
    players, former = set(range(1, 7)), {1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 4}
    legal = {
        (frozenset(one), frozenset(two), frozenset(players - {*one, *two}))
        for one in combinations(players, 2)
        for two in combinations(players - set(one), 2)
    }
    legal = {tables for tables in legal if {1, 2} not in tables and {3, 4} not in tables}
    seen = Counter(
        tuple(
            frozenset(table.players) for table in draw_tables(players, [2, 2, 2], former, str(seed))
        )
        for seed in range(9000)
    )
    assert set(seen) == legal and len(legal) == 60
    # The 99.9% point for 59 degrees of freedom.
    assert chi_square(seen, 60) < 98.3


def test_in_a_full_semi_final_each_player_is_as_likely_in_any_seat_and_to_bank():
    former = {player: (player + 1) // 2 for player in range(1, 17)}
    seats, banks = Counter(), 0
    for seed in range(1600):
        tables = draw_tables(former, [4] * 4, former, str(seed))
        assert all(len({former[p] for p in table.players}) == 4 for table in tables)
        seats[[p for table in tables for p in table.players].index(1)] += 1
        banks += any(table.banker == 1 for table in tables)
    assert chi_square(seats, 16) < 37.7
    assert 340 < banks < 460


def test_a_seed_gives_one_draw_whatever_the_order_of_the_entrants():
    draws = [draw_tables(order, [4, 4], {}, "x") for order in (range(1, 9), range(8, 0, -1))]
    assert draws[0] == draws[1] != draw_tables(range(1, 9), [4, 4], {}, "y")


def test_with_no_legal_draw_the_rule_is_relaxed_only_on_request_and_as_little_as_possible():
    former = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}
    with pytest.raises(NoLegalDraw) as refusal:
        draw_tables(former, [3, 3], former, "x")
    assert refusal.value.fewest == 1
    tables = draw_tables(former, [3, 3], former, "x", accept_rematches=True)
    assert rematches([table.players for table in tables], former) == 1
