"""German lists are read through the catalogue alone. All data is invented."""

import pytest

from tests.spreadsheets.files import import_results, notes, players
from tests.spreadsheets.test_minors import is_minor
from tournament.spreadsheets.exports import export


@pytest.mark.parametrize(
    ("heading", "minor", "adult"),
    [
        ("Geburtsdatum", "13.06.2006", "06.06.2006"),
        ("Geburtstag", "Dienstag, 13. März 2012", "3. Dez. 1980"),
        ("Geb.-Datum", "2012-03-13", "13. Okt 80"),
        ("Geburtsdatum des Kindes", "1.1.2012", "1.1.1990"),
        ("Jahrgang", "2012", "1990"),
        ("Alter des Kindes", "12 Jahre", "18 J."),
        ("Altersklasse", "U18", "Ü18"),
        ("Alter", "unter 18", "ab 18"),
        ("Alter", "12 bis 17 Jahre", "Erwachsener"),
        ("Minderjährig", "WAHR", "FALSCH"),
        ("Bist du volljährig?", "nein", "j"),
    ],
)
def test_a_child_is_found_under_a_german_heading(heading, minor, adult):
    assert [is_minor(heading, minor), is_minor(heading, adult)] == [True, False]


@pytest.mark.parametrize("heading", ["Geburtsort", "Geburtsdatum der Mutter"])
def test_a_birthplace_or_a_parents_birthday_is_not_the_players_age(heading):
    assert not is_minor(heading, "1.1.2020")


def test_a_club_list_is_read_whole_without_its_cancelled_tickets():
    file = players(
        "Nr.;Vorname;Familienname;Verein;Handy;E-Mail-Adresse;Bestellstatus\n"
        "Nr. 7;Jörg;Weiß;SV Erfunden;0171 2345678;j@example.org;bezahlt\n"
        "8;Ute;Roth;;;;Storniert\n"
        "9;Uwe;Blau;;;;teilweise erstattet\n"
    )
    assert [(row.number, row.name) for row in file.rows] == [(7, "Jörg Weiß"), (9, "Uwe Blau")]
    first = file.rows[0]
    assert (first.group, first.phone, first.email) == (
        "SV Erfunden",
        "0171 2345678",
        "j@example.org",
    )
    assert "Ute Roth" in notes(file.report)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_sheets_exported_in_german_import_again_unchanged(hall, kind):
    hall.saturday()
    done = import_results(hall, export(hall.event, "sheets", kind, "de"))
    assert (done.new, done.skipped) == ([], hall.event.games.count())


def test_a_result_may_give_a_players_number_with_its_sign(hall):
    hall.crowd(2)
    import_results(hall, "Bogen-Nr.;Spieler;Status;Vermögen\n1;Nr. 1;pleite;\n1;Nr. 2;;1.500\n")
    assert [standing.player.number for standing in hall.state.standings] == [2, 1]
