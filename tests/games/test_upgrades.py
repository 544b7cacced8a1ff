"""Logs of version 1 mean what they meant. The expected states are those that the release gave."""

import json

import pytest

from games.match import BadAction, Illegal, Match, read_match, write_match
from games.match.chance import SeededChance

GAMES = ["monopoly", "hotel", "gamer", "here-and-now"]
PASS = {"do": "pass"}
# Seat 1 cannot afford Artika's first building, and square 2 is a permit square and a hotel's door.
SHORT = {
    "players": [{"seat": 1, "cash": 2350}],
    "sites": [{"site": 1, "owner": 1}, {"site": 3, "owner": 2, "buildings": 1, "entrances": [2]}],
}


def version_1(match, actions):
    file = json.loads(write_match(match)) | {"version": 1, "actions": actions}
    return read_match(json.dumps(file).encode())


def roll(die):
    return {"do": "roll", "die": die}


def undo(steps):
    return {"do": "undo", "steps": steps}


def test_a_permit_that_was_not_offered_is_passed_and_undone_with_its_roll():
    nights = {"do": "nights", "die": 1}
    old = [roll(2), undo(1), roll(2), nights, undo(1), nights, roll(4), undo(3), roll(2)]
    match = version_1(Match("hotel", position=SHORT), old)
    assert match.actions == [
        *(roll(2), PASS, undo(2)),
        *(roll(2), PASS, nights, undo(1), nights, roll(4), undo(4)),
        *(roll(2), PASS),
    ]
    assert (match.prompt().kind, match.view()["players"][0]["cash"]) == ("nights", 2350)
    assert read_match(write_match(match)).actions == match.actions


def test_a_ruling_that_took_the_cash_for_a_permit_still_lets_the_stay_stand():
    rich = SHORT | {"players": []}
    ruling = {"do": "ruling", "reason": "r", "stands": {"do": "nights", "die": 1}}
    old = [roll(2), ruling | {"players": SHORT["players"]}]
    match = version_1(Match("hotel", position=rich), old)
    rate = match.view()["sites"][2]["per_night"]
    assert (match.prompt().seat, match.view()["players"][0]["cash"]) == (2, 2350 - rate)
    assert version_1(Match("hotel", position=rich), [*old, undo(1)]).prompt().kind == "permit"


@pytest.mark.parametrize("bad", [undo(2), undo("1"), {"do": "buy"}, 7])
def test_a_bad_action_keeps_the_number_that_it_has_in_the_file(bad):
    with pytest.raises(BadAction) as refused:
        version_1(Match("hotel", position=SHORT), [roll(2), bad])
    assert refused.value.number == 2


def in_the_last_round(game):
    """Time is called, and seat 2 is to roll."""
    match = Match(game)
    bots = match.engine.bots(SeededChance("last round"))
    while (match.prompt().kind, match.prompt().seat) != ("roll", 2) or match.turn < 4:
        match.play(bots(match.state))
    match.play({"do": "call_time"})
    return match, bots


def first_seat(match):
    return getattr(match.state, "first", 1)


@pytest.mark.parametrize("game", GAMES)
def test_after_time_the_turn_given_to_the_first_seat_is_played_and_so_is_its_round(game):
    match, bots = in_the_last_round(game)
    correction = {"do": "correct", "reason": "r", "turn": first_seat(match)}
    # The second time, the game has ended and is taken up again.
    for _ in range(2):
        match.play(correction)
        assert (match.finished, match.prompt().seat) == (False, first_seat(match))
        turn = match.turn
        match.play_out(bots)
        assert (match.outcome().reason, match.turn) == ("time", turn + 4)


@pytest.mark.parametrize("game", GAMES)
def test_a_correction_ends_the_last_round_only_by_saying_so(game):
    ending = {"do": "correct", "reason": "r", "end_round": True}
    match = in_the_last_round(game)[0]
    match.play(ending)
    assert match.outcome().reason == "time"
    assert "The last round is finished." in [line.text.en for line in match.lines(last=1)]
    with pytest.raises(Illegal, match="Time has not been called"):
        Match(game).play(ending)


@pytest.mark.parametrize("game", GAMES)
def test_an_old_log_that_ended_by_giving_the_turn_to_the_first_seat_still_ends(game):
    match = in_the_last_round(game)[0]
    first = first_seat(match)
    for seat, ends in ((first, True), (first % 4 + 1, False)):
        old = [*match.actions, {"do": "correct", "reason": "r", "turn": seat}]
        assert version_1(match, old).finished is ends


def test_an_old_reason_that_cannot_be_seen_does_not_stop_its_log():
    old = [{"do": "ruling", "reason": reason} for reason in ("\u3164", "two\nlines")]
    reasons = [action["reason"] for action in version_1(Match("monopoly"), old).actions]
    assert reasons == ["?", "two lines"]
