"""Q2: walk-in tables are mixed, and nobody is passed over twice."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.hall import bankrupt, survivor
from tests.pages import text
from tournament.floor import seating
from tournament.registration.services import edit
from tournament.rules.queue import Waiting, mixed_table

TABLES = (1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)


def twelve_who_have_just_played(hall):
    hall.crowd(12)
    for table in TABLES:
        hall.play({number: survivor(1000 + number) for number in table})
    hall.do(seating.enqueue, hall.players(*range(1, 13)))


def seat_next(hall, table):
    return sorted(hall.lineup(hall.do(seating.seat_next, table).sheet_number))


def test_twelve_who_have_just_played_do_not_get_the_same_three_tables(hall, referee):
    twelve_who_have_just_played(hall)
    called = text(referee.get(hall.url("floor"))).partition("Next:")[2].partition("Table")[0]
    assert [word for word in called.split() if word.isdecimal()] == ["1", "2", "5", "6"]
    # Only two tables are within reach of the first, so two from each is the best mix.
    # That passes over 3 and 4, who must then sit.
    assert [seat_next(hall, n) for n in (1, 2, 3)] == [[1, 2, 5, 6], [3, 4, 7, 9], [8, 10, 11, 12]]


def test_strict_order_is_a_setting_which_the_rules_page_follows(hall, outsider):
    assert "Nobody is passed over twice" in text(outsider.get(hall.url("rules")))
    hall.reformat(walk_in={"strict_order": True})
    twelve_who_have_just_played(hall)
    assert [tuple(seat_next(hall, n)) for n in (1, 2, 3)] == list(TABLES)
    assert "passed over" not in text(outsider.get(hall.url("rules")))


def test_a_family_is_parted_if_others_wait_and_no_table_waits_for_a_better_mix(hall):
    hall.crowd(8)
    for player, family in zip(hall.players(1, 2, 3), ("Müller", "muller", "MÜLLER"), strict=True):
        hall.do(edit, player, {"group": family})
    hall.do(seating.enqueue, hall.players(*range(1, 9)))
    assert seat_next(hall, 1) == [1, 4, 5, 6]
    assert seat_next(hall, 2) == [2, 3, 7, 8]


def test_only_the_last_game_counts_and_queueing_again_starts_afresh(hall):
    hall.crowd(6)
    hall.play({1: survivor(5), 2: bankrupt()})
    hall.play({1: survivor(5), 3: bankrupt()})
    hall.play({2: survivor(5), 6: bankrupt()})
    for player in hall.players(1, 2, 3, 4, 5):
        hall.do(seating.enqueue, [player])
    assert seat_next(hall, 1) == [1, 2, 4, 5]
    assert hall.player(3).passed_over
    hall.do(seating.dequeue, hall.player(3))
    hall.do(seating.enqueue, hall.players(3))
    assert not hall.player(3).passed_over


@given(st.data(), st.integers(2, 6))
def test_the_first_sits_with_some_of_the_next_seven_and_nobody_is_passed_over_twice(data, size):
    people = st.tuples(st.sampled_from(["", "a", "b"]), st.sets(st.integers(0, 11)), st.booleans())
    facts = data.draw(st.lists(people, min_size=size, max_size=12))
    queue = [Waiting(place, *fact) for place, fact in enumerate(facts)]
    called, passed_over = mixed_table(queue, size)
    assert called[0] == 0 and len(set(called)) == size and max(called) <= 7
    assert passed_over == [place for place in range(max(called)) if place not in called]
    assert not any(queue[place].was_passed_over for place in passed_over)

    def related(table):
        return sum(queue[a].group == queue[b].group != "" for a, b in combinations(table, 2))

    assert related(called) <= related(range(size))


def test_the_head_referee_sees_who_often_played_together_and_who_won(hall, organiser):
    hall.crowd(5)
    for player in hall.players(1, 2):
        hall.do(edit, player, {"group": "Martin"})
    for other in (3, 4, 5):
        hall.play({1: bankrupt(), 2: survivor(4000), other: bankrupt()})
    rows = organiser.get(hall.url("pairs")).context["rows"]
    assert [(p.one.number, p.other.number, len(p.games), p.wins, kin) for p, kin in rows] == [
        (1, 2, 3, (0, 3), True)
    ]
