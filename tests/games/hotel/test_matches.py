import doctest
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from games.hotel.engine import ENGINE
from games.match import Malformed, Match, bot_match, read_match
from games.match.soak import BrokenInvariant, soak

PINNED = Path(__file__).parent.parent / "files" / "hotel-version-1.json"


def test_a_match_file_of_version_1_replays_to_the_same_result():
    outcome = read_match(PINNED.read_bytes()).outcome()
    # Seat 1: 12000 - 2500 - 8000 + 2000 + 1200 in cash, with Artika's 10500 and an entrance.
    assert [(r.seat, r.status, r.figures) for r in outcome.results] == [
        (1, "survivor", {"net_worth": 15400, "cash": 4700}),
        (2, "survivor", {"net_worth": 12800, "cash": 12300}),
        (3, "left", {}),
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("settings", [{"round_cap": 12}, {"starting_cash": 3000}])
def test_random_play_keeps_the_invariants_at_each_size_and_setting(seats, settings):
    match = Match("hotel", seats=seats, settings=settings)
    assert soak(match, seats, 400)["moves"] > 5


@pytest.mark.parametrize(
    "fault",
    [
        lambda state: setattr(state.players[1], "cash", state.players[1].cash + 50),
        lambda state: state.entrances.update({1: 5}),
        lambda state: state.level.update({5: 3}),
    ],
)
def test_random_play_would_catch_a_faulty_engine(fault):
    def faulty(state, action):
        return (ENGINE.apply(state, action), fault(state))[0]

    with pytest.raises(BrokenInvariant, match="not true"):
        soak(Match(replace(ENGINE, apply=faulty)), 1)


def test_bots_use_the_whole_game():
    done = Counter(action["do"] for n in range(5) for action in bot_match("hotel", n).actions)
    assert done.keys() >= {"buy", "permit", "base", "entrance", "free_entrance", "auction"}


def test_every_option_that_is_listed_is_accepted():
    whole, tried = bot_match("hotel", 2), set()
    for step in range(whole.steps):
        match = whole.at(step)
        # The bots never leave an entrance for later.
        if match.prompt().kind == "entrances":
            match.play({"do": "pass"})
        for choice in match.options():
            match.check(choice.action)
            tried.add(choice.action["do"])
    assert tried == {"unclaimed", "base", "entrance", "call_time", "leave"}


def test_the_audience_sees_no_open_bill_no_reason_and_no_exclusion():
    hotel = {"site": 3, "owner": 1, "buildings": 1, "entrances": [2]}
    match = Match("hotel", position={"sites": [hotel]})
    match.play({"do": "leave", "seat": 4, "excluded": True})
    match.play({"do": "correct", "reason": "private", "players": [{"seat": 3, "cash": 50}]})
    for action in ({"do": "roll", "die": 4}, {"do": "roll", "die": 2}):
        match.play(action)
    assert match.prompt().kind == "nights"
    shown = match.behind().view(public=True)["players"]
    assert (shown[1]["square"], shown[3]["status"]) == (0, "left")
    assert not any("private" in line.text.en for line in match.lines(public=True))


def test_nobody_starts_with_nothing():
    with pytest.raises(Malformed, match=r"starting_cash.* from 1 to"):
        Match("hotel", settings={"starting_cash": 0})


def test_the_manual_s_example_runs():
    manual = Path(__file__).parents[3] / "docs" / "games" / "hotel.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried and not failed
