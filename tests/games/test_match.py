import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from games.match import BadAction, Illegal, Malformed, Match, bot_match, log


def roll(*dice):
    return {"do": "roll", "dice": list(dice)}


def cash(match):
    return [player["cash"] for player in match.view()["players"]]


@pytest.fixture(scope="module")
def played():
    return bot_match("monopoly", "match tests")


def test_undo_is_an_entry_and_what_it_took_back_stays_in_the_log():
    match = Match("monopoly", actions=[roll(1, 3), roll(1, 2), {"do": "buy"}])
    match.undo(2)
    assert (match.count, match.steps, cash(match)) == (4, 1, [1300, 1500, 1500, 1500])
    assert match.actions[2:] == [{"do": "buy"}, {"do": "undo", "steps": 2}]
    assert {line.number for line in match.lines() if line.undone} == {2, 3}
    assert match.lines()[-1].text.en == "Undo: 2 actions are taken back, from action 2."
    assert {line.number for line in match.lines(public=True)} == {1}


def test_a_second_undo_goes_further_back_until_nothing_is_left():
    match = Match("monopoly", actions=[roll(1, 3), roll(1, 3), {"do": "undo"}, {"do": "undo"}])
    assert cash(match) == [1500] * 4
    with pytest.raises(Illegal, match="not that much to undo"):
        match.undo()
    assert match.count == 4


def test_a_whole_match_is_undone_step_by_step_from_its_end(played):
    forwards = Match("monopoly")
    views = [forwards.view()]
    for action in played.actions:
        forwards.play(action)
        views.append(forwards.view())
    assert forwards.steps > 128
    for steps in reversed(range(played.steps)):
        forwards.undo()
        assert forwards.view() == views[steps] == played.at(steps).view()


def test_a_match_is_rebuilt_from_json(played):
    stored = json.loads(json.dumps({**played.setup, "actions": played.actions}))
    assert Match(**stored).outcome() == played.outcome()


def test_an_undone_action_is_still_checked_on_loading():
    with pytest.raises(BadAction, match=r"Action 2 \(buy\)") as refusal:
        Match("monopoly", actions=[roll(4, 6), {"do": "buy"}, {"do": "undo"}])
    assert (refusal.value.number, refusal.value.cause.rule) == (2, 3)


def test_the_log_is_safe_from_its_callers():
    match, action = Match("monopoly"), roll(4, 6)
    match.play(action)
    action["dice"][0] = 1
    match.actions[0]["dice"][1] = 1
    match.setup["box"]["squares"][1]["rents"][0] = 99
    match.at(1).play(roll(1, 3))
    assert match.actions == [roll(4, 6)] and cash(match) == [1500] * 4
    assert Match("monopoly").setup["box"]["squares"][1]["rents"][0] == 2


def test_checking_changes_nothing():
    match = Match("monopoly")
    match.check(roll(1, 3))
    with pytest.raises(Illegal):
        match.check({"do": "buy"})
    assert (match.count, cash(match)) == (0, [1500] * 4)


def test_a_turn_runs_from_its_first_roll_to_the_next_players():
    match = Match(
        "monopoly", actions=[roll(2, 2), roll(1, 1), {"do": "buy"}, roll(1, 3), roll(1, 3)]
    )
    assert (match.turn, match.turn_ends()) == (2, [0, 4, 5])
    assert match.worth_history() == [[1500] * 4, [1300, 1500, 1500, 1500], [1300, 1300, 1500, 1500]]


def test_the_audience_sees_a_rent_only_once_it_can_no_longer_be_claimed():
    match = Match("monopoly", position={"deeds": [{"square": 5, "owner": 2}]})
    assert match.behind().steps == 0
    match.play(roll(2, 3))
    assert match.behind().lines(public=True) == []
    match.play(roll(4, 6))
    assert cash(match.behind()) == [1475, 1525, 1500, 1500]
    assert match.behind().view()["players"][1]["square"] == 0


def test_the_audience_does_not_see_the_ending(played):
    assert played.finished and not played.behind().finished
    assert played.behind().turn == played.turn - 1


def test_names_are_supplied_when_wording_and_reasons_stay_private():
    fix = {"do": "correct", "reason": "Miscounted", "players": [{"seat": 1, "cash": 1250}]}
    match = Match("monopoly", actions=[roll(1, 3), fix])
    assert [line.text.fr for line in match.lines({1: "léa"})][:3] == [
        "léa lance les dés : 1 et 3.",
        "léa arrive sur la case Impôts sur le revenu.",
        "léa paie une taxe de 200.",
    ]
    assert "Reason: Miscounted" in [line.text.en for line in match.lines(last=1)]
    assert {line.number for line in match.lines(last=1)} == {2}
    assert not any("Miscounted" in line.text.en for line in match.lines(public=True))


def test_the_dealer_is_seeded_and_an_undo_does_not_roll_again():
    match = Match("monopoly")
    dealt = match.deal("practice")
    match.play(dealt)
    match.undo()
    assert match.deal("practice") == dealt
    assert len({tuple(match.deal(seed)["dice"]) for seed in range(400)}) == 36
    match.play(roll(1, 2))
    assert match.deal("practice") is None


def test_a_match_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(log, "MAX_ACTIONS", 2)
    match = Match("monopoly", actions=[roll(4, 6), {"do": "undo"}])
    with pytest.raises(Illegal, match="100,000"):
        match.play(roll(4, 6))


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"seats": 1}, "seats"),
        ({"settings": {"speed_die": True}}, "settings.speed_die"),
        ({"settings": {"automatic_rent": 1}}, "settings.automatic_rent"),
        ({"settings": {"starting_cash": 10**9 + 1}}, "settings.starting_cash"),
        ({"settings": {"free_parking": 500}}, "settings"),
        ({"box": "berlin"}, "box"),
        ({"box": {"name": "Mine"}}, "box.squares"),
        ({"position": {"players": [{"seat": 5}]}}, "players.seat"),
        ({"position": {"deeds": [{"square": 4, "owner": 1}]}}, "deeds.square"),
    ],
)
def test_a_bad_setup_names_its_field(given, field):
    with pytest.raises(Malformed) as refusal:
        Match("monopoly", **given)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ("roll", "action"),
        ({}, "do"),
        ({"do": ["roll"]}, "do"),
        ({"do": "roll"}, "dice"),
        (roll(1, 7), "dice"),
        (roll(True, 2), "dice"),
        (roll(1.0, 2), "dice"),
        (roll(1, 2, 3), "dice"),
        (roll(1, 2) | {"speed": True}, "speed"),
        (roll(1, 2) | {"sped": 1}, "roll"),
        ({"do": "auction", "price": 5}, "winner"),
        ({"do": "auction", "winner": None, "price": 5}, "winner"),
        ({"do": "auction", "winner": 1, "price": -5}, "price"),
        ({"do": "mortgage", "squares": [5, 5]}, "squares"),
        ({"do": "trade", "seat": 1, "with": 1, "give": {}, "take": {}}, "with"),
        ({"do": "card", "card": {"effect": "pay"}}, "card.amount"),
        ({"do": "correct", "turn": 2}, "reason"),
        ({"do": "correct", "turn": 2, "reason": "\ud800"}, "reason"),
        ({"do": "correct", "reason": "Nothing"}, "correct"),
        ({"do": "undo", "steps": 0}, "steps"),
    ],
)
def test_a_malformed_action_names_its_field(action, field):
    with pytest.raises(Malformed) as refusal:
        Match("monopoly").play(action)
    assert refusal.value.field == field


def test_the_library_loads_no_django_and_the_catalogue_no_engine():
    script = (
        "import sys, games.catalogue, games.match\n"
        "assert 'games.monopoly.rules' not in sys.modules\n"
        "games.match.bot_match('monopoly', 1)\n"
        "assert 'django' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_every_promised_name_is_there_and_the_package_offers_no_other():
    page = (Path(__file__).parents[2] / "docs" / "developers" / "reference.md").read_text(
        encoding="utf-8"
    )
    rows = re.findall(r"^\| `(games\.[\w.]+)` \| (.*)", page, re.MULTILINE)
    promised = {module: re.findall(r"`(\w+)`", names) for module, names in rows}
    assert sorted(promised["games.match"]) == sorted(import_module("games.match").__all__)
    for module, names in promised.items():
        assert [name for name in names if not hasattr(import_module(module), name)] == []
