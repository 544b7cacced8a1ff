"""What the console relies on: choices, corrections, rulings, the dealer and the sheet."""

import doctest
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.landing_odds import PUBLISHED, landing_percentages
from games.match import Illegal, Match, bot_match
from games.monopoly.box import BOXES, shipped_box

BROWNS = {"deeds": [{"square": 1, "owner": 3}, {"square": 3, "owner": 3}]}


def roll(*dice):
    return {"do": "roll", "dice": list(dice)}


def correct(**changes):
    return {"do": "correct", "reason": "Checked on the board", **changes}


def ruling(**changes):
    return {"do": "ruling", "reason": "Nobody objected", **changes}


def offered(choices):
    return {(choice.action["do"], choice.seat) for choice in choices}


def player(match, seat):
    return match.view()["players"][seat - 1]


def test_between_turns_anybody_deals_and_in_a_turn_only_its_player():
    match = Match("monopoly", position=BROWNS)
    assert {("build", 3), ("mortgage", 3), ("trade", 2)} <= offered(match.options())
    match.play(roll(5, 5))
    leaving = {("leave", seat) for seat in (1, 2, 3, 4)}
    assert offered(match.options()) == {("trade", 1), ("call_time", None), *leaving}


def test_a_prisoner_is_offered_the_three_ways_out():
    position = {"players": [{"seat": 1, "jailed": True, "cards": ["chance"], "passed_go": True}]}
    match = Match("monopoly", position=position)
    assert offered(match.prompt().choices) == {("roll", 1), ("pay_fine", 1), ("use_card", 1)}
    assert match.prompt().details["speed_faces"] == []
    match.play({"do": "pay_fine"})
    assert match.prompt().details["speed_faces"] == [1, 2, 3, "mr_monopoly", "mr_monopoly", "bus"]


def test_a_debtor_is_told_what_is_short_and_is_not_offered_bankruptcy_while_able_to_pay():
    position = {"players": [{"seat": 1, "cash": 120}], "deeds": [{"square": 5, "owner": 1}]}
    prompt = Match("monopoly", position=position, actions=[roll(1, 3)]).prompt({1: "Ada"})
    assert prompt.text.fr == "Ada doit 200 à la banque."
    assert prompt.details == {"owed": 200, "short": 80, "can_raise": 220, "creditors": [None]}
    assert offered(prompt.choices) == {("mortgage", 1)}


def test_a_correction_sets_what_it_names_and_resolves_no_square():
    match = Match("monopoly", position=BROWNS)
    match.play(
        correct(
            players=[{"seat": 1, "cash": 77, "square": 4}, {"seat": 2, "jailed": True}],
            deeds=[{"square": 1, "buildings": 1}, {"square": 5, "owner": 4, "mortgaged": True}],
            turn=2,
        )
    )
    assert (player(match, 1)["cash"], player(match, 1)["square"]) == (77, 4)
    assert (player(match, 2)["jailed"], player(match, 2)["square"]) == (True, 10)
    assert (player(match, 3)["net_worth"], player(match, 4)["net_worth"]) == (1670, 1600)
    assert match.prompt().seat == 2


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"deeds": [{"square": 1, "buildings": 2}]}, 12),
        ({"deeds": [{"square": 39, "buildings": 1}]}, 12),
        ({"deeds": [{"square": 1, "buildings": 1}, {"square": 3, "mortgaged": True}]}, 13),
        ({"deeds": [{"square": 5, "mortgaged": True}]}, 8),
        ({"players": [{"seat": 3, "status": "bankrupt"}]}, 31),
        ({"players": [{"seat": 1, "cards": ["chance"]}, {"seat": 2, "cards": ["chance"]}]}, 21),
    ],
)
def test_an_impossible_table_is_refused_whole_as_a_correction_or_a_start(changes, rule):
    match = Match("monopoly", position=BROWNS)
    before = match.view()
    with pytest.raises(Illegal) as refusal:
        match.play(correct(turn=2, **changes))
    assert refusal.value.rule == rule and match.view() == before
    with pytest.raises(Illegal):
        Match("monopoly", position=changes | {"deeds": BROWNS["deeds"] + changes.get("deeds", [])})


@pytest.mark.parametrize(
    "changes",
    [
        {"deeds": [{"square": 3, "owner": 4}]},
        {"players": [{"seat": 1, "square": 20}]},
        {"players": [{"seat": 1, "jailed": True}]},
        {"skip": True},
        {"turn": 2},
    ],
)
def test_a_correction_drops_a_question_that_it_makes_moot(changes):
    match = Match("monopoly", actions=[roll(1, 2), correct(**changes)])
    assert (match.prompt().kind, match.prompt().seat) == ("roll", 2)


def test_corrected_cash_pays_an_open_debt():
    match = Match("monopoly", settings={"starting_cash": 100}, actions=[roll(1, 3)])
    match.play(correct(players=[{"seat": 1, "cash": 260}]))
    assert (player(match, 1)["cash"], match.prompt().seat) == (60, 2)


def test_a_ruling_lets_a_building_out_of_turn_stand_and_waives_nothing_later():
    match, build = Match("monopoly", position=BROWNS), {"do": "build", "squares": [1]}
    match.play(roll(5, 5))
    match.play(ruling(rule=9, stands=build))
    assert player(match, 3)["cash"] == 1450
    assert match.lines(last=1)[0].text.fr == "L’arbitre rend une décision sur la règle 9."
    with pytest.raises(Illegal, match="rule 9"):
        match.play({"do": "build", "squares": [3]})
    with pytest.raises(Illegal, match="rule 12"):
        match.play(ruling(stands=build, players=[{"seat": 1, "cash": 1}]))
    assert player(match, 1)["cash"] == 1500


def test_a_ruling_lets_a_roll_out_of_turn_with_an_early_speed_die_stand():
    match = Match("monopoly", actions=[ruling(turn=3, stands=roll(4, 5) | {"speed": 1})])
    assert (player(match, 3)["square"], match.prompt().seat) == (10, 4)


def test_the_count_is_corrected_after_the_end_and_equal_figures_are_a_tie():
    match = Match("monopoly", seats=3, actions=[{"do": "call_time"}])
    assert match.outcome().tied == [1, 2, 3]
    match.play(correct(players=[{"seat": 1, "cash": 1300}], deeds=[{"square": 5, "owner": 1}]))
    outcome = match.outcome()
    assert [(result.seat, result.place) for result in outcome.results] == [(2, 1), (3, 1), (1, 3)]
    assert outcome.results[2].figures == {"net_worth": 1500, "cash": 1300}
    assert outcome.tied == [2, 3]


def test_a_player_put_back_in_reopens_the_game():
    match = Match("monopoly", seats=2, actions=[{"do": "leave", "seat": 1}])
    back = {"seat": 1, "status": "survivor", "cash": 40, "passed_go": False}
    match.play(correct(players=[back], deeds=[{"square": 5, "owner": 1, "mortgaged": True}]))
    assert match.outcome() is None and player(match, 1)["net_worth"] == 140
    assert [line.text.en for line in match.lines(last=1)][-4:] == [
        "Seat 1 has not passed GO yet.",
        "Gare Montparnasse belongs to Seat 1.",
        "Gare Montparnasse is mortgaged.",
        "The game goes on.",
    ]


def test_the_order_out_counts_the_bankrupt_only():
    out = [roll(1, 3), {"do": "bankrupt"}]
    actions = [{"do": "leave", "seat": 1}, *out, *out]
    results = Match("monopoly", settings={"starting_cash": 0}, actions=actions).outcome().results
    assert [(r.seat, r.status, r.out_order) for r in results] == [
        (4, "survivor", None),
        (3, "bankrupt", 2),
        (2, "bankrupt", 1),
        (1, "left", None),
    ]


def test_the_audience_is_not_told_of_an_exclusion():
    match = Match("monopoly", actions=[{"do": "leave", "seat": 1, "excluded": True}])
    assert player(match, 1)["status"] == "excluded"
    assert match.view(public=True)["players"][0]["status"] == "left"


@pytest.mark.parametrize(("hotel_value", "worth"), [(5, 2120), (1, 1720)])
def test_the_hotel_value_is_a_setting(hotel_value, worth):
    position = {"deeds": [deed | {"buildings": 5} for deed in BROWNS["deeds"]]}
    match = Match("monopoly", settings={"hotel_value": hotel_value}, position=position)
    assert player(match, 3)["net_worth"] == worth


def test_the_dealer_goes_through_a_deck_and_then_repeats_its_order():
    match, drawn = Match("monopoly", settings={"starting_cash": 10_000}), []
    for _ in range(32):
        start = {"seat": 1, "square": 30, "passed_go": False, "cards": []}
        match.play(correct(turn=1, players=[start]))
        match.play(roll(1, 2))
        drawn.append(match.deal("deck"))
        match.play(drawn[-1])
    assert sorted(action["card"] for action in drawn[:16]) == list(range(16))
    assert drawn[16:] == drawn[:16]
    assert not any(line.flagged for line in match.lines())


def test_a_card_entered_by_its_effect_raises_no_flag_when_the_deck_comes_round():
    match = Match("monopoly", settings={"starting_cash": 10_000})
    by_effect = {"effect": "collect", "amount": 200}
    for card in (0, 1, 2, by_effect, *range(4, 16), 0, 1, 2, 3):
        start = {"seat": 1, "square": 30, "passed_go": False, "cards": []}
        match.play(correct(turn=1, players=[start]))
        match.play(roll(1, 2))
        match.play({"do": "card", "card": card})
    assert not any(line.flagged for line in match.lines())


def test_the_boxes_hold_the_three_boards_and_both_decks():
    boxes = [shipped_box(name) for name in BOXES]
    assert {box.squares[39].name for box in boxes} == {"Rue de la Paix", "Mayfair", "Boardwalk"}
    for box in boxes:
        assert len(box.deeds) == 28 and sum(square.price for square in box.squares) == 5690
        assert [len(deck) for deck in box.decks.values()] == [16, 16]
    assert boxes[0].decks != boxes[1].decks


def test_bots_buy_bid_build_mortgage_and_trade_without_a_flag():
    matches = [bot_match("monopoly", seed) for seed in range(20)]
    done = Counter(action["do"] for match in matches for action in match.actions)
    assert all(done[do] > 20 for do in ("buy", "auction", "build", "mortgage", "trade", "sell"))
    assert not any(line.flagged for match in matches for line in match.lines())


def test_landings_are_near_the_published_table():
    # Four standard errors on the commonest square.
    assert landing_percentages(100_000, "test") == pytest.approx(PUBLISHED, abs=0.25)


def test_the_examples_in_the_manual_run():
    page = Path(__file__).parents[2] / "docs" / "developers" / "library.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed
