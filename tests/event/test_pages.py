"""What the pages offer, and to whom."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from tests.hall import bankrupt, survivor
from tests.pages import send_sheet, text
from tournament.draws.services import close_qualifying
from tournament.events.services import update_event
from tournament.floor import clocks, seating
from tournament.registration.services import edit
from tournament.sheets.services import dispute, void


def test_every_page_is_under_one_tab_and_its_search_has_a_list_to_fill(hall, organiser):
    hall.qualify(2)
    post = hall.event.staff.get().pk
    pages = [
        *((route, 1) for route in ("warn", "exclude", "merge", "anonymise", "dispute", "void")),
        *((route,) for route in ("withdraw-missing", "erase-contacts", "network", "ranking")),
        *((route,) for route in ("privacy", "desk", "sheets", "check-in", "standings", "find")),
        *(("change-seat", 1, 1), ("set-password", post), ("join-link", post)),
    ]
    for route in pages:
        page = organiser.get(hall.url(*route)).content.decode()
        assert page.count('aria-current="page"') == 1, route
        assert 'hx-target="#live"' not in page or 'id="live"' in page, route


@pytest.mark.parametrize(
    ("service", "button"), [(dispute, "Settle the dispute"), (void, "Correct")]
)
def test_only_an_organiser_is_offered_to_reopen_a_contested_sheet(
    hall, organiser, referee, service, button
):
    hall.crowd(2)
    sheet = hall.play({1: survivor(900), 2: bankrupt()})
    hall.do(service, hall.game(sheet), "a forgotten hotel")
    assert button in text(organiser.get(hall.url("sheet", sheet)))
    assert button not in text(referee.get(hall.url("sheet", sheet)))


def test_no_reason_is_asked_where_it_would_not_confirm_the_sheet(hall, referee):
    hall.crowd(2)
    hall.do(edit, hall.player(1), {"user": referee.user})
    sheet = hall.seat(1, 1, 2)
    for second_official in (False, True):
        hall.do(update_event, {"second_official": second_official})
        page = text(send_sheet(referee, hall, sheet, {1: 900, 2: 800}, "check"))
        assert ("Reason to confirm your own table" in page) != second_official


def test_the_leaders_are_not_offered_for_withdrawal_while_qualifying_goes_on(hall, organiser):
    hall.qualify(3)
    assert "Withdraw the others" not in text(organiser.get(hall.url("check-in")))
    hall.do(close_qualifying)
    assert "Withdraw the others" in text(organiser.get(hall.url("check-in")))


def test_a_player_in_the_queue_is_not_told_to_join_it(hall, outsider):
    hall.crowd(2)
    hall.do(seating.enqueue, hall.players(1))
    told = ["Join the queue" in text(outsider.get(hall.url("public-player", n))) for n in (1, 2)]
    assert told == [False, True]


def test_the_log_does_not_read_as_a_count_of_tables(hall, organiser):
    hall.crowd(4)
    games = [hall.game(hall.seat(3, 1, 2)), hall.game(hall.seat(5, 3, 4))]
    hall.do(clocks.start, games)
    hall.do(clocks.pause, games[1:])
    log = text(organiser.get(hall.url("audit")))
    assert "Started the clock at tables 3, 5" in log and "Paused the clock at table 5" in log


def test_a_format_that_is_not_saved_says_so_above_its_settings(hall, organiser):
    page = text(organiser.post(hall.url("format"), {"stages": "knockout", "turnout": 8, "save": 1}))
    assert page.index("Nothing was saved") < page.index("Walk-in play")


def test_the_error_page_names_its_language_though_it_has_no_request():
    with translation.override("fr"):
        assert '<html lang="fr">' in render_to_string("500.html")
