"""Makes files, and imports them through the real services. All data is invented."""

import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import ARC_CONTENT_TYPES, SHARED_STRINGS

from games.catalogue import TITLES
from games.text import Refusal
from tournament.spreadsheets import player_import, result_import
from tournament.spreadsheets.columns import Choices
from tournament.spreadsheets.player_columns import LAYOUT
from tournament.spreadsheets.player_files import read_players
from tournament.spreadsheets.player_plans import plan_players
from tournament.spreadsheets.reading import Spreadsheet
from tournament.spreadsheets.result_files import layout, read_results
from tournament.spreadsheets.result_plans import plan_results

HEAD = "sheet,player,status,net_worth\n"
DAY = date(2024, 6, 10)
XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def as_bytes(file):
    return file.encode() if isinstance(file, str) else file


def players(file, *columns, encoding=""):
    """As read for an event on `DAY`."""
    read = read_players(
        Spreadsheet(as_bytes(file), LAYOUT, Choices.parse(encoding, columns)), DAY, 10_000
    )
    read.report.refuse_faults()
    return read


def names(file, *columns, encoding=""):
    return [row.name for row in players(file, *columns, encoding=encoding).rows]


def results(file, *columns):
    rules = TITLES["monopoly"].sheet
    read = read_results(
        Spreadsheet(as_bytes(file), layout(rules), Choices.parse("", columns)), rules
    )
    read.report.refuse_faults()
    return {n: [(row.player, row.result) for row in rows] for n, rows in read.sheets.items()}


def import_players(hall, file, by=None, columns=()):
    plan = plan_players(hall.event, as_bytes(file), Choices.parse("", columns))
    return hall.do(player_import.import_players, plan, by=by)


def import_results(hall, file, by=None, **options):
    plan = plan_results(hall.event, as_bytes(file))
    return hall.do(result_import.import_results, plan, by=by, **options)


def refusal(act, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        act(*arguments, **options)
    return str(caught.value)


def notes(plan):
    return "\n".join(map(str, plan.notes))


def workbook(*, adjust=lambda book: None, **worksheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    adjust(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_rows(xml, *, texts="", prologue="", size="A1:Z99"):
    """A workbook whose first worksheet holds this XML, as other programs write it."""
    archive = zipfile.ZipFile(io.BytesIO(workbook(Only=[["x"]])))
    parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = (
        f'{prologue}<worksheet {XMLNS}><dimension ref="{size}"/>'
        f"<sheetData>{xml}</sheetData></worksheet>"
    )
    parts["xl/sharedStrings.xml"] = f"<sst {XMLNS}>{texts}</sst>"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts[ARC_CONTENT_TYPES] = parts[ARC_CONTENT_TYPES].replace(b"</Types>", entry.encode())
    return zipped(parts)
