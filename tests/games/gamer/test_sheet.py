import pytest
from django.utils import translation

from games.gamer.sheet import SHEET
from games.text import Refusal
from scoring.points import PointsGrid
from scoring.results import BadSheet, SeatResult, Status
from scoring.scores import Scoring
from tests.hall import Hall
from tests.printing.reading import printed, text
from tests.spreadsheets.files import import_results
from tournament.changes import TERMINAL
from tournament.events.services import create_event

KEYS = [figure.key for figure in SHEET.figures]
HEADINGS = {
    "en": "sheet;player;status;coins;deeds;deed points;bosses;boss_points;roll",
    "fr": "Feuille;Joueur;Statut;Pièces;Titres;Points des titres;Boss;Points des boss;Dé",
}


def check(*rows):
    """A row is a status, or coins, deeds, deed points, bosses and boss points."""
    results = [
        SeatResult(Status(row))
        if isinstance(row, str)
        else SeatResult(Status.SURVIVOR, dict(zip(KEYS, row, strict=True)))
        for row in rows
    ]
    return Scoring(SHEET, PointsGrid.by_place([19, 10, 5, 3])).check(results)


@pytest.fixture
def hall(db):
    hall = Hall(create_event(TERMINAL, "toulon", "france-2016", game="gamer"))
    hall.crowd(4)
    return hall


def test_places_go_by_score_then_cards_then_coins():
    scores = check((13, 3, 60, 2, 70), (14, 3, 60, 2, 70), (0, 5, 130, 1, 20), (4, 0, 0, 2, 160))
    assert [(s.worth, s.points) for s in scores] == [(150, 3), (150, 5), (150, 10), (160, 19)]


@pytest.mark.parametrize(
    ("rows", "field"),
    [
        ([(0, 9, 90, 0, 0), (0, 8, 80, 0, 0)], "deeds"),
        ([(0, 0, 0, 9, 300), "left", "left", "left"], "bosses"),
        ([(0, 0, 0, 4, 200), (0, 0, 0, 3, 100), "left", "absent"], "bosses"),
        ([(0, 0, 0, 4, 200), (0, 0, 0, 3, 100)], "bosses"),
        ([(0, 0, 30, 0, 0), "left"], "deed_points"),
        ([(0, 0, 0, 2, 0), "left"], "boss_points"),
        ([(0, 1, 10, 0, 0), "bankrupt"], "status"),
        ([(5, 1, 10, 0, 0), (5, 1, 10, 0, 0)], "roll"),
    ],
)
def test_the_impossible_is_refused(rows, field):
    with pytest.raises(BadSheet) as refusal:
        check(*rows)
    assert {fault.field for fault in refusal.value.faults} == {field}


def test_four_who_played_had_eight_bosses_even_if_two_left():
    scores = check((0, 0, 0, 5, 250), "left", (0, 0, 0, 3, 160), "excluded")
    assert [score.points for score in scores] == [19, 0, 10, 0]


@pytest.mark.parametrize("language", HEADINGS)
def test_results_are_imported_under_headings_in_either_language(hall, language):
    rows = ["en jeu;13;3;60;2;70;2", "en jeu;13;3;60;2;70;5", "abandon;;;;;;", "en jeu;9;1;10;0;0;"]
    lines = [f"7;{number};{row}" for number, row in enumerate(rows, 1)]
    with pytest.raises(Refusal, match="only 16"):
        import_results(hall, "\n".join([HEADINGS[language], *lines]).replace(";9;1;10", ";9;11;99"))
    import_results(hall, "\n".join([HEADINGS[language], *lines]))
    ranked = [(row.player.number, row.record.points) for row in hall.state.standings]
    assert ranked == [(2, 19), (1, 10), (4, 5), (3, 0)]


def test_the_paper_has_gamer_s_figures_and_rules(hall):
    sheet = text(printed(hall, "blank-sheets", blanks=[1]))
    assert all(figure.label.en in sheet for figure in SHEET.figures) and "Bankrupt" not in sheet
    order = ["10 per full 5 coins", "Only for a tie", "Deeds and bosses", "Dice roll"]
    assert sorted(order, key=sheet.index) == order
    with translation.override("fr"):
        assert "13 pièces valent 20" in " ".join(text(printed(hall, "rules")).split())
