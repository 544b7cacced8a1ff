"""Files follow a language's catalogue, so a new language needs no code."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook

from tests.formats.test_exact_points import duels, play
from tests.spreadsheets.files import import_results
from tests.test_languages import POLISH_FORMS, write_catalogue
from tests.test_languages import in_a_checkout_with_polish as in_a_checkout_with_polish
from tournament.spreadsheets.exports import export


@pytest.fixture
def halves(hall):
    duels(hall, "7.5", "1/3")
    hall.register("A. B. 1.5")
    play(hall, 4, 2)
    return hall


@pytest.mark.parametrize("what", ["standings", "sheets"])
@pytest.mark.parametrize(
    ("language", "separator", "points"),
    [(None, ",", ["7.5", "0.333"]), ("en", ",", ["7.5", "0.333"]), ("fr", ";", ["7,5", "0,333"])],
)
def test_a_csv_export_has_its_languages_decimal_mark(halves, what, language, separator, points):
    text = export(halves.event, what, "csv", language).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text), delimiter=separator))
    assert {row["Points" if language else "points"] for row in rows} >= set(points)
    assert "A. B. 1.5" in text


def test_a_workbook_keeps_points_as_numbers(halves):
    workbook = load_workbook(io.BytesIO(export(halves.event, "standings", "xlsx", "fr")))
    assert workbook.active["D2"].value == 7.5


def test_sheets_with_decimal_commas_import_again(halves):
    done = import_results(halves, export(halves.event, "sheets", "csv", "fr"))
    assert (done.new, done.skipped) == ([], 1)


WORDS = {
    "Sheet": "Arkusz",
    "Player": "Gracz",
    "Status": "Stan",
    "Net worth": "Majątek",
    "Stand-in": "Zastępca",
    "Bankrupt": "Bankrut",
    "yes": "tak",
    "no": "nie",
}
DATE = 'msgctxt "date"\nmsgid "{day} {month} {year}"\nmsgstr "{day}. {month} {year}"'
IN_POLISH = r"""
import datetime, django, json
django.setup()
from django.utils import translation
from games.catalogue import TITLES
from tournament.models import Event
from tournament.printing.requests import PrintRequest
from tournament.privacy.mentions import Mentions
from tournament.spreadsheets.reading import Spreadsheet
from tournament.spreadsheets.result_files import layout, read_results
rules = TITLES["monopoly"].sheet
file = "Arkusz;Gracz;Stan;Majątek;Zastępca\n1;1;Bankrut;;Tak\n1;2;Bankrut;;nie\n"
read = read_results(Spreadsheet(file.encode(), layout(rules)), rules)
read.report.refuse_faults()
translation.activate("pl")
print(json.dumps({
    "seats": [[seat.result.status, seat.stand_in] for seat in read.sheets[1]],
    "date": PrintRequest(Event(starts_on=datetime.date(2024, 5, 3)), "").days,
    "mentions": [Mentions(numbers=[12])(text) for text in ("Gracz 12", "Gracz 13")],
}))
"""


def test_imports_dates_and_erasures_know_a_new_language(in_a_checkout_with_polish, tmp_path):
    entries = [f'msgid "{english}"\nmsgstr "{polish}"' for english, polish in WORDS.items()]
    catalogue = tmp_path / "checkout/locale/pl/LC_MESSAGES/files.po"
    write_catalogue(catalogue, "\n\n".join([*entries, DATE]), POLISH_FORMS)
    assert json.loads(in_a_checkout_with_polish(IN_POLISH)) == {
        "seats": [["bankrupt", True], ["bankrupt", False]],
        "date": "3. Maj 2024",
        "mentions": [True, False],
    }
