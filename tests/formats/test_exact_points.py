"""Points that are not whole are added exactly, and rounded only to be shown."""

from decimal import Decimal
from fractions import Fraction

import pytest

from scoring.exact import exact, for_json, rounded
from tests.formats.everything import open_everything
from tests.hall import survivor
from tests.pages import text
from tests.printing import reading
from tournament.spreadsheets.exports import export


@pytest.mark.parametrize(
    ("stored", "shown"),
    [(7, 7), ("14/2", 7), ("7.5", 7.5), ("2/3", 0.667), ("-0.0005", -0.001), ("9.9999", 10)],
)
def test_a_number_is_shown_to_three_decimals(stored, shown):
    assert for_json(exact(stored)) == shown
    assert rounded(exact(stored)) == Decimal(str(shown))


@pytest.mark.parametrize("stored", [0.1, True, None, "many"])
def test_what_is_not_exact_is_refused(stored):
    with pytest.raises(ValueError):
        exact(stored)


def play(hall, winner, loser):
    hall.play({winner: survivor(2000 + hall.event.games.count()), loser: survivor(100)})


def duels(hall, win, loss, **more):
    hall.reformat(walk_in={"table_size": 2, "points": [[win], [win, loss]], "cut": 2, **more})
    hall.crowd(3)


def test_three_tenths_are_level_with_three_times_one_tenth(hall):
    duels(hall, "0.3", "0.1")
    play(hall, 1, 2)
    for _ in range(2):
        play(hall, 3, 2)
    _, ahead, behind = hall.public.standings
    assert ahead.record.points == behind.record.points == Fraction(3, 10)
    assert (ahead.player.number, ahead.ahead_on.key) == (1, "net_worth")


def test_any_measure_may_come_first(hall):
    duels(hall, 3, 2, measures=["wins", "points"])
    play(hall, 1, 2)
    play(hall, 3, 2)
    assert [(s.player.number, s.record.points) for s in hall.public.standings][-1] == (2, 4)


def test_every_output_shows_decimals_in_its_language(hall, organiser):
    duels(hall, "7.5", "1/3")
    play(hall, 1, 2)
    play(hall, 1, 3)
    play(hall, 3, 2)
    rows = organiser.get(f"/api/v1/events/{hall.slug}/standings").json()
    assert [row["points"] for row in rows] == [15, 7.833, 0.667]
    assert "7.833" in export(hall.event, "standings", "csv").decode()
    assert "7.833" in reading.text(reading.printed(hall, "standings"))
    assert "7.167 points short of the cut" in text(organiser.get(hall.url("public-player", 2)))
    french = {"Accept-Language": "fr"}
    assert "7,833" in text(organiser.get(hall.url("standings"), headers=french))
    assert "7,5 0,333" in text(organiser.get(hall.url("rules"), headers=french))
    assert "standings" in open_everything(hall, organiser)
