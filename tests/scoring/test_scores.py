import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.catalogue import TITLES
from scoring.checks import unusual_amounts
from scoring.points import PointsGrid
from scoring.results import BadSheet, SeatResult, Status
from scoring.scores import Scoring
from tests.hall import ABSENT, EXCLUDED, LEFT, bankrupt, survivor

RULES = TITLES["monopoly"].sheet
# From the regulations.
GRID = {1: [28], 2: [25, 14], 3: [22, 12, 6], 4: [19, 10, 5, 3]}
ROWS = tuple(map(tuple, GRID.values()))
QUALIFYING = Scoring(RULES, PointsGrid(ROWS))
QUARTER_FINAL = Scoring(RULES, advance=2)


def points(*results, scoring=QUALIFYING):
    return [score.points for score in scoring.check(results)]


def places(*results, scoring=QUALIFYING):
    return [score.place for score in scoring.check(results)]


def advancing(*results):
    return [score.advances for score in QUARTER_FINAL.check(results)]


def faults(*results, scoring=QUALIFYING):
    with pytest.raises(BadSheet) as refusal:
        scoring.check(results)
    return [(fault.seat, fault.field) for fault in refusal.value.faults]


@st.composite
def sheets(draw):
    statuses = draw(
        st.lists(st.sampled_from(Status), min_size=2, max_size=4).filter(
            lambda drawn: Status.SURVIVOR in drawn or Status.BANKRUPT not in drawn
        )
    )
    rolls = draw(st.permutations([2, 5, 7, 12]))
    return [
        # Few values, so that ties are common.
        survivor(
            draw(st.sampled_from([50, 900, 2500])), draw(st.sampled_from([0, 50])), rolls[seat]
        )
        if status is Status.SURVIVOR
        else SeatResult(status)
        for seat, status in enumerate(statuses)
    ]


@given(sheets())
def test_points_match_the_grid_for_any_sheet(results):
    survivors = [result for result in results if result.status is Status.SURVIVOR]
    survivors.sort(key=lambda r: (r.figures["net_worth"], r.figures["cash"], r.roll), reverse=True)
    empty = 4 - len(results) + results.count(ABSENT)
    expected = [
        GRID[len(survivors) + empty][survivors.index(result)] if result in survivors else 0
        for result in results
    ]
    assert points(*results) == expected


@given(sheets())
def test_a_result_is_stored_without_loss(results):
    assert [SeatResult.from_json(result.to_json()) for result in results] == results


def test_the_grid_is_by_survivors_and_not_by_place():
    assert points(survivor(10), bankrupt(), bankrupt(), bankrupt()) == [28, 0, 0, 0]
    assert points(survivor(1), survivor(2), survivor(3), survivor(4)) == [3, 5, 10, 19]


def test_nobody_gains_from_a_short_table():
    assert points(survivor(3), survivor(2), survivor(1)) == [19, 10, 5]
    assert points(survivor(3), survivor(2), bankrupt(), ABSENT) == [22, 12, 0, 0]
    assert points(survivor(3), bankrupt(), bankrupt()) == [25, 0, 0]


def test_an_event_may_count_real_survivors_only():
    scoring = Scoring(RULES, PointsGrid(ROWS, empty_seats_survive=False))
    assert points(survivor(3), bankrupt(), bankrupt(), scoring=scoring) == [28, 0, 0]


def test_a_survivor_worth_nothing_is_a_survivor_but_a_blank_is_not_nothing():
    assert points(survivor(0), survivor(5), bankrupt(), LEFT) == [14, 25, 0, 0]
    assert faults(survivor(), survivor(5)) == [(0, "net_worth")]


def test_a_sole_survivor_needs_a_net_worth_in_qualifying_only():
    assert faults(survivor(), bankrupt()) == [(0, "net_worth")]
    assert advancing(survivor(), ABSENT, ABSENT, ABSENT) == [True, False, False, False]


def test_a_tie_asks_for_cash_then_dice_and_only_of_those_tied():
    assert faults(survivor(9), survivor(5), survivor(5)) == [(1, "cash"), (2, "cash")]
    assert faults(survivor(5, 1), survivor(5, 2), survivor(5, 2)) == [(1, "roll"), (2, "roll")]
    assert faults(survivor(5, 2, 7), survivor(5, 2, 7)) == [(0, "roll"), (1, "roll")]
    assert places(survivor(5, 3, 2), survivor(5, 2, 7), survivor(5, 2, 8)) == [1, 3, 2]


def test_each_place_says_what_settled_it():
    scores = QUALIFYING.check([survivor(9), survivor(5, 3), survivor(5, 2, 7), survivor(5, 2, 4)])
    assert [score.reason.en for score in scores] == [
        "Placed by net worth",
        "Tie settled by cash",
        "Tie settled by the dice",
        "Tie settled by the dice",
    ]


def test_below_the_survivors_come_the_bankrupt_then_leavers_then_the_excluded():
    assert places(EXCLUDED, LEFT, bankrupt(), survivor(1)) == [4, 3, 2, 1]
    assert places(bankrupt(1), ABSENT, bankrupt(2), survivor(1)) == [3, None, 2, 1]


def test_without_an_order_out_the_bankrupt_share_a_place_in_qualifying_only():
    results = survivor(1), bankrupt(), bankrupt(), LEFT
    assert places(*results) == [1, 2, 2, 4]
    assert faults(*results, scoring=QUARTER_FINAL) == [(1, "out_order"), (2, "out_order")]


def test_the_last_bankrupt_advances_beside_a_sole_survivor_but_a_leaver_never_does():
    assert advancing(bankrupt(3), survivor(), bankrupt(1), bankrupt(2)) == [
        True,
        True,
        False,
        False,
    ]
    assert advancing(survivor(), LEFT, EXCLUDED, ABSENT) == [True, False, False, False]


def test_when_everybody_leaves_nobody_scores_wins_or_advances():
    results = LEFT, LEFT, EXCLUDED, ABSENT
    assert not any(score.points or score.won for score in QUALIFYING.check(results))
    assert not any(advancing(*results))


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([bankrupt(), LEFT], [(None, "status")]),
        ([survivor(5), SeatResult(Status.BANKRUPT, {"net_worth": 1})], [(1, "net_worth")]),
        ([survivor(5, 6), bankrupt()], [(0, "cash")]),
        ([survivor(5), bankrupt(1), bankrupt(1)], [(1, "out_order"), (2, "out_order")]),
        ([survivor(5), bankrupt(9)], [(1, "out_order")]),
        ([survivor(5)._replace(out_order=1), bankrupt()], [(0, "out_order")]),
        ([survivor(10**9 + 1), bankrupt()], [(0, "net_worth")]),
    ],
)
def test_an_impossible_sheet_is_refused_naming_the_seat_and_field(results, expected):
    assert faults(*results) == expected


def test_only_an_unlikely_amount_is_doubted():
    assert [doubt.seat for doubt in unusual_amounts([survivor(1500), survivor(15000)], RULES)] == [
        1
    ]


def test_a_game_without_bankruptcies_pays_by_place_whoever_left():
    scoring = Scoring(TITLES["other"].sheet, PointsGrid.by_place([19, 10, 5, 3]))
    first, second = (SeatResult(Status.SURVIVOR, {"score": score}) for score in (80, 61))
    assert points(second, LEFT, first, LEFT, scoring=scoring) == [10, 0, 19, 0]
    assert faults(first, bankrupt(), scoring=scoring) == [(1, "status")]
