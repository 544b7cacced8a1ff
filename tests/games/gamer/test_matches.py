import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from fourtop.cli import main
from games.gamer.engine import ENGINE
from games.match import Match, bot_match, read_match
from games.match.chance import SeededChance
from games.match.soak import BrokenInvariant, soak
from tests.games.gamer.test_cases import in_full, start

# Written by the first release. Every later one must read it: never regenerate it.
PINNED = Path(__file__).parent.parent / "files" / "gamer-version-1.json"
VARIANTS = [(seats, {"variant": name}) for seats in (2, 3, 4) for name in ("standard", "party")]


def played(case, *actions):
    match = start(case)
    for action in actions:
        match.play(in_full(match, action))
    return match


def test_a_match_file_of_version_1_replays_to_the_same_sheet():
    outcome = read_match(PINNED.read_bytes()).outcome()
    assert outcome.reason == "last_boss"
    # Coins, deeds and their points, bosses and their points.
    assert [(result.seat, *result.figures.values()) for result in outcome.results] == [
        (3, 15, 0, 0, 1, 100),
        (1, 10, 1, 50, 0, 0),
        (2, 5, 1, 10, 0, 0),
    ]


def test_simulate_writes_files_that_replay_checks(tmp_path, capsys):
    main(["simulate", "gamer", "--games", "1", "--seed", "1", "--save", str(tmp_path)])
    capsys.readouterr()
    main(["replay", str(tmp_path / "gamer-0001.json"), "--format", "json"])
    report = json.loads(capsys.readouterr().out)
    assert report["finished"] and sorted(report["places"]) == [1, 2, 3, 4]


@pytest.mark.parametrize(("seats", "settings"), VARIANTS)
def test_random_play_keeps_the_invariants_in_every_variant(seats, settings):
    seen = Counter()
    for seed in range(3):
        seen += soak(Match("gamer", seats=seats, settings=settings), f"{seats}/{seed}")
    assert seen["beats"] > 3 and seen["refused"] > 30
    assert bool(seen["swaps"]) == (seats > 2 and settings["variant"] == "party")


@pytest.mark.parametrize(
    "fault",
    [
        lambda state: state.coins.__setitem__(5, state.coins[5] + 1),
        lambda state: state.owner.update({2: 1}),
        lambda state: setattr(state.players[1], "bosses", (8,)),
    ],
)
def test_random_play_would_catch_a_faulty_engine(fault):
    faulty = replace(ENGINE, apply=lambda *given: (ENGINE.apply(*given), fault(given[0]))[0])
    with pytest.raises(BrokenInvariant, match="not true"):
        soak(Match(faulty), 1)


def settled(state, roll):
    """The state once the turn is over, with every later question answered by its first choice."""
    state = state.copy()
    ENGINE.apply(state, roll)
    while state.tasks:
        prompt = ENGINE.prompt(state, {})
        if prompt.kind == "order":
            return None
        choice = prompt.choices[-1 if prompt.kind in ("buy", "auction") else 0]
        ENGINE.apply(state, choice.action | dict.fromkeys(choice.needs, 6))
    return state.players, state.coins, state.owner


def test_the_order_of_the_dice_is_left_unasked_only_when_it_changes_nothing():
    chance, asked = SeededChance("order"), Counter()
    keys = [card["key"] for card in ENGINE.box("practice")["characters"]]
    for _ in range(1500):
        cast = [*keys]
        teams = {seat: [cast.pop(chance.below(len(cast)))] for seat in (1, 2, 3)}
        state = start(
            {
                "seats": 3,
                "teams": teams,
                "at": {team[0]: chance.below(32) for team in teams.values()},
                "coins": {seat: chance.below(7) for seat in teams},
                "deeds": {seat: range(2 * seat - 1, 32, 10)[: chance.below(4)] for seat in teams},
            }
        ).state
        roll = ENGINE.deal(state, chance)
        unasked = settled(state, roll)
        asked[unasked is None] += 1
        for first in ("move", "power") if unasked else ():
            assert settled(state, roll | {"first": first}) == unasked, (state, roll)
    # Purses this thin make the order matter far more often than at a real table.
    assert asked[False] > asked[True] > 0


def test_bots_use_the_whole_game():
    matches = [bot_match("gamer", n, seats=n, settings={"variant": "party"}) for n in (2, 3, 4)]
    matches += [bot_match("gamer", seed) for seed in range(8)]
    done = {action["do"] for match in matches for action in match.actions}
    assert done >= {"buy", "auction", "sell", "trade", "fight", "swap", "character", "jail_roll"}
    assert {match.outcome().reason for match in matches} == {"last_boss"}


def test_every_option_that_is_listed_is_accepted():
    whole, tried = bot_match("gamer", 2, settings={"variant": "party"}), set()
    for match in map(whole.at, range(100)):
        for choice in match.options():
            if not choice.needs:
                match.check(choice.action)
                tried.add(choice.action.get("what", choice.action["do"]))
    assert tried >= {"rent", "power_up", "coins", "swap", "start", "call_time", "leave"}


def test_the_audience_sees_no_open_rent_no_face_down_boss_and_no_exclusion():
    excluded = {"do": "leave", "seat": 4, "excluded": True}
    case = {"at": {"mario": 12, "peach": 14}, "deeds": {3: [17]}}
    match = played(case, excluded, "roll 4 coins", "roll 3 coins")
    shown = match.behind().view(public=True)
    assert [(p["coins"], p["status"]) for p in shown["players"][2:]] == [
        (10, "survivor"),
        (0, "left"),
    ]
    assert shown["bosses"][0] == {"boss": 1, "status": "waiting", "owner": None}


def test_stand_ins_are_marked_in_the_log_and_the_questions_and_known_values_are_not():
    match = played({"at": {"mario": 26, "peach": 30}}, "roll 3 coins", "buy", "roll 3 coins")
    assert match.prompt().choices[0].label.en == "Buy for 1*"
    match.play({"do": "buy"})
    log = [line.text.en for line in match.lines()]
    assert "Seat 1 buys Peach's Castle for 5 coins." in log
    assert "Seat 2 buys Acorn Plains for 1 coin*." in log
    assert "Koopaling 1*: pay 1*, roll 3* or more, for 20* points" in match.prompt().text.en


def test_a_question_says_where_coins_go_and_that_a_move_only_visits_the_jail():
    poor = {"coins": {1: 0}, "deeds": {1: [9], 2: [17]}}
    rent = played(poor | {"at": {"mario": 14}}, "roll 3 coins move")
    assert rent.prompt().text.en.startswith("Seat 1 owes Seat 2 3 coins and is 3 short")
    thwomp = played(poor | {"at": {"mario": 11}}, "roll 1 coins move")
    assert thwomp.prompt().text.en.startswith("Seat 1 must drop 2 coins on Thwomp 12")
    visit = played({"at": {"mario": 4, "peach": 6}}, "roll 4 green_shell")
    assert visit.prompt().choices[0].label.en == "Move first, to Just Visiting"
