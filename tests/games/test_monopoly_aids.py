import pytest

from games.match import Illegal, Malformed
from games.monopoly.aids import Holding, net_worth, net_worths, rent_due, what_roll_does
from games.monopoly.box import shipped_box

BLUES = Holding(310, [5, 15, 37, 39], [15], {37: 4, 39: 5})


def built(level, *streets):
    return Holding(deeds=streets, buildings=dict.fromkeys(streets, level))


def test_net_worth_shows_each_line_of_the_count():
    answer = net_worth(BLUES)
    assert answer.amount == 310 + 9 * 200 + (200 + 350 + 400) + 100
    assert [line.fr.split(" : ")[1] for line in answer.working[:4]] == ["310", "1800", "950", "100"]
    assert "T3" in answer.rule.en and "T3" in answer.rule.fr
    assert net_worth(BLUES, hotel_value=1).amount == answer.amount - 4 * 200


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([Holding(deeds=[5]), Holding(deeds=[5])], "Gare Montparnasse is owned twice"),
        ([Holding(deeds=[5]), Holding(mortgaged=[5])], "not among this player’s deeds"),
        ([Holding(deeds=[1, 3], buildings={1: 2})], "uneven"),
        ([Holding(deeds=[1, 3], buildings={1: 5, 3: 3})], "uneven"),
        ([built(1, 1), Holding(deeds=[3])], "whole colour"),
        ([built(1, 12, 28)], "not a street"),
        ([Holding(0, [1, 3], [3], {1: 1})], "rule 13"),
        ([built(4, 6, 8, 9, 11, 13, 14), built(3, 16, 18, 19)], "only 32 houses"),
        ([built(5, 6, 8, 9, 11, 13, 14, 1, 3), built(5, 16, 18, 19, 37, 39)], "only 12 hotels"),
    ],
)
def test_impossible_holdings_are_refused(table, cause):
    with pytest.raises(Illegal, match=cause):
        net_worths(table)


def test_a_table_may_use_all_32_houses():
    table = [built(4, 6, 8, 9, 11, 13, 14), built(4, 1, 3)]
    assert [answer.amount for answer in net_worths(table)] == [760 + 1800, 120 + 400]


@pytest.mark.parametrize("holding", [Holding(-1), Holding(deeds=[0]), built(6, 1, 3)])
def test_a_holding_of_the_wrong_shape_is_malformed(holding):
    with pytest.raises(Malformed):
        net_worth(holding)


@pytest.mark.parametrize(
    ("square", "owner", "options", "arithmetic", "rule"),
    [
        (39, Holding(deeds=[39]), {}, "50", 5),
        (39, Holding(0, [37, 39], [37]), {}, "50 × 2 = 100", 5),
        (15, BLUES, {}, "0", 5),
        (39, BLUES, {}, "2000", 12),
        (5, BLUES, {}, "50", 6),
        (5, BLUES, {"card_times": 2}, "50 × 2 = 100", 6),
        (12, Holding(deeds=[12]), {"dice": 9}, "9 × 4 = 36", 7),
        (12, Holding(deeds=[12]), {"dice": 9, "card_times": 10}, "9 × 10 = 90", 7),
        (12, Holding(deeds=[12, 28]), {"dice": 15}, "15 × 10 = 150", 7),
    ],
)
def test_rent_comes_with_its_arithmetic_and_rule(square, owner, options, arithmetic, rule):
    answer = rent_due(square, owner, **options)
    assert answer.amount == int(arithmetic.split()[-1])
    last = answer.working[-1]
    assert (last.en, last.fr) == (f"Rent: {arithmetic}", f"Loyer : {arithmetic}")
    assert answer.rule.fr.endswith(f"(règle {rule})")


def test_the_rent_of_a_built_street_needs_nothing_of_the_rest_of_its_colour():
    assert rent_due(39, Holding(deeds=[39], buildings={39: 3})).amount == 1400


def test_rent_needs_the_deed_and_for_a_utility_the_dice():
    with pytest.raises(Illegal, match="Mayfair"):
        rent_due(39, Holding(), box=shipped_box("london"))
    with pytest.raises(Malformed, match="dice"):
        rent_due(12, Holding(deeds=[12]))


@pytest.mark.parametrize(
    ("dice", "speed", "options", "moved", "rule", "again", "phrase"),
    [
        ([3, 4], None, {}, 7, 17, False, "3 + 4 = 7"),
        ([4, 4], 2, {}, 10, 23, True, "4 + 4 + 2 = 10"),
        ([2, 2], 2, {"doubles": 2}, None, 24, False, "any other square"),
        ([4, 4], 4, {}, 8, 25, True, "stand-in"),
        ([4, 4], "bus", {"doubles": 2}, 0, 17, False, "jail"),
        ([3, 4], 6, {}, None, 27, False, "3, 4, 7"),
        ([5, 5], None, {"tries": 0}, 10, 19, False, "leave jail"),
        ([1, 2], None, {"tries": 1}, 0, 19, False, "stay"),
        ([1, 2], None, {"tries": 2}, 3, 20, False, "pay 50"),
    ],
)
def test_a_roll_is_explained(dice, speed, options, moved, rule, again, phrase):
    answer = what_roll_does(dice, speed, **options)
    assert answer.amount == moved
    assert answer.rule.en.endswith(f"(rule {rule})")
    assert ("roll again" in answer.working[-1].en) == again
    assert any(phrase in line.en for line in answer.working)
