"""Lists as sign-up services write them, and saying what a column holds. All data is invented."""

import csv

import pytest

from tests.programs import SAMPLES
from tests.spreadsheets.files import (
    import_players,
    names,
    notes,
    players,
    refusal,
    results,
    workbook,
)


def service(name):
    return (SAMPLES / "services" / f"{name}.csv").read_bytes()


def test_case_24_only_those_who_are_coming_are_registered(hall):
    plan = import_players(hall, (SAMPLES / "field" / "ticket-export.csv").read_bytes())
    assert list(hall.event.players.values_list("name", "phone")) == [
        ("Rémi Isnard", "0639980001"),
        ("Yann Quéré", "0639980003"),
    ]
    assert "Manon Peyron (row 3: Not Attending), Hugo Arnoux (row 5: Refunded)" in notes(plan)


@pytest.mark.parametrize(
    ("name", "child"),
    [
        ("eventbrite", "Zoé Trucy"),
        ("eventbrite-attendee-report", "Zoé T."),
        ("pretix", "Zoé T."),
        ("helloasso", "Zoé T."),
        ("google-forms", "Zoé T."),
        ("sharly-chess", "Zoé T."),
    ],
)
def test_a_services_export_is_read_as_it_comes(name, child):
    assert [(r.name, r.public_name, r.email, r.phone) for r in players(service(name)).rows] == [
        ("Rémi Isnard", "Rémi Isnard", "remi@example.org", "0639980001"),
        ("Zoé Trucy", child, "trucy@example.org", "0639980002"),
    ]


def test_a_nickname_may_be_the_only_name():
    assert names(service("start-gg")) == ["TopHat", "Dé6"]
    assert names("Prénom;Nom;Pseudo\nRémi;Isnard;TopHat\n;;Dé6\n") == ["Rémi Isnard", "Dé6"]


def test_a_pretix_workbook_gives_its_attendees_rather_than_its_buyers():
    positions = list(csv.reader(service("pretix").decode().splitlines()))
    file = workbook(Orders=[["Order code", "Name"], ["D3E4F", "Claire Trucy"]], Positions=positions)
    assert names(file) == ["Rémi Isnard", "Zoé Trucy"]
    assert "row 3 (no name), Manon Peyron (row 5: canceled)" in notes(players(file).report)


@pytest.mark.parametrize(
    ("status", "coming"),
    [
        *[(s, False) for s in ("CANCELLED", "Annulée", "Commande remboursée", "Waiting list")],
        *[(s, True) for s in ("", "Pending", "Refund requested", "Remboursé partiellement")],
        ("Étudiant", True),
    ],
)
def test_a_ticket_is_left_out_only_if_its_status_says_so(status, coming):
    assert bool(names(f"Name;Order status;Attendee status\nA;Completed;{status}\n")) == coming


def test_a_ticket_cancelled_since_the_last_import_is_pointed_out(hall):
    import_players(hall, "name,status\nLéa Roy,paid\nTom Blanc,paid\n")
    file = "name,status\nLéa Roy,refunded\nTom Blanc,refunded\nTom Blanc,paid\n"
    assert notes(import_players(hall, file)).endswith("if they are not coming: Léa Roy #1.")


def test_parts_of_a_name_in_brackets_are_told_apart():
    assert names("Name (Prefix),Name (First),Name (Last)\nMs,Léa,Roy\n") == ["Léa Roy"]


def test_any_column_can_be_said_to_hold_anything():
    file = "Tournoi\nQui ?;Joignable au;Payé;Venu au monde\nLéa Roy;0639980001;No;2018\n"
    assert "Row 2: A list of players needs" in (message := refusal(names, file))
    assert (
        "Qui ?, Joignable au, Payé, Venu au monde. If these are the headings, use --col" in message
    )
    [row] = players(file, "qui=name", "Joignable au=Téléphone", "Venu au monde=birth_year").rows
    assert (row.name, row.phone, row.minor) == ("Léa Roy", "0639980001", True)
    assert list(
        results("Partie,Qui,status,a=b\n4,2,left,\n", "Partie=sheet", "Qui=player", "a=b=net_worth")
    ) == [4]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (["Nom (2)=ignore"], "Roy"),
        (["Nom="], "Blanc"),
        (["Nom (2)=name"], "Blanc"),
        (["Qui=name"], "Al"),
    ],
)
def test_a_choice_displaces_what_was_recognised(columns, expected):
    assert names("Nom;Nom;Qui\nRoy;Blanc;Al\n", *columns) == [expected]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["Tel=phone"], "No column is headed “Tel”. The headings are: Nom, Club."),
        (["Club=shoe"], "cannot hold “shoe”. Choose from: number, name, first_name"),
        (["Club"], "“Club” is not of the form HEADING=FIELD."),
        (["Nom=name", "Club=name"], "This column and “Nom” mean the same."),
        (["Nom=ignore"], "needs the heading “name”"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_refused(columns, message):
    assert message in refusal(names, "Nom;Club\nRoy;Toulon\n", *columns)
