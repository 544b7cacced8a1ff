import pytest
from django.utils import translation

from games.text import Refusal
from tests.hall import Hall
from tests.pages import send_sheet, text
from tests.printing import reading
from tests.spreadsheets.files import import_results
from tournament.changes import TERMINAL
from tournament.events.services import create_event

FRENCH = "Feuille;Joueur;Statut;Passeport plein;Lieux;Première Classe;Valeur des tampons;Liquide;Dé"
ENGLISH = "sheet;player;status;full;locations;first_class;stamp_value;cash;roll"
PLAIN = "survivor;;2;1;400;50;"


@pytest.fixture
def hall(db):
    event = create_event(TERMINAL, "passports", "france-2016", game="here-and-now")
    (hall := Hall(event)).crowd(4)
    return hall


def ranked(hall, rows, headings=ENGLISH):
    """Player numbers, best first, with their points."""
    import_results(hall, "\n".join([headings, *(f"1;{n};{r}" for n, r in enumerate(rows, 1))]))
    return [(row.player.number, row.record.points) for row in hall.state.standings]


def test_a_full_passport_scores_28_whatever_the_others_hold(hall):
    rows = "en jeu;non;9;2;2200;900;", "en jeu;oui;6;1;1900;0;", "abandon;;;;;;", "en jeu;;0;0;0;5;"
    assert ranked(hall, rows, FRENCH) == [(2, 28), (1, 10), (4, 5), (3, 0)]


def test_at_time_stamps_come_before_their_value_then_cash_then_the_dice(hall):
    rows = "survivor;;2;0;720;999;", PLAIN + "4", PLAIN + "9", "survivor;;1;2;400;60;"
    assert ranked(hall, rows) == [(4, 19), (3, 10), (2, 5), (1, 3)]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (["survivor;x;5;4;1400;0;", "survivor;x;6;4;1400;0;"], "Only one passport"),
        (["survivor;;12;0;2400;0;", "survivor;;11;0;2000;0;"], "23 location stamps"),
        (["survivor;;0;11;1100;0;", "survivor;;0;10;1000;0;"], "21 First Class"),
        ([PLAIN, "survivor;x;0;1;100;0;"], "both columns"),
        ([PLAIN, "survivor;;1;3;300;0;"], "Too low"),
        ([PLAIN, "survivor;;0;0;60;0;"], "the value is 0"),
        ([PLAIN, "survivor;;1;1;160;;"], "Required"),
        ([PLAIN, "bankrupt;;;;;;"], "Nobody goes bankrupt"),
        ([PLAIN, "left;x;;;;;"], "Only a player who finished"),
        ([PLAIN, PLAIN], "rolls the dice"),
    ],
)
def test_the_impossible_is_refused_and_nothing_is_saved(hall, rows, why):
    with pytest.raises(Refusal, match=why):
        ranked(hall, rows)
    assert not hall.event.games.exists()


def test_the_screen_reads_back_and_confirms_with_stamps_plus_cash_as_net_worth(hall, referee):
    sheet = hall.seat(1, 1, 2, 3, 4)
    rows = {
        n: {"locations": n, "first_class": 2, "stamp_value": 700, "cash": 10 * n}
        for n in range(1, 5)
    }
    read_back = text(send_sheet(referee, hall, sheet, rows, step="check"))
    assert "Placed by number of stamps" in read_back and "Tie settled" not in read_back
    rows[1]["full"] = "on"
    send_sheet(referee, hall, sheet, rows)
    standings = [
        (row.player.number, row.record.points, row.record.net_worth) for row in hall.state.standings
    ]
    assert standings == [(1, 28, 710), (4, 10, 740), (3, 5, 730), (2, 3, 720)]


def test_the_paper_counts_stamps_and_knows_no_bankruptcy(hall):
    paper = reading.text(reading.printed(hall, "blank-sheets", blanks=[1]))
    order = ["Full passport", "Location stamps", "at printed price", "× 100", "Stamp value", "Cash"]
    assert sorted(order, key=paper.index) == order and "ankrupt" not in paper
    with translation.override("fr"):
        rules = " ".join(reading.text(reading.printed(hall, "rules")).split())
    assert "Un passeport plein : le vainqueur marque alors 28 points" in rules


def test_a_sheet_confirmed_on_screen_equals_its_row_with_a_no(hall, referee):
    rows = {n: {"locations": n, "first_class": 0, "stamp_value": 500, "cash": 0} for n in (1, 2)}
    send_sheet(referee, hall, hall.seat(1, 1, 2), rows)
    assert ranked(hall, ["survivor;no;1;0;500;0;", "survivor;0;2;0;500;0;"]) == [(2, 19), (1, 10)]
