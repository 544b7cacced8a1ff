"""Sheets that come twice, were never used, or are filled in from the template."""

import csv
import io

import pytest
from openpyxl import load_workbook

from tests.hall import Hall, bankrupt, survivor
from tests.spreadsheets.files import HEAD, import_results, notes, refusal
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.models import Event
from tournament.play import blanks
from tournament.registration.services import withdraw
from tournament.sheets import services as sheets
from tournament.spreadsheets.exports import export

ONE = "1,1,survivor,2590\n1,2,bankrupt,\n"
AGAIN = "7,2,bankrupt,\n7,1,survivor,2 590\n"


@pytest.fixture
def crowd(hall):
    hall.crowd(8)
    return hall


def test_one_game_under_two_numbers_is_refused_until_it_is_confirmed(crowd):
    message = refusal(import_results, crowd, HEAD + ONE + AGAIN)
    assert "count twice: 1 = 7." in message
    assert message.endswith("add --keep-duplicates.")
    assert not crowd.event.games.exists()
    assert len(import_results(crowd, HEAD + ONE + AGAIN, keep_duplicates=True).new) == 2
    assert import_results(crowd, HEAD + ONE + AGAIN).skipped == 2


@pytest.mark.parametrize("second_official", [False, True])
def test_a_game_that_a_referee_has_entered_is_not_imported_again(crowd, referee, second_official):
    Event.objects.update(second_official=second_official)
    crowd.enter(crowd.seat(1, 2, 1), {1: survivor(2590), 2: bankrupt()}, by=referee)
    assert "1 = 7" in refusal(import_results, crowd, HEAD + AGAIN)
    crowd.do(sheets.void, crowd.game(1), "Wrong number")
    assert len(import_results(crowd, HEAD + AGAIN).new) == 1


def test_other_amounts_other_players_and_walkovers_are_no_duplicates(crowd):
    file = HEAD + ONE + "2,1,survivor,2595\n2,2,bankrupt,\n3,1,survivor,2590\n3,3,bankrupt,\n"
    file += "4,4,survivor,0\n4,5,absent,\n5,4,survivor,0\n5,5,absent,\n"
    assert len(import_results(crowd, file).new) == 5


def test_low_scores_may_repeat_and_are_only_mentioned(db):
    hall = Hall(create_event(TERMINAL, "cards", "france-2016", game="other"))
    hall.crowd(2)
    key = hall.event.title.sheet.figures[0].key
    rows = "".join(f"{n},1,survivor,10\n{n},2,survivor,7\n" for n in (1, 2))
    plan = import_results(hall, f"sheet,player,status,{key}\n{rows}")
    assert (len(plan.new), notes(plan)[-20:]) == (2, "both counted: 1 = 2.")


@pytest.mark.parametrize("language", [None, "fr"])
def test_a_file_marks_printed_sheets_unused_and_an_export_says_so(crowd, language):
    copy = Hall(create_event(TERMINAL, "copy", "france-2016"))
    copy.crowd(2)
    for hall in (crowd, copy):
        hall.do(blanks.note_printed, [1, 2, 3, 4])
    file = HEAD + ONE + "2,,unused,\n4,-,Non utilisée\n9,,unused,\n"
    assert "never printed, and that need no mark: 9." in notes(import_results(crowd, file))
    stamp = crowd.event.stamp
    assert not import_results(crowd, file).changes_anything
    assert crowd.event.stamp == stamp
    import_results(copy, export(crowd.event, "qualifying-sheets", "csv", language))
    for hall in (crowd, copy):
        assert blanks.unused_numbers(hall.event) == [2, 4]
    import_results(crowd, HEAD + "2,3,survivor,5\n2,4,left,\n")
    assert blanks.unused_numbers(crowd.event) == [4]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,,unused,\n", "Row 2, column “status”: Sheet 1 has a game"),
        ("2,3,unused,\n", "Row 2, column “player”: An unused sheet has no player"),
        ("2,,unused,50\n", "Row 2, column “net_worth”: An unused sheet has no player"),
        ("2,,unused,\n2,3,survivor,5\n2,4,left,\n", "is unused here, but has a player on row 3"),
    ],
)
def test_a_sheet_with_a_game_is_not_unused(crowd, rows, message):
    import_results(crowd, HEAD + ONE)
    assert message in refusal(import_results, crowd, HEAD + rows)


def test_the_template_is_filled_in_a_table_at_a_time(crowd):
    crowd.reformat(walk_in=None, rounds={"rounds": 1, "cut": 4})
    first, second = crowd.advance().tables
    *playing, gone = crowd.lineup(first.sheet_number)
    crowd.do(withdraw, crowd.players(gone))
    book = load_workbook(io.BytesIO(export(crowd.event, "due-sheets", "xlsx", "fr")))
    heading, *rows = book.active.rows
    assert [cell.value for cell in heading[:5]] == ["Feuille", "Joueur", "Nom", "Statut", "Fortune"]
    assert [row[1].value for row in rows] == playing + crowd.lineup(second.sheet_number)

    def saved():
        book.save(file := io.BytesIO())
        return file.getvalue()

    for worth, row in enumerate(rows[:3], 1):
        row[3].value, row[4].value = "en jeu", 100 * worth
    assert f"left as they are: {second.sheet_number}." in notes(import_results(crowd, saved()))
    assert [table.sheet_number for table in crowd.state.due] == [second.sheet_number]
    assert crowd.state.standings[0].player.number == playing[-1]
    left = csv.DictReader(io.StringIO(export(crowd.event, "due-sheets", "csv").decode()))
    assert [row["sheet"] for row in left] == [str(second.sheet_number)] * 4
    rows[3][4].value = 900
    assert "Row 6, column “Statut”: A status is required" in refusal(import_results, crowd, saved())


def test_a_new_game_with_no_results_is_refused(crowd):
    assert "A status is required" in refusal(import_results, crowd, HEAD + "1,1,,\n1,2,,\n")
