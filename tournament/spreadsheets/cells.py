"""Cells and worksheets, whichever kind of file they came from."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from games.text import Text

MAX_BYTES = 10 * 1024 * 1024
MAX_UNPACKED = 100 * 1024 * 1024
MAX_ROWS = 200_000

TOO_MANY_ROWS = Text("A file is limited to 200,000 rows.")

# What a spreadsheet would run as a formula, or rewrite as a number or a date.
_NOT_PLAIN = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|\d[\d.,/:eE%-]*\Z)")
# A spreadsheet that expects another separator starts a cell, and so a formula, inside a value.
_BREAK, _FORMULA = r"(?<=[,;\t\r\n])", r"(?=['\"]*[=+\-@＝＋－＠])"
_TO_GUARD, _GUARD = re.compile(_BREAK + _FORMULA), re.compile(f"{_BREAK}'{_FORMULA}")


class RowLimit(NamedTuple):
    """The most rows that a kind of file can need, and the refusal for a longer one."""

    rows: int
    reason: Text


class Unreadable(NamedTuple):
    """A cell with no trustworthy value. It is a fault only in a column that is read."""

    reason: Text
    # A date or a decimal number written out, for the columns that can take one.
    written: str = ""


Cell = str | Unreadable
# The row's number, and its cells by column, from 0. Empty cells may be left out.
RawRow = tuple[int, Mapping[int, Cell]]


class Worksheet(NamedTuple):
    """A workbook's worksheet. A text file gives one for each separator that it might use."""

    name: str
    # The rows that hold something, read as they are asked for.
    rows: Callable[[], Iterator[RawRow]]
    separator: str = ""
    # Counts a text file's rows faster than reading them. A workbook gives 0.
    count_rows: Callable[[], int] = lambda: 0


def guarded(text: str) -> str:
    """An apostrophe keeps it text in a spreadsheet. `unguarded` gives back exactly `text`."""
    text = _TO_GUARD.sub("'", text)
    return f"'{text}" if _NOT_PLAIN.match(text) else text


def unguarded(text: str) -> str:
    if "'" not in text:
        return text
    return _GUARD.sub("", text[1:] if text[0] == "'" and _NOT_PLAIN.match(text) else text)
