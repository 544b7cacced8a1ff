"""Rules S1 to S4, with no database."""

import random
from fractions import Fraction

import pytest

from tournament.rules.people import Decision, Directory, Registration, member_key, names_agree
from tournament.rules.seasons import (
    Points,
    RankedEvent,
    SeasonRules,
    event_points,
    final_places,
    season_standings,
)


def event(rules, people, weight=1, places=0, ranks=None, own=()):
    ranks = ranks or range(1, len(people) + 1)
    return RankedEvent(people, ranks, event_points(rules, ranks, own, weight), places)


def ranked(rules, *events):
    return [(s.rank, s.who, s.points) for s in season_standings(rules, events)]


def test_points_go_from_1000_to_0_times_the_weight():
    rules = SeasonRules()
    assert ranked(rules, event(rules, "abcd", Fraction(3, 2)), event(rules, "e")) == [
        *((1, "a", 1500), (2, "b", 1000), (2, "e", 1000)),
        *((4, "c", 500), (5, "d", 0)),
    ]


def test_a_list_or_the_events_own_points_can_be_used_instead():
    listed, own = SeasonRules(Points.BY_LIST, [10, "7.5"]), SeasonRules(Points.OWN)
    shared = event(listed, "abcd", ranks=[1, 2, 2, 4])
    assert [points for *_, points in ranked(listed, shared)] == [10, 7.5, 7.5, 0]
    events = event(own, "ab", own=[Fraction(1, 3), -2]), event(own, "ba", 2, own=[5, 1])
    assert ranked(own, *events) == [(1, "b", 8), (2, "a", Fraction(7, 3))]


def test_level_totals_go_by_the_best_result_and_too_few_events_give_no_rank():
    rules = SeasonRules(minimum=2)
    assert ranked(rules, event(rules, "abc"), event(rules, "dba")) == [
        *((1, "a", 1000), (2, "b", 1000)),
        *((None, "d", 1000), (None, "c", 0)),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_any_season_matches_a_plain_count(seed):
    chance = random.Random(seed)
    rules = SeasonRules(best=chance.choice([None, 1, 2]), minimum=chance.randint(1, 2))
    fields = [chance.sample(range(12), chance.randint(2, 9)) for _ in range(5)]
    weights = [Fraction(chance.randint(1, 4), 2) for _ in fields]
    merit = {}
    for who in range(12):
        results = [
            Fraction(1000 * (len(field) - 1 - field.index(who)), len(field) - 1) * weight
            for field, weight in zip(fields, weights, strict=True)
            if who in field
        ]
        if len(results) >= rules.minimum:
            merit[who] = sum(sorted(results)[::-1][: rules.best]), max(results)
    expected = {
        (1 + sum(m > own for m in merit.values()), who, own[0]) for who, own in merit.items()
    }
    events = [event(rules, f, w) for f, w in zip(fields, weights, strict=True)]
    assert {row for row in ranked(rules, *events) if row[0]} == expected


def test_a_place_declined_or_held_passes_down_its_own_list():
    rules = SeasonRules(places=1)
    events = [event(rules, "abcde", places=2), event(rules, "acfge", places=1)]
    places = final_places(rules, events, season_standings(rules, events), {"b"})
    assert [(p.who, p.event, p.is_passed_down, p.is_declined) for p in places] == [
        *(("a", 0, False, False), ("b", 0, False, True), ("c", 0, True, False)),
        *(("f", 1, True, False), ("d", None, True, False), ("g", None, True, False)),
    ]


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("Zoé Müller", "MULLER Zoe", True),
        ("Jon Smith", "John Smith", True),
        ("K. Smith", "Katherine Smith", True),
        ("Jean-Pierre Roy", "Jean Roy", True),
        ("Léa Martin", "Hugo Martin", False),
        ("Marie Dupont", "Marie Lefebvre", False),
        ("王芳", "李娜", False),
        ("", "Ann Lee", False),
    ],
)
def test_names_are_plainly_different_or_not(one, other, agree):
    assert names_agree(one, other) == names_agree(other, one) == agree


def test_a_number_is_the_same_however_it_is_typed_and_a_placeholder_is_none():
    assert member_key("fr-12 34") == member_key("FR1234") != member_key("FR1235")
    assert member_key("00123") == member_key("123")
    assert {member_key(typed) for typed in ("", "-", "0", "N/A", "en cours", "xxx")} == {""}


def directory(*players, decisions=()):
    rows = [
        Registration(event, number, name, "", "", False, False, False, member, "")
        for number, (event, name, member) in enumerate(players, 1)
    ]
    return Directory(rows, [Decision(*each) for each in decisions])


def numbers(found):
    return sorted([r.number for r in person.registrations] for person in found.people)


def test_nobody_is_joined_by_name_alone_nor_by_a_number_with_another_name():
    found = directory(
        *((1, "Ann Lee", "7"), (1, "Bob Roy", ""), (1, "Cyd Fox", "8"), (1, "Dee Kay", "9")),
        *((2, "Anne Lee", "7"), (2, "Bob Roy", ""), (2, "Cyd Fox", "80"), (2, "Eve Noon", "9")),
        (3, "Roy Bobb", "5"),
    )
    assert numbers(found) == [[1, 5], [2], [3], [4], [6], [7], [8], [9]]
    assert [(q.one.key, q.other.key) for q in found.clashes] == [((1, 4), (2, 8))]
    assert [q.other.key for q in found.likely] == [(2, 6), (3, 9)]


def test_two_players_of_one_event_are_never_one_person():
    players = (1, "Ann Lee", "7"), (1, "Ann Lee", "7"), (2, "Ann Lee", "7")
    joining = [((1, 1), (2, 3), True), ((1, 2), (2, 3), True)]
    assert numbers(directory(*players)) == numbers(directory(*players, decisions=joining))
    assert numbers(directory(*players)) == [[1, 3], [2]]
