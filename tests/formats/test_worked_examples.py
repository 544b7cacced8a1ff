"""One small event for each preset, with standings worked out on paper from its regulations."""

import pytest

from tests.formats.regulations import enter, order, play, played, standing, start, values
from tests.programs import SAMPLES
from tests.spreadsheets.files import import_results
from tournament.registration.services import edit
from tournament.state.listings import standings_rows, team_rows

pytestmark = pytest.mark.django_db


def test_highest_total_from_a_leagues_own_spreadsheet():
    hall = start("highest-total", league=True)
    hall.register("Noé Maurel", "Agnès Héral", "Zoé Trucy", "Rémi Isnard")
    import_results(hall, (SAMPLES / "field" / "one-row-a-table.csv").read_bytes())
    assert [row[2:4] for row in standings_rows(hall.public.standings)] == [
        ("Noé Maurel", 27.5),
        ("Agnès Héral", 21),
        ("Rémi Isnard", -18.5),
        ("Zoé Trucy", -30),
    ]
    assert [seat.score.place for seat in hall.public.tables[0].seats] == [1, 2, 2, 4]


def test_mcr():
    hall = start("mcr", 4)
    # Three share 2 + 1 + 0.
    play(hall, {1: 48, 2: -16, 3: -16, 4: -16})
    play(hall, {1: -30, 2: 25, 3: 15, 4: -10})
    assert values(hall, "points") == {2: "5", 1: "4", 3: "3", 4: "2"}
    assert values(hall, "net_worth") == {2: "9", 1: "18", 3: "-1", 4: "-26"}
    assert order(hall) == [2, 1, 3, 4]


def test_riichi():
    hall = start("riichi", 4)
    # 15,300 + 15,000 − 20,000; two share 5,000 − 5,000; −15,300 − 15,000.
    play(hall, {1: played(45_300, penalty=20_000), 2: 30_000, 3: 30_000, 4: 14_700})
    assert values(hall, "points") == {1: "10300", 2: "0", 3: "0", 4: "-30300"}
    play(hall, {1: 20_000, 2: 61_000, 3: 40_000, 4: -1000})
    assert values(hall, "points") == {2: "46000", 3: "15000", 1: "-4700", 4: "-76300"}
    assert order(hall) == [2, 3, 1, 4]


def test_catan():
    hall = start("catan", 7)
    play(hall, {1: 11, 2: 8, 3: 7, 4: 5}, {5: 10, 6: 9, 7: 9})
    assert [values(hall, "net_worth")[n] for n in (1, 5)] == ["10", "10"]
    assert [values(hall, "share")[n] for n in (1, 5, 6)] == ["1/3", "10/37", "9/37"]
    assert order(hall)[:2] == [1, 5] and order(hall)[4:] == [2, 3, 4]
    assert standing(hall, 1).ahead_on.key == "share"
    play(hall, {2: 10, 3: 10, 6: 4, 7: 3}, {1: 5, 4: 10, 5: 6})
    assert values(hall, "wins") == dict.fromkeys((1, 4, 5), "1") | dict.fromkeys((2, 3, 6, 7), "0")


def test_vtes():
    hall = start("vtes", 9)
    hall.reformat(rounds={"rounds": 1})
    play(hall, {1: 2, 2: "1.5", 3: "0.5", 4: "0.5", 5: 0}, {6: "1.5", 7: 1, 8: "0.5", 9: 0})
    points = [values(hall, "points")[number] for number in range(1, 10)]
    assert points == ["60", "48", "30", "30", "12", "60", "48", "24", "12"]
    assert [number for number, wins in values(hall, "wins").items() if wins != "0"] == [1]
    assert order(hall)[:4] == [1, 6, 2, 7] and order(hall)[6] == 8
    fifth = order(hall)[4]
    hall.advance()
    enter(hall, {1: 0, 6: 1, 2: 2, 7: 2, fifth: 0})
    hall.advance()
    assert hall.public.champion.number == 2
    assert [rank.rank for rank in hall.public.ranking] == [1, 2, 2, 2, 2, 6, 7, 8, 9]


def test_commander():
    hall = start("commander", 9)
    play(hall, {1: 1, 2: 0, 3: 0, 4: 0}, {5: 0, 6: 0, 7: 0, 8: 0}, {9: None})
    play(hall, {5: 1, 1: 0, 9: 0, 2: 0}, {3: 1, 4: 0, 6: 0, 7: 0}, {8: None})
    assert [values(hall, "points")[n] for n in range(1, 10)] == list("505061165")
    # Players 1, 3, 5, 8 and 9 have a rate of 1/2. The others, and a bye's three, have 1/5.
    rates = values(hall, "opponents_win_rate")
    assert [rates[n] for n in (5, 8, 1, 9, 3)] == ["7/20", "1/4", "7/20", "3/10", "1/4"]
    assert order(hall)[:5] == [5, 8, 1, 9, 3]


def test_skat():
    hall = start("skat", 7)
    rows = [
        (500, 8, 1),
        (300, 6, 2),
        (-40, 2, 3),
        (420, 7, 0),
        (620, 7, 1),
        (240, 6, 0),
        (100, 3, 1),
    ]
    seats = [(n, played(score, won=won, lost=lost)) for n, (score, won, lost) in enumerate(rows, 1)]
    play(hall, dict(seats[:4]), dict(seats[4:]))
    points = [values(hall, "points")[number] for number in range(1, 8)]
    assert points == ["1000", "620", "0", "950", "960", "620", "240"]
    assert order(hall) == [1, 5, 4, 6, 2, 7, 3]
    assert standing(hall, 6).ahead_on.key == "-total:lost"


def test_belote():
    hall = start("belote", 3)
    play(hall, {1: 1000, 2: 620}, {3: None})
    play(hall, {3: 901, 1: 719}, {2: None})
    play(hall, {2: 800, 3: 820}, {1: None})
    # Each has two games, and their mean for the bye.
    assert values(hall, "points") == {3: "5163/2", 1: "5157/2", 2: "2130"}
    assert order(hall) == [3, 1, 2]


def test_teams():
    hall = start("teams", 7)
    hall.reformat(rounds={"team_size": None})
    for number, team in enumerate("AAABBCC", 1):
        hall.do(edit, hall.player(number), {"team": team})
    play(hall, {1: 50, 4: 30, 6: 30, 2: 10}, {3: 20, 5: 40, 7: 30})
    assert team_rows(hall.public) == [
        (1, "B", 7.5, [4, 5]),
        (2, "A", 7, [1, 2, 3]),
        (3, "C", 5, [6, 7]),
    ]
    # 40 of 90 is a larger share than 50 of 120.
    assert order(hall)[:2] == [5, 1]


def test_heats():
    hall = start("heats", 7)
    play(hall, {1: 60, 2: 50, 3: 20, 4: 10}, {5: 90, 6: 45, 7: 30})
    assert order(hall) == [5, 1, 2, 6, 3, 7, 4]
    assert [values(hall, "ratio")[n] for n in (5, 1, 7, 4)] == ["2", "6/5", "1/3", "1/6"]
    assert [standing.player.number for standing in hall.public.qualified] == [5, 1]
