"""Exports open in Excel, stay text, and import again."""

import csv
import io
from datetime import UTC, datetime
from itertools import product

import pytest
from openpyxl import load_workbook

from tests.hall import ABSENT, EXCLUDED, LEFT, Hall, bankrupt, survivor
from tests.spreadsheets.files import import_players, import_results, notes
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.models import Sanction
from tournament.privacy.services import anonymise
from tournament.registration import sanctions
from tournament.registration.merging import merge
from tournament.registration.services import withdraw
from tournament.sheets import services as sheets
from tournament.spreadsheets.exports import EXPORTS, FORMATS, export


def rows(hall, what):
    return list(csv.DictReader(io.StringIO(export(hall.event, what, "csv").decode())))


def eventful_saturday(hall):
    import_players(hall, "first_name,last_name,minor,phone\nJean Paul,Roy,yes,+33 6 39 98 00 01\n")
    hall.register("=1+1", "'=1+1", "Léa Roy", "Léa Roy", alias="@home")
    hall.register("Shy Person", unnamed=True, phone="0639980002")
    hall.crowd(18)
    hall.play({1: survivor(900, 5, 3), 2: survivor(900, 5, 8), 3: bankrupt(2), 4: bankrupt(1)})
    hall.play({5: survivor(0), 6: LEFT, 7: EXCLUDED, 8: ABSENT})
    hall.play({8: survivor(70), 9: EXCLUDED, 1: survivor(80)}, stand_ins=hall.players(1))
    hall.do(sanctions.lift, Sanction.objects.get(player=hall.player(9)), "A mistake")
    hall.do(sheets.void, hall.game(hall.play({10: survivor(5), 11: bankrupt()})), "Wrong box")
    hall.do(sheets.void, hall.game(hall.seat(1, 10, 11, 12, 13)), "Fire alarm")
    # Twelve players whom only the lot separates.
    for first in range(13, 25, 2):
        hall.play({first: survivor(500), first + 1: bankrupt()})
    hall.do(merge, hall.player(5), hall.player(4))
    hall.do(sanctions.exclude, hall.player(13), "Cheated")
    hall.do(withdraw, hall.players(15))
    hall.do(anonymise, hall.player(17))
    hall.seat(2, 1, 2, 3, 4)


@pytest.mark.parametrize(
    ("format_", "language"), [("csv", None), ("csv", "fr"), ("xlsx", "en"), ("xlsx", "fr")]
)
def test_exported_players_and_sheets_give_the_same_event_again(hall, format_, language):
    eventful_saturday(hall)
    copy = Hall(create_event(TERMINAL, "copy", "france-2016"))
    files = [export(hall.event, w, format_, language) for w in ("players", "qualifying-sheets")]
    for target in (copy, hall):
        stamp = target.event.stamp
        import_players(target, files[0])
        import_results(target, files[1])
        assert (target.event.stamp == stamp) == (target is hall)
    for what in ("players", "standings"):
        assert rows(copy, what) == rows(hall, what)
    assert [{**row, "table": ""} for row in rows(hall, "sheets")] == rows(copy, "sheets")
    shown = [[(s.player.name, s.qualified) for s in h.public.standings] for h in (hall, copy)]
    assert shown[0] == shown[1]
    assert len(shown[0]) == 18


@pytest.mark.parametrize("language", [None, "fr"])
def test_an_export_carries_first_names_and_makes_none_up(hall, language):
    given = {"DE GAULLE Anne": "Anne", "Chloé.Trucy": "Chloé", "Zoé": "Zoé", "Dupont Marie": ""}
    given |= {"Jean Paul Saint-Jean": "Jean Paul", "Dr Al Bo": "Al", "Martin Martin": "Martin"}
    for name, first_name in given.items():
        hall.register(name, first_name=first_name, minor=True)
    copy = Hall(create_event(TERMINAL, "copy", "france-2016"))
    import_players(copy, export(hall.event, "players", "csv", language))
    assert dict(copy.event.players.values_list("name", "first_name")) == given


def test_lots_from_a_file_are_ignored_once_the_event_has_players(hall):
    hall.register("Tom Blanc")
    plan = import_players(hall, f"name,tie_break_lot\nLéa Roy,{hall.player(1).lot}\n")
    assert "lots are ignored" in notes(plan)
    assert hall.player(2).lot != hall.player(1).lot


def test_case_5_exports_work_after_rank_33_replaces_a_withdrawal(hall):
    hall.qualify(34)
    hall.do(withdraw, hall.players(2))
    hall.finish()
    for what in EXPORTS:
        worksheet = load_workbook(io.BytesIO(export(hall.event, what, "xlsx"))).active
        assert worksheet.max_row == len(rows(hall, what)) + 1
    assert [row["number"] for row in rows(hall, "standings")] == [str(n) for n in range(1, 35)]
    ranking = [int(row["number"]) for row in rows(hall, "ranking")]
    assert (ranking[0], ranking[32:]) == (1, [2, 34])
    seated = {row["player"] for row in rows(hall, "sheets") if row["round"] == "Quarter-finals"}
    assert seated == {str(n) for n in range(1, 34) if n != 2}
    assert {row["round"] for row in rows(hall, "qualifying-sheets")} == {"Qualifying"}
    assert import_results(hall, export(hall.event, "sheets", "csv", "fr")).skipped == 34 + 13


@pytest.mark.parametrize("typed", ["=SUM(A1)", "+1+1", "-1+1", "@SUM(A1)", "0639980001", "1/2"])
def test_what_users_typed_stays_text(hall, typed):
    hall.register(typed)
    hall.do(sanctions.warn, hall.player(1), typed)
    assert rows(hall, "players")[0]["name"] == rows(hall, "audit")[-1]["reason"] == f"'{typed}"
    cell = load_workbook(io.BytesIO(export(hall.event, "players", "xlsx"))).active["B2"]
    assert (cell.value, cell.data_type) == (typed, "s")


@pytest.mark.parametrize("language", [None, "fr"])
def test_no_formula_appears_when_a_file_is_opened_with_another_separator(hall, language):
    typed = 'a;=1+1;b,@SUM(A1),c;"=2'
    hall.register(typed)
    hall.do(sanctions.warn, hall.player(1), "a\n=1\t+2")
    for what, separator in product(("players", "audit"), ",;\t"):
        text = io.StringIO(export(hall.event, what, "csv", language).decode())
        cells = [cell for row in csv.reader(text, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert notes(import_players(hall, export(hall.event, "players", "csv", language))) == ""


def test_the_standings_call_the_worth_as_the_game_does(db):
    event = create_event(TERMINAL, "gamer", "club-night", game="gamer")
    assert b"Points;Score;Victoires" in export(event, "standings", "csv", "fr")
    assert b"points,net_worth,wins" in export(event, "standings", "csv")


def test_the_log_is_in_the_events_time_and_survives_control_characters(hall):
    hall.register("Tom Blanc")
    hall.do(sanctions.warn, hall.player(1), "bell\x07\r=1")
    hall.event.audit.update(at=datetime(2016, 12, 4, 10, 0, tzinfo=UTC))
    last = rows(hall, "audit")[-1]
    assert (last["time"], last["what"]) == ("2016-12-04 11:00:00", "Warned Tom Blanc #1")
    worksheet = load_workbook(io.BytesIO(export(hall.event, "audit", "xlsx"))).active
    assert worksheet["A2"].value.hour == 11


@pytest.mark.parametrize(
    ("language", "heading"), [("fr", "Rang;Numéro;Nom;Points"), ("en", "Rank,Number,Name,Points")]
)
def test_a_download_suits_the_readers_excel(hall, organiser, language, heading):
    address = hall.url("export") + "?what=standings&format=csv"
    response = organiser.get(address, headers={"Accept-Language": language})
    assert response.content.startswith(b"\xef\xbb\xbf" + heading.encode())
    assert response["Content-Disposition"] == 'attachment; filename="toulon-standings.csv"'


def test_every_export_of_an_empty_event_downloads_for_organisers_only(hall, organiser, referee):
    for what in EXPORTS:
        for format_ in FORMATS:
            address = f"{hall.url('export')}?what={what}&format={format_}"
            assert [who.get(address).status_code for who in (organiser, referee)] == [200, 403]
    assert organiser.get(hall.url("export") + "?what=secrets").status_code == 404
