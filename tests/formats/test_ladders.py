from itertools import product

import pytest

from games.catalogue import TITLES
from tournament.formats.editing import as_stored, new_stage
from tournament.rules.format_checks import BadFormat, check_format
from tournament.rules.formats import Format


def format_of(**stages):
    return Format.from_json(as_stored({key: new_stage(key) | own for key, own in stages.items()}))


def test_every_accepted_knockout_seats_any_field_and_ends_in_one_final():
    accepted = 0
    for size, advance, semi in product(range(2, 7), range(1, 6), range(1, 4)):
        format_ = format_of(
            knockout={"table_size": size, "advance": advance, "semi_final_advance": semi}
        )
        try:
            check_format(format_, TITLES["other"])
        except BadFormat:
            assert advance > size // 2 or semi > size // 2
            continue
        accepted += 1
        for players in (*range(2, 130), 10_000):
            rounds = format_.bracket.preview(players, 1)
            fields = [sum(sizes) for _, sizes in rounds]
            assert fields[0] == players and fields == sorted(set(fields), reverse=True)
            assert all(max(sizes) <= size and max(sizes) - min(sizes) <= 1 for _, sizes in rounds)
            assert [plan.is_last for plan, _ in rounds] == [False] * (len(rounds) - 1) + [True]
    assert accepted > 20


def test_a_large_field_gets_rounds_before_the_quarter_finals():
    steps = format_of(knockout={}).preview(100)
    assert [(step.label.en, step.players) for step in steps] == [
        ("Round of 128", 100),
        ("Round of 64", 50),
        ("Quarter-finals", 26),
        ("Semi-finals", 14),
        ("Final", 4),
    ]


@pytest.mark.parametrize(
    ("stages", "game", "cause"),
    [
        ({}, "monopoly", "at least one stage"),
        ({"knockout": {"advance": 4}}, "monopoly", "never get down to a final"),
        ({"knockout": {"semi_final_advance": 3}}, "monopoly", "6 players to a final of 4"),
        ({"rounds": {"table_size": 5}}, "monopoly", "one line of 5 numbers"),
        ({"rounds": {"table_size": 2, "points": [[1], [1, 2]]}}, "other", "cannot pay more"),
        ({"rounds": {"table_size": 2, "points": [[3], [2, 1]]}}, "other", "go by place"),
        ({"rounds": {"best_of": 4}}, "monopoly", "only 3 rounds"),
        ({"rounds": {}, "knockout": {}}, "monopoly", "how many go on"),
        ({"walk_in": {"cut": 8}, "rounds": {"cut": 16}, "knockout": {}}, "monopoly", "Only 8"),
        ({"knockout": {"cut": 4}, "rounds": {}}, "monopoly", "no other can follow"),
        ({"walk_in": {"cut": 8}, "walk_in-2": {}}, "monopoly", "only one stage of walk-in"),
        ({"rounds": {"measures": ["luck"]}}, "monopoly", "no measure “luck”"),
        ({"knockout": {"table_size": 7}}, "monopoly", "tables of 2 to 6"),
    ],
)
def test_an_impossible_format_is_refused_with_the_reason(stages, game, cause):
    with pytest.raises(BadFormat, match=cause):
        check_format(format_of(**stages), TITLES[game])
