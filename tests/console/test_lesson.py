"""The guided practice match."""

import pytest

from games.monopoly.lesson import STEPS
from tests.console.conftest import Scribe


@pytest.fixture
def learner(referee):
    return Scribe(referee, referee.post("/practice/guided/")["Location"])


def guide(state):
    return state["notices"][0]


def test_each_step_is_shown_in_turn_until_the_match_ends(learner):
    assert guide(learner.state)["dice"] == [2, 4]
    for number, step in enumerate(STEPS, 1):
        assert guide(learner.state)["text"] == f"{number}/17 · {step.story}"
        state = learner.play(step.action)
    assert state["outcome"] and guide(state)["text"].startswith("That is all.")


def test_dice_count_in_either_order_and_a_slip_is_undone(learner):
    assert guide(learner.play((4, 2)))["text"].startswith("2/17")
    assert guide(learner.play("decline"))["text"].startswith("That is not what happened")
    assert guide(learner.play("undo"))["text"].startswith("2/17")
    assert guide(learner.play("undo"))["text"].startswith("1/17")


def test_an_auction_may_be_entered_in_two_actions(learner):
    learner.play((2, 4), "buy", (5, 3), "decline")
    state = learner.play({"do": "auction", "winner": 3, "price": 80})
    assert guide(state)["text"].startswith("5/17")
