"""A list never puts a child's family name, or a phone number, in public. All data is invented."""

from datetime import date

import pytest

from tests.programs import SAMPLES
from tests.spreadsheets.files import import_players, notes, players, refusal, workbook
from tournament.models import Event
from tournament.registration.merging import merge
from tournament.registration.services import edit


def is_minor(headings, cells):
    """On 10 June 2024."""
    [row] = players(f"Nom;{headings}\nA;{cells}\n").rows
    return row.minor


def shown(hall):
    return [player.public_name for player in hall.event.players.listed()]


def test_case_23_birth_dates_make_minors(hall):
    Event.objects.update(starts_on=date(2026, 12, 5))
    import_players(hall, (SAMPLES / "field" / "club-list-with-birth-dates.csv").read_bytes())
    assert shown(hall) == ["Noé M.", "Agnès Héral", "Zoé T."]
    stored = [*hall.event.players.values(), *hall.event.audit.values()]
    assert "2019-04-02" not in str(stored)


@pytest.mark.parametrize(("first_day", "minor"), [(date(2016, 12, 3), True), (None, False)])
def test_age_is_counted_on_the_first_day_or_else_today(hall, first_day, minor):
    Event.objects.update(starts_on=first_day)
    import_players(hall, "name,birth_date\nA,2000-01-31\n")
    assert hall.player(1).minor == minor


@pytest.mark.parametrize(
    "written",
    [
        *("2006-06-{}", "{}/06/2006", "06/{}/2006", "{}.6.06", "2006/6/{}", "200606{}", "{}062006"),
        *("{} juin 2006", "June {}th, 2006", "{}-Jun-06", "mardi {} juin 2006"),
        *("2006-06-{}T00:00:00Z", "{}/06/2006 00:00"),
    ],
)
def test_a_minor_is_one_until_their_eighteenth_birthday_however_it_is_written(written):
    assert is_minor("Date de naissance", written.format(13))
    assert not is_minor("Date de naissance", written.format("06"))


def test_the_birthday_itself_makes_an_adult():
    assert [is_minor("birth_date", f"2006-06-{day}") for day in (10, 11)] == [False, True]


def test_a_date_with_two_readings_is_refused_only_if_they_disagree():
    assert [is_minor("DOB", d) for d in ("02/04/2019", "02/04/2006", "02/04/71")] == [1, 0, 0]
    assert "Row 2, column “DOB”: “02/09/2006” is a minor’s" in refusal(
        is_minor, "DOB", "02/09/2006"
    )
    assert not is_minor("DOB;Age", "02/09/2006;18")


def test_a_date_that_a_spreadsheet_shows_as_a_count_of_days_is_read():
    # 14 September 2018, 30 November 1971, and 2005 or 2009 depending on the spreadsheet.
    assert [is_minor("DOB", days) for days in (43357, 26267)] == [True, False]
    # 2 January 2012, or 04/09/10 without its 0. Then 1927, or 01/01/15.
    assert is_minor("DOB", 40910)
    assert "read one way" in refusal(is_minor, "DOB", 10115)
    assert "read one way" in refusal(is_minor, "DOB", 38400)


def test_the_year_of_an_eighteenth_birthday_is_a_minors_unless_another_column_says_otherwise():
    assert [is_minor("birth_year", year) for year in (2005, 2006, 2007)] == [False, True, True]
    assert not is_minor("birth_year;birth_date", "2006;2006-01-31")
    assert notes(players("name,birth_year\nA,2006\nB,2007\n").report).endswith("are 18. Rows: 2.")


@pytest.mark.parametrize(
    ("age", "minor"),
    [
        *[
            (a, True)
            for a in ("17", "17,5", "9 ans et demi", "12-17", "Under 18", "-18 ans", "U12")
        ],
        *[(a, True) for a in ("enfant", "15 à 25 ans", "16+", "17 years old")],
        *[(a, False) for a in ("18", "40 ans", "18-25", "18+", "18 ans et plus", "Adulte")],
    ],
)
def test_an_age_or_a_bracket_makes_a_minor(age, minor):
    assert is_minor("Âge", age) == minor


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *[("birth_date", c) for c in ("31/02/2012", "avril", "02/04", "99999", "1900-01-01", "?")],
        *[("birth_date", c) for c in ("2 jui 2006", "0012-04-02", "2999-01-31", "2012-04-0²")],
        *[("birth_year", c) for c in ("12", "20122")],
        *[("age", c) for c in ("douze", "2012", "1²", "²5", "18 mois")],
    ],
)
def test_an_unreadable_age_is_refused_unless_they_are_a_minor_anyway(heading, cell):
    assert f"Row 2, column “{heading}”: “{cell}” is " in refusal(is_minor, heading, cell)
    assert is_minor(f"minor;{heading}", f"yes;{cell}")


@pytest.mark.parametrize(
    ("headings", "cells", "minor"),
    [
        ("Date de naissance de votre enfant (JJ/MM/AAAA)", "14/09/2018", True),
        ("Né(e) le", "14/09/2018", True),
        ("Birthday", "2018-09-14", True),
        ("Année de naissance Enfant", "2018", True),
        ("Child’s age, to be filled in by a parent", "9", True),
        ("Âge si accompagné", "9", True),
        ("Date et lieu de naissance", "14/09/2018", True),
        ("How old are you?", "9", True),
        ("Votre âge;Âge de l’enfant", "40;9", True),
        ("Are you under 18 years of age?", "Yes", True),
        ("I'm 18 or older", "No", True),
        ("Majeur", "", True),
        ("Majeur", "x", False),
        ("Mineur;Âge", "non;9", True),
        ("Lieu de naissance;Nom de naissance;Village;Âge du parent", "Toulon;Roy;Cuers;?", False),
    ],
)
def test_a_forms_own_wording_is_understood(headings, cells, minor):
    assert is_minor(headings, cells) == minor


def test_a_workbooks_dates_and_computed_ages_are_read():
    rows = [["A", date(2006, 6, 11)], ["B", date(2006, 2, 9)], ["C", None, 17.9], ["D", 2018]]
    file = workbook(S=[["Nom", "Date de naissance", "Âge"], *rows])
    assert [row.minor for row in players(file).rows] == [True, False, True, True]


def test_a_missing_age_hides_a_name_unless_only_children_gave_theirs():
    of_all, of_children = players("name,age\nA,\nB,30\n"), players("name,age\nA,\nB,12\n")
    assert [row.minor for row in of_all.rows] == [True, False]
    assert notes(of_all.report).endswith("whether they are 18. Rows: 2.")
    assert [row.minor for row in of_children.rows] == [False, True]
    assert notes(of_children.report).endswith("as adults. Rows: 2.")


def test_a_column_that_may_mark_minors_is_pointed_out():
    assert "“Mineur accompagné” is not read" in notes(players("Nom;Mineur accompagné\nA;x").report)


@pytest.mark.parametrize(
    "file",
    [
        "Nom;Âge\nZOE Martin;9\n",
        "Nom Prénom;Âge\nMartin, Zoé;9\n",
        "Name;Surname;Age\nMARTIN Zoé;Martin;9\n",
        "Prénom;Nom;Âge\nZoé Martin;Martin;9\n",
        "Prénom;Nom;Âge\nZoé Martin;Martin-Roy;9\n",
        "Prénom;Nom;Âge\nZoé Martin;;9\n",
        "Prénom;Nom;Âge\nZoé.Martin;Martin;9\n",
        "Name;Surname;Age\nMartin;;9\n",
        "Prénom;Nom complet;Âge\nZoé Martin;Zoé Martin;9\n",
    ],
)
def test_a_minor_whose_first_name_is_not_apart_is_shown_by_number(hall, file):
    plan = import_players(hall, file)
    assert (hall.player(1).first_name, shown(hall)) == ("", [""])
    assert "has no column of its own: 1. They are " in notes(plan)


def test_importing_again_applies_whatever_hides_more(hall):
    import_players(hall, "name\nNoé Maurel\nTRUCY Zoé\nRémi Isnard\nYann Quéré\nLéa Roy\n")
    file = "first_name,last_name,age,unnamed,public_name,phone\nNoé,Maurel,7,,,0639980001\n"
    file += "Zoé,Trucy,8\nRémi,Isnard,40,x\nYann,Quéré,40,,TopHat\nLéa,Roy,40\n"
    plan = import_players(hall, file)
    assert shown(hall) == ["Noé M.", "Zoé T.", "", "TopHat", "Léa Roy"]
    assert (plan.new, len(plan.updates), hall.player(1).phone) == ([], 4, "")
    assert [str(player) for player in hall.public.players.values()][:2] == [
        "Noé M. #1",
        "Zoé T. #2",
    ]
    assert hall.event.audit.filter(action="player_edited").count() == 4
    stamp = hall.event.stamp
    assert (import_players(hall, file).updates, hall.event.stamp) == ([], stamp)


def test_importing_again_never_shows_more(hall):
    head = "number,first_name,last_name,minor,unnamed,public_name\n"
    import_players(hall, head + "1,Noé,Maurel,x\n2,Zoé,Trucy,x\n3,Rémi,Isnard,,x\n4,Yann,Quéré,,,Y")
    file = "1,Noé,Maurel,no\n2,Zoé,Trucy,x,,Zoé Trucy\n3,Rémi,Isnard,,no\n4,Yann,Quéré,,,Yann Quéré"
    assert import_players(hall, head + file).updates == []
    assert shown(hall) == ["Noé M.", "Zoé T.", "", "Y"]


def test_hiding_follows_a_merge_and_a_mended_spelling_and_erases_nothing(hall):
    hall.register("Lea Roy", "Léa Roy", "Tom Blan", "Yann Quéré")
    hall.do(merge, hall.player(1), hall.player(2))
    hall.do(edit, hall.player(3), {"name": "Tom Blanc"})
    import_players(hall, "number,name,unnamed,anonymised\n1,Lea Roy,x\n3,Tom Blan,x\n4,,,x\n")
    assert (shown(hall), hall.player(4).name) == (["", "", ""], "Yann Quéré")


@pytest.mark.parametrize(
    "typed",
    [
        "639980001",
        "0639980001",
        "639 980 001",
        "06 39 98 00 01",
        "+33639980001",
        "33639980001",
        "20123456",
    ],
)
def test_a_phone_is_refused_as_a_players_number(hall, typed):
    assert "looks like a phone number" in refusal(import_players, hall, f"Nom;N°\nA;{typed}\n")


def test_a_long_number_that_an_event_already_uses_still_imports(hall):
    import_players(hall, "number,name,tie_break_lot\n123456789,Léa Roy,5\n")
    import_players(hall, "number,name,unnamed\n123456789,Léa Roy,x\n")
    assert hall.player(123456789).unnamed
