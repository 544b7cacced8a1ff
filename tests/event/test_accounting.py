"""Every paper sheet counts once: none is forgotten, entered twice, or silently unreadable."""

import pytest
from django.db import connection

from games.text import Refusal
from scoring.models import SheetVersion
from tests.hall import ABSENT, Hall, bankrupt, survivor
from tests.pages import send_sheet, text
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.play import blanks
from tournament.printing.services import number_blanks
from tournament.sheets import services

AMOUNTS = {1: 2590, 2: 900, 3: "bankrupt"}


@pytest.fixture
def pile(hall):
    """Blanks 1 to 30 are printed, and 1 to 23 are entered except 7."""
    hall.crowd(4)
    hall.do(number_blanks, 30)
    for number in set(range(1, 24)) - {7}:
        hall.play({1: survivor(1000 + number), 2: bankrupt()}, number=number)


def test_qualifying_closes_once_each_blank_is_entered_or_unused(hall, organiser, pile):
    page = text(organiser.post(hall.url("close")))
    assert "not entered: 7, 24–30." in page and "Sheets 24 to 30" in page
    organiser.post(hall.url("mark-unused"), {"first": 24, "last": 30})
    assert "not entered: 7." in text(organiser.post(hall.url("close")))
    assert hall.state.queue_is_open
    hall.play({3: survivor(700), 4: bankrupt()}, number=7)
    organiser.post(hall.url("close"))
    assert hall.state.qualifying_closed
    assert "Marked blank sheets as unused: 24–30" in text(organiser.get(hall.url("audit")))


def test_the_draw_command_waits_for_a_gap_but_not_for_the_rest_of_the_pile(hall, pile):
    with pytest.raises(Refusal, match=r"not entered: 7\."):
        hall.advance()
    hall.do(blanks.mark_unused, [7])
    assert hall.advance().plan.name == "final"


def test_an_unused_sheet_that_turns_up_is_entered_and_an_entered_one_is_never_unused(hall, pile):
    hall.do(blanks.mark_unused, [7, 24, 99])
    hall.play({3: survivor(700), 4: bankrupt()}, number=7)
    assert blanks.unused_numbers(hall.event) == [24]
    with pytest.raises(Refusal, match="Sheet 7 has a game"):
        hall.do(blanks.mark_unused, [7])


def recorded(hall, *numbers):
    return hall.do(services.record_game, hall.players(*numbers)).sheet_number


def test_the_read_back_asks_before_the_same_results_count_twice(hall, referee):
    hall.crowd(3)
    send_sheet(referee, hall, recorded(hall, 1, 2, 3), AMOUNTS)
    second = recorded(hall, 3, 1, 2)
    for step in ("check", "confirm"):
        page = text(send_sheet(referee, hall, second, AMOUNTS, step=step))
        assert "Sheet 1 has the same players and the same amounts" in page
    assert [table.sheet_number for table in hall.state.due] == [second]
    send_sheet(referee, hall, second, AMOUNTS, differs_from=1)
    assert hall.state.standings[0].record.games == 2


def test_nothing_is_asked_about_other_amounts_a_void_sheet_or_a_walkover(hall, referee):
    hall.crowd(3)
    send_sheet(referee, hall, recorded(hall, 1, 2, 3), AMOUNTS)
    send_sheet(referee, hall, recorded(hall, 1, 2, 3), AMOUNTS | {2: 901})
    hall.do(services.void, hall.game(1), "Wrong board")
    send_sheet(referee, hall, recorded(hall, 1, 2, 3), AMOUNTS)
    for _ in range(2):
        hall.enter(recorded(hall, 1, 2), {1: survivor(0), 2: ABSENT}, differs_from=None)
    assert not hall.state.due


def test_a_low_scoring_game_may_repeat(db):
    club = Hall(create_event(TERMINAL, "club", "france-2016", game="other"))
    club.crowd(2)
    results = {n: survivor()._replace(figures={"score": 10 - n}) for n in (1, 2)}
    for _ in range(2):
        club.enter(recorded(club, 1, 2), results, differs_from=None)
    assert club.state.standings[0].record.games == 2


@pytest.mark.parametrize(
    "stored",
    ['{"a": 1}', "[]", "[1, 2, 3]", '[{"status": "survivor"}]', '"text"', "[{}, {}, {}]",
     '[{"status": "survivor", "figures": {"cash": "9"}}, {"status": "left"}, {"status": "left"}]',
     '[{"status": "survivor"}, {"status": "survivor"}, {"status": "survivor"}]'],
)  # fmt: skip
def test_a_damaged_sheet_is_named_and_can_be_entered_again(hall, referee, outsider, stored):
    hall.crowd(3)
    send_sheet(referee, hall, recorded(hall, 1, 2, 3), AMOUNTS)
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {SheetVersion._meta.db_table} SET seats = %s", [stored])
    hall.do(number_blanks, 1)
    with pytest.raises(Refusal, match="Sheet 1 is damaged"):
        assert hall.state
    for page in (
        outsider.get(hall.url("standings")),
        outsider.get("/api/v1/events/toulon/standings"),
    ):
        assert page.status_code == 503 and "Sheet 1 is damaged" in page.text
    assert "Enter it again from the paper" in text(referee.get(hall.url("sheet", 1)))
    send_sheet(referee, hall, 1, AMOUNTS, based_on=1, reason="Typed again")
    assert [standing.record.points for standing in hall.public.standings] == [22, 12, 0]
