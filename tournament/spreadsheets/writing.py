"""Writes rows as CSV or xlsx, so that whatever users typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from tournament.jobs.progress import counted
from tournament.spreadsheets.cells import guarded, unguarded

# A datetime is naive, in the event's time zone.
Value = str | float | datetime | None
Rows = Sequence[Sequence[Value]]

# What XML cannot hold, and what a workbook would take for one of its own escapes.
_TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_csv(
    rows: Rows, *, separator: str = ",", decimal_mark: str = ".", for_excel: bool = False
) -> bytes:
    """Excel needs a byte order mark to see UTF-8, and forgets it after a `sep=` line."""

    def cell(value: Value) -> Value:
        if isinstance(value, float):
            return str(value).replace(".", decimal_mark)
        return guarded(value) if isinstance(value, str) else value

    text = io.StringIO()
    # With a bare line feed here, the csv module would not quote a carriage return in a cell.
    writer = csv.writer(text, delimiter=separator, lineterminator="\r\n")
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig" if for_excel else "utf-8", "replace")


def write_xlsx(rows: Rows, title: str) -> bytes:
    """The first row holds the headings."""
    workbook = Workbook(write_only=True)
    worksheet = workbook.create_sheet(title[:31])
    worksheet.freeze_panes = "A2"
    for index, column in enumerate(zip(*rows[:200], strict=True), 1):
        width = max(len(str(value or "")) for value in column)
        worksheet.column_dimensions[get_column_letter(index)].width = min(width, 60) + 3
    headings = list(_cells(worksheet, rows[0]))
    for cell in headings:
        cell.font = Font(name="Calibri", size=11, bold=True)
    worksheet.append(headings)
    for row in counted(rows[1:], 10):
        worksheet.append(list(_cells(worksheet, row)))
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _cells(worksheet: Any, row: Sequence[Value]) -> Iterable[Any]:
    for value in row:
        if not isinstance(value, str) or not value:
            yield None if value == "" else value
            continue
        # A text cell needs no guard, unless it has an apostrophe that an import would drop.
        text = value if unguarded(value) == value else guarded(value)
        cell = WriteOnlyCell(worksheet, _TO_ESCAPE.sub(lambda m: f"_x{ord(m[0]):04X}_", text))
        cell.data_type = "s"
        if guarded(text) != text:
            # So that it is still text after somebody edits the cell.
            cell.number_format = "@"
        yield cell
