import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.utils import translation

from games.catalogue import TITLES
from games.sheets import Figure, Outright
from games.text import Text
from tests.hall import bankrupt, survivor
from tests.printing.reading import SITE, fetch, has_qr, marks, pages, printed, text, texts
from tournament.changes import TERMINAL, changing
from tournament.draws import services as draws
from tournament.floor import clocks, seating
from tournament.models import Event
from tournament.printing.paper import Rect
from tournament.printing.sheet_layout import SheetLayout

NAMES = ["Jérôme Cœur", "Łucja Żak", "Νίκος Ψάλτης", "Дарья Юдина"]


def test_each_table_on_the_floor_gets_an_a4_page_with_its_players_in_playing_order(hall, referee):
    hall.register(*NAMES, minor=True)
    hall.crowd(4)
    first, second = hall.seat(5, 1, 2, 3, 4), hall.seat(2, 5, 6, 7, 8)
    table_2, table_5 = pages(fetch(referee, hall, "sheets"))
    assert [round(float(side)) for side in table_5.mediabox[2:]] == [595, 842]
    across = [string for _, _, size, string in sorted(marks(table_5)) if size == 11]
    assert [s for s in across if s.startswith("#")] == [f"#{n}" for n in hall.lineup(first)]
    assert all(name in " ".join(table_5.extract_text().split()) for name in NAMES)
    assert has_qr(table_5, f"{SITE}/e/toulon/sheets/{first}/")
    assert has_qr(table_2, f"{SITE}/e/toulon/sheets/{second}/")
    assert not has_qr(table_2, f"{SITE}/e/toulon/sheets/{first}/")


def test_the_banker_is_marked_in_their_own_column(hall):
    hall.crowd(4)
    sheet = hall.seat(1, 1, 2, 3, 4)
    found = marks(pages(printed(hall, "sheets"))[0])
    role = next(x for x, _, _, string in found if string == "Banker")
    heading, *seats = [(x, string) for x, _, _, string in found if string.startswith("#")]
    column = min(seat for seat in seats if seat[0] > role)
    assert heading[1] == column[1] == f"#{hall.lineup(sheet)[hall.game(sheet).banker - 1]}"


def test_a_qualifying_sheet_has_the_rows_in_order_and_the_grid_in_both_languages(hall):
    english = text(printed(hall, "blank-sheets", blanks=[1]))
    rows = ["Status", "Order out", "Houses and hotels", "Net worth", "for a tie First", "Dice roll"]
    assert sorted(rows, key=english.index) == rows
    assert "28 2 survivors 25 14 3 survivors 22 12 6 4 survivors 19 10 5 3" in english
    with translation.override("fr"):
        french = text(printed(hall, "blank-sheets", blanks=[1]))
    assert "En jeu Faillite Abandon Exclu Absent" in french
    assert "1 joueur en jeu 28 2 joueurs en jeu 25 14" in french


def test_knock_out_sheets_say_who_goes_through_and_the_final_has_an_official_banker(hall):
    hall.qualify(20)
    hall.advance()
    quarters = texts(printed(hall, "sheets"))
    assert len(quarters) == 5
    assert all("The first 2 of each table go through" in p and "25 14" not in p for p in quarters)
    hall.finish()
    (final,) = texts(printed(hall, "sheets"))
    assert "90 min An official" in final
    assert "The winner is the champion" in final


def test_the_sheet_of_a_hidden_draw_says_so(hall):
    hall.qualify(4)
    hall.do(draws.close_qualifying)
    round_ = hall.do(draws.draw_round, 1)
    assert "NOT PUBLISHED" in text(printed(hall, "sheets"))
    hall.do(draws.publish_draw, round_)
    assert "NOT PUBLISHED" not in text(printed(hall, "sheets"))


def test_what_was_noted_on_the_floor_is_ticked(hall):
    hall.crowd(4)
    seats = hall.game(hall.seat(1, 1, 2, 3, 4)).seats
    assert "✘" not in text(printed(hall, "sheets"))
    hall.do(seating.note_bankruptcy, seats.get(position=3), True)
    hall.do(seating.mark_absent, seats.get(position=1), True)
    absent, out = sorted(m for m in marks(pages(printed(hall, "sheets"))[0]) if m[3] == "✘")
    assert absent[1] < out[1], "Absent is the lowest box"


def test_one_sheet_can_be_printed_again_and_an_unknown_one_is_explained(hall, referee):
    hall.crowd(2)
    sheet = hall.play({1: survivor(100), 2: bankrupt()})
    assert len(pages(fetch(referee, hall, "sheets", sheet=sheet))) == 1
    for query, reason in (
        ({"sheet": 99}, "No game has sheet 99."),
        ({"sheet": "x"}, "sheet: Enter a whole number."),
        ({}, "No table is seated."),
    ):
        response = referee.get(hall.url("print", "sheets"), query, follow=True)
        assert reason in str(next(iter(response.context["messages"])))


@pytest.mark.parametrize("size", range(2, 7))
def test_another_games_figures_fit_at_any_table_size(hall, monkeypatch, size):
    labels = ["Coins", "Deeds held", "Deed points", "Bosses beaten", "Boss points"]
    figures = tuple(Figure(label, Text.verbatim(label)) for label in labels)
    title = TITLES["monopoly"]
    rules = replace(title.sheet, figures=figures, count_lines=())
    monkeypatch.setitem(TITLES, "monopoly", replace(title, sheet=rules))
    stage = hall.event.open_stage
    stage.settings |= {"table_size": 6, "points": [list(range(n, 0, -1)) for n in range(1, 7)]}
    stage.save()
    hall.seat(1, *hall.crowd(size))
    (page,) = texts(printed(hall, "sheets"))
    assert " ".join(labels) in page
    assert "Net worth" not in page
    assert page.count("Survivor Bankrupt Left Excluded Absent") == size
    layout = SheetLayout(Rect(12, 12, 186, 267), hall.state.tables[0].scoring, size)
    room = [layout.cells(i)[0] for i, row in enumerate(layout.rows) if row.kind == "figure"]
    assert all(cell.width > 23 and cell.height > 10 for cell in room), "room for a pen"


def test_a_game_scored_by_place_has_its_own_tick_and_words_and_no_bankruptcy(hall, monkeypatch):
    full, title = (
        Text.stored({"en": "Full passport", "fr": "Passeport complet"}),
        TITLES["monopoly"],
    )
    rules = replace(
        TITLES["other"].sheet,
        figures=(Figure("full", full, tick=True), *TITLES["other"].sheet.figures),
        outright=Outright("full", full),
    )
    monkeypatch.setitem(TITLES, "monopoly", replace(title, sheet=rules))
    stage = hall.event.open_stage
    stage.settings |= {"points": [[19, 10, 5, 3][:n] for n in range(1, 5)], "outright": 28}
    stage.save()
    sheet, rules_page, standings = (
        text(printed(hall, name, blanks=[1])) for name in ("blank-sheets", "rules", "standings")
    )
    assert "Full passport Tick if so. Score" in sheet
    for page in (sheet, rules_page):
        assert "Table of 4 19 10 5 3" in page
        assert "Full passport: 28 points" in page
    assert "placed by score, then by a roll" in sheet
    assert "points, then score, then wins" in standings
    assert not re.search("bankrupt|order out|net worth", sheet + rules_page + standings, re.I)


def test_blank_sheets_take_numbers_that_no_table_gets(hall, referee):
    hall.crowd(4)
    assert hall.seat(1, 1, 2) == 1
    response = referee.post(hall.url("print", "blank-sheets"), {"count": 3})
    assert response["Content-Disposition"] == 'attachment; filename="toulon-blank-sheets-2-4.pdf"'
    for number, page in zip((2, 3, 4), pages(response.content), strict=True):
        assert has_qr(page, f"{SITE}/e/toulon/sheets/{number}/")
        assert (30, str(number)) in [mark[2:] for mark in marks(page)]
    assert hall.event.audit.get(action="blanks_numbered").details == {"first": 2, "last": 4}
    assert hall.seat(2, 3, 4) == 5


def test_where_every_table_is_drawn_a_blank_sheet_has_no_number_of_its_own(hall, referee):
    hall.reformat(walk_in=None, rounds={"cut": 4})
    response = referee.post(hall.url("print", "blank-sheets"), {"count": 2})
    assert response["Content-Disposition"] == 'attachment; filename="toulon-blank-sheets.pdf"'
    for page in pages(response.content):
        assert not [mark for mark in marks(page) if mark[2] == 30]
        assert not re.search("scan|Qualifying", page.extract_text())
    assert (len(pages(response.content)), hall.event.last_sheet_number) == (2, 0)
    assert "No round is drawn" in referee.get(hall.url("print", "sheets"), follow=True).text


def test_a_link_a_bad_count_or_an_outsider_takes_no_number(hall, referee, outsider, stranger):
    url = hall.url("print", "blank-sheets")
    assert referee.get(url, {"count": 3}).url == hall.url("print-kit")
    for count in ("0", "501", "many"):
        layout = referee.post(url, {"count": count}).context["blanks_form"]
        assert layout.errors["count"]
        assert layout["count"].value() == count
    assert outsider.post(url, {"count": 3}).status_code == 302
    assert stranger.post(url, {"count": 3}).status_code == 403
    assert hall.event.last_sheet_number == 0


def test_case_20_a_pdf_tells_the_time_in_toulon_while_the_server_is_on_utc(hall):
    hall.crowd(4)
    game = hall.game(hall.seat(1, 1, 2, 3, 4))
    with changing(hall.event, TERMINAL) as change:
        change.now = datetime(2016, 12, 4, 10, 0, tzinfo=UTC)
        clocks.start(change, [game])
    page = text(printed(hall, "sheets", now=datetime(2016, 12, 4, 23, 30, tzinfo=UTC)))
    assert "11:00 60 min 12:00" in page
    assert "5 December 2016 at 00:30 (Europe/Paris)" in page
    Event.objects.update(time_zone="America/Montreal")
    assert "05:00 60 min 06:00" in text(printed(hall, "sheets"))
