"""Results as leagues keep them: by name, one row a table, with no status, with penalties."""

import random

import pytest

from tests.formats.regulations import order, start, values
from tests.spreadsheets.files import import_players, import_results, notes, refusal, workbook
from tournament.spreadsheets.exports import export

EXPECTED = {1: "-5/2", 2: "1001/8", 3: "3"}


@pytest.fixture
def league(db):
    hall = start("highest-total", league=True)
    hall.register("Noé Maurel", "Agnès Héral", "Zoé Trucy", "Al Roy", "Al Roy")
    return hall


@pytest.mark.parametrize(
    "file",
    [
        "sheet,player,score,penalty\n1,1,-1.5,1\n1,2,125.125,\n1,3,1,-2",
        "Feuille;Nom;Score;Pénalité\n1;MAUREL Noe;−1,5;1\n1;agnès héral;+125,125;\n1;n° 3;1;-2",
        "Ligue\n\nFeuille\tJoueur 1\tScore 1\tPénalité 1\tJoueur2\tScore2"
        "\tJoueur 3\tScore 3\tPénalité 3\tJoueur 4\tScore 4\n"
        "1\tNoé Maurel\t-1,5\t1\t2\t125,125\tZoé Trucy\t1\t-2\t\t",
        workbook(
            Games=[
                ["sheet", "player", "score", "penalty"],
                [1, 1, -1.5, 1],
                [1, 2, 125.125],
                [1, 3, 1, -2],
            ]
        ),
    ],
    ids=["numbers", "names", "one row a table", "workbook"],
)
def test_each_way_of_keeping_it_gives_the_same_standings(league, file):
    import_results(league, file)
    assert values(league, "points") == EXPECTED
    assert import_results(league, file).skipped == 1


@pytest.mark.parametrize("language", [None, "fr"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_comes_back_whole(league, language, kind):
    league.event.players.filter(number=1).update(team="Reds", categories="A; B", member="007")
    import_results(league, "sheet,player,score,penalty\n1,1,-1.5,1\n1,2,125.125,\n1,3,1,-2")
    copy = start("highest-total", league=True)
    import_players(copy, export(league.event, "players", kind, language))
    import_results(copy, export(league.event, "sheets", kind, language))
    assert values(copy, "points") == EXPECTED
    assert (copy.player(1).team, copy.player(1).categories, copy.player(1).member) == (
        "Reds",
        "A; B",
        "007",
    )


WIDE = "sheet;player 1;score 1;player 2;score 2\n"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (
            WIDE + "1;1;4;Al Roy;2",
            "column “player 2”: Sheet 1: Several players are called “Al Roy”",
        ),
        (WIDE + "1;1;4;Noa;2", "No player is called “Noa”"),
        (WIDE + "1;1;4;2;", "column “score 2”: This seat has no result"),
        (WIDE + "1;1;4;;2", "column “player 2”: This cell is empty"),
        (WIDE + "1;1;4;2;1,250", "column “score 2”: “1,250” can be read two ways"),
        (WIDE + "1;1;4;2;0,0001", "more than 3 decimals"),
        (WIDE + "1;1;4;2;2\n1;3;4;4;2", "Sheet 1 is on row 2 too"),
        (
            "sheet;player 1;score 1;player 2;score 2;penalty\n1;1;4;2;2;1",
            "column “penalty”: A file has one row",
        ),
        ("sheet,player,score,penalty\n1,1,42,5,\n1,2,3,", "more cells than there are headings"),
    ],
)
def test_a_doubtful_file_names_its_cell_and_saves_nothing(league, file, cause):
    assert cause in refusal(import_results, league, file) and not league.state.tables


def test_without_a_status_a_zero_does_not_say_who_went_bankrupt(hall):
    hall.crowd(2)
    assert "no result" in refusal(import_results, hall, "sheet,player,net_worth\n1,1,900\n1,2,0")
    import_results(hall, "sheet,player,net_worth\n1,1,900\n1,2,100")
    assert order(hall) == [1, 2]


def test_a_table_that_misses_its_total_is_counted_and_noted(db):
    hall = start("mcr", 4, league=True)
    plan = import_results(hall, "sheet,player,score\n1,1,8\n1,2,0\n1,3,-1\n1,4,-6")
    assert "expected total, counted as they are: 1 (sheet 1)" in notes(plan) and order(hall) == [
        1,
        2,
        3,
        4,
    ]


def test_the_order_of_entry_changes_nothing(db):
    chance = random.Random(1)
    games = [[(n, chance.randint(0, 2)) for n in chance.sample(range(1, 9), 3)] for _ in range(14)]
    listed = ["wins", "head_to_head", "opponents_points", "ratio", "points"]

    def standings(games):
        hall = start("highest-total", 8, league=True)
        hall.reformat(walk_in={"measures": listed})
        for sheet, game in enumerate(games, 1):
            import_results(
                hall, "sheet,player,score\n" + "\n".join(f"{sheet},{n},{s}" for n, s in game)
            )
            shown = order(hall), values(hall, "opponents_points"), values(hall, "ratio")
        return shown

    assert standings(games) == standings([game[::-1] for game in chance.sample(games, len(games))])


def test_a_round_that_is_confirmed_in_bulk_is_as_if_entered_sheet_by_sheet(db):
    hall = start("mcr", 8)
    tables = hall.advance().tables
    rows = [
        f"{t.sheet_number},{s.player.number},{5 - 2 * s.position}" for t in tables for s in t.seats
    ]
    import_results(hall, "\n".join(["sheet,player,score", *rows]))
    assert not (hall.state.due or hall.state.seated)
    assert [[seat.score.points for seat in table.seats] for table in hall.state.tables] == [
        [4, 2, 1, 0]
    ] * 2
    assert hall.event.audit.filter(action="sheet_confirmed").count() == 2
