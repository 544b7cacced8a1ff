import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from fourtop.cli import main
from games.here_and_now.engine import ENGINE
from games.here_and_now.wording import EVENTS
from games.match import Illegal, Match, bot_match, read_match
from games.match.soak import BrokenInvariant, any_match, soak

# Written by the first release. Every later one must read it: never regenerate it.
PINNED = Path(__file__).parents[1] / "files" / "here-and-now-version-1.json"


def test_the_pinned_file_still_gives_the_same_sheet(capsys):
    results = read_match(PINNED.read_bytes()).outcome().results
    assert [(r.seat, r.status, *r.figures.values()) for r in results] == [
        (2, "survivor", 2, 1, 560, 1050),
        (1, "survivor", 0, 1, 100, 1400),
        (3, "left"),
    ]
    main(["replay", str(PINNED), "--format", "json"])
    assert json.loads(capsys.readouterr().out)["places"] == [2, 1, 3]


def test_random_play_reaches_nearly_every_event():
    seen = sum((soak(any_match("here-and-now", n), n) for n in range(100, 130)), Counter())
    # The rule cases reach these.
    rare = {"none_left", "no_card", "set_not_full", "resumes", "fee_lapses", "card_out_of_order"}
    assert EVENTS.keys() - seen.keys() <= {*rare, "ruled", "round_ended"}


def forge_a_stamp(state):
    state.players[2].stamps += (0,)


def shuffle_passports(state):
    for player in state.players.values():
        player.stamps = player.stamps[::-1]


def forget_the_winner(state):
    state.winner, state.ending = 0, ""


@pytest.mark.parametrize("fault", [forge_a_stamp, shuffle_passports, forget_the_winner])
def test_the_audit_sees_a_broken_rule(fault):
    def apply(state, action):
        events = ENGINE.apply(state, action)
        fault(state)
        return events

    with pytest.raises(BrokenInvariant, match="not true"):
        soak(Match(replace(ENGINE, apply=apply)), 3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_bots_fill_a_passport_and_play_their_secret_cards(seats):
    match = bot_match("here-and-now", "full", seats=seats)
    assert [result.place for result in match.outcome().results if "full" in result.figures] == [1]
    assert any(action["do"] == "play" for action in match.actions)


def test_the_audience_sees_no_fee_that_can_still_be_claimed():
    players = [{"seat": 2, "stamps": [4]}, {"seat": 3, "jailed": True}]
    match = Match("here-and-now", seats=3, position={"players": players, "turn": 2})
    match.play({"do": "correct", "reason": "x", "players": [{"seat": 1, "stamps": [6]}]})
    match.play({"do": "roll", "dice": [2, 4]})
    match.play({"do": "pay_fine"})
    assert match.options()[0].action == {"do": "unclaimed", "square": 6}
    assert match.behind().view()["players"][0]["cash"] == 1500
    match.play({"do": "roll", "dice": [4, 5]})
    assert match.behind().view()["players"][0]["cash"] == 1560


def test_time_is_called_once_and_a_paid_fine_has_opened_the_round():
    match = Match("here-and-now", seats=2, position={"players": [{"seat": 1, "jailed": True}]})
    match.play({"do": "pay_fine"})
    match.play({"do": "call_time"})
    assert not match.finished
    with pytest.raises(Illegal, match="already"):
        match.play({"do": "call_time"})


def test_the_move_offered_instead_of_a_swap_only_visits_the_jail():
    players = [{"seat": 1, "square": 7, "stamps": [1]}, {"seat": 2, "stamps": [2]}]
    match = Match("here-and-now", position={"players": players})
    match.play({"do": "roll", "dice": [2, "swap"]})
    assert match.prompt().choices[0].label.en == "Move 2, to Just Visiting"
