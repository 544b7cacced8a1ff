"""What must hold of shared places and of the order, whatever the scores."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from scoring.head_to_head import tiers
from scoring.points import PointsGrid
from scoring.results import SeatResult, Status
from scoring.scores import Scoring
from scoring.sheet_formats import check_sheet, title_of


def scored(scores, line, **sheet):
    rules = title_of("other", check_sheet({"figures": [{"key": "score"}], **sheet})).sheet
    results = [SeatResult(Status.SURVIVOR, {"score": score}) for score in scores]
    return Scoring(rules, PointsGrid.by_place(line)).check(results)


tables = st.lists(st.integers(-2, 2), min_size=2, max_size=6)
lines = st.lists(st.integers(-50, 50), min_size=6, max_size=6).map(
    lambda n: sorted(n, reverse=True)
)


@given(tables, lines, st.booleans(), st.booleans())
def test_shared_places_hand_out_the_same_total_as_unshared_ones(scores, line, lowest, dense):
    table = scored(scores, line, lowest_wins=lowest, dense_places=dense, shared_first="part")
    assert sum(score.points for score in table) == sum(line[: len(scores)])
    assert sum(score.win for score in table) == 1
    assert table[scores.index(min(scores) if lowest else max(scores))].place == 1


@given(tables, lines, st.randoms())
def test_the_order_of_the_seats_changes_nothing(scores, line, chance):
    def by_score(listed):
        return {score.worth: (score.place, score.points) for score in scored(listed, line)}

    assert by_score(scores) == by_score(chance.sample(scores, len(scores)))


def test_after_a_shared_second_comes_fourth_or_third():
    for dense, last in ((False, 4), (True, 3)):
        table = scored([10, 7, 7, 4], [10, 8, 7, 5], dense_places=dense)
        assert [score.place for score in table] == [1, 2, 2, last]
        assert [score.points for score in table] == [10, Fraction(15, 2), Fraction(15, 2), 5]


def test_playing_order_can_settle_a_tie():
    for level, places in (("earlier", [1, 2]), ("later", [2, 1])):
        assert [score.place for score in scored([5, 5], [1, 0], level=level)] == places


def test_head_to_head_parts_only_those_who_lead_all_below():
    assert tiers([[1, 2], [2], []]) == [1, 2, 3]
    assert tiers([[1, 3], [2, 3], [0, 3], []]) == [1, 1, 1, 2]
    assert tiers([[1], [], []]) == [1, 1, 1]
