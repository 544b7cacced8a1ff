"""Splits a text file into cells, in each of the ways that it might be meant."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from games.text import Text
from tournament.spreadsheets.cells import MAX_ROWS, RawRow, Worksheet
from tournament.spreadsheets.faults import row_fault

# The first wins a tie, so that a one-column list keeps "Dupont, Marie" whole.
SEPARATORS = ";\t,|"
_MAX_COLUMNS = 16_384
_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[;,\t]*(?=[\r\n])', re.IGNORECASE)

BAD_QUOTES = Text(
    'A quotation mark (") is not closed at the end of its cell. Remove it, or save the file '
    "again from a spreadsheet."
)
TOO_WIDE = Text("This row is too long to be a spreadsheet’s.")


def worksheets(text: str) -> list[Worksheet]:
    # DOS programs end a file with Ctrl+Z.
    text = text.lstrip("\ufeff").rstrip("\x1a")
    separators = SEPARATORS
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], declared[1]
    return [
        Worksheet(
            "", partial(_raw_rows, text, separator), separator, partial(_count, text, separator)
        )
        for separator in separators
    ]


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _raw_rows(text: str, separator: str) -> Iterator[RawRow]:
    number = 0
    try:
        for number, cells in enumerate(_rows(text, separator), 1):
            if len(cells) > _MAX_COLUMNS:
                raise row_fault(number, TOO_WIDE)
            if cells and "".join(cells).strip():
                yield number, dict(enumerate(cells))
    except csv.Error as error:
        reason = TOO_WIDE if "field limit" in str(error) and '"' not in text else BAD_QUOTES
        raise row_fault(number + 1, reason) from None


def _count(text: str, separator: str) -> int:
    count = 0
    # Reading the rows will name the fault.
    with suppress(csv.Error):
        for _ in islice(filter(any, _rows(text, separator)), 2 * MAX_ROWS):
            count += 1
    return count
