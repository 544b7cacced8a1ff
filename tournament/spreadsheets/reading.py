"""The rows of a CSV or xlsx file, read by what their columns hold."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from games.text import Refusal, Text
from tournament.spreadsheets import csv_files, decoding
from tournament.spreadsheets.cells import (
    MAX_BYTES,
    MAX_ROWS,
    TOO_MANY_ROWS,
    Cell,
    Unreadable,
    Worksheet,
    unguarded,
)
from tournament.spreadsheets.columns import (
    IGNORE,
    NO_CHOICES,
    Choices,
    Column,
    FileLayout,
    normalise,
)
from tournament.spreadsheets.faults import Report, listed, row_fault, shortened
from tournament.spreadsheets.headings import find_headings

T = TypeVar("T")

# Well past any column's limit, even with its accents typed apart. A longer cell is refused.
_MAX_CELL = 1000
# An amount that a comma has cut in two, by whether it may have decimals.
_SPLIT = {False: r"\D?\d{1,3},\d{3}(\.0+)?", True: r"\D?\d+,\d{1,3}"}

TOO_LARGE = Text("A file is limited to 10 MB.")
OLD_EXCEL = Text(
    "This is an old .xls workbook, or one with a password. Open it and use “Save as” to make an "
    "xlsx or CSV file with no password."
)
NO_HEADINGS = Text("{needed} This row has: {found}. If these are the headings, {remedy}")
SAME_COLUMN = Text("This column and “{other}” mean the same. To ignore one, {remedy}")
NO_SUCH_FIELD = Text("A column cannot hold “{typed}”. Choose from: {keys}.")
NO_SUCH_HEADING = Text("No column is headed “{typed}”. The headings are: {found}.")
TOO_LONG = Text("This is limited to {limit} characters, and has {length}.")
NUMBER_TOO_LONG = Text("A number is limited to 1,000,000,000, and this has {length} characters.")
TOO_MANY_CELLS = Text(
    "This row has more cells than there are headings. A value that holds “{separator}” needs "
    "quotation marks around it."
)
REQUIRED = Text("This cell is empty, and is required.")
ENCODING = Text(
    "The file is not in UTF-8, and was read as {items}. If accents are wrong, choose its encoding."
)
WORKSHEET = Text("Only the worksheet “{items}” was read.")
IGNORED = Text("Columns ignored: {items}.")
UNHEADED = Text("{letter} (no heading)")
ABOVE = Text("Rows above the headings, ignored: {items}.")
SKIPPED = Text(
    "Rows ignored, since they repeat the headings or fill only ignored columns: {items}."
)


class FileColumn(NamedTuple):
    heading: str
    read_as: Column
    chosen: bool


@dataclass(slots=True)
class FileRow:
    number: int
    # By column index: the cells that are read, and hold something.
    cells: dict[int, Cell]
    spreadsheet: "Spreadsheet"
    # No fault was found in it.
    valid: bool = True

    def has(self, key: str) -> bool:
        return bool(self._filled(key))

    def fault(self, key: str, reason: Text) -> None:
        self.valid = False
        self.spreadsheet.report.fault(self.number, self.spreadsheet.headings.get(key, key), reason)

    def read(
        self, key: str, reader: Callable[[str], T], *, if_blank: Text | None = None
    ) -> T | None:
        """None for a blank cell, and for one that was reported as a fault, such as `if_blank`.

        Of several columns, the likeliest that is filled is read.
        """
        if filled := self._filled(key):
            try:
                return reader(self.text(key, filled[0]))
            except Refusal as refusal:
                self.fault_at(filled[0], refusal.reason)
        elif if_blank:
            self.fault(key, if_blank)
        return None

    def try_each(self, key: str, reader: Callable[[str], T]) -> dict[int, T | Refusal]:
        """Reads each filled column of this key, by index. A refusal is returned, not reported."""
        outcomes: dict[int, T | Refusal] = {}
        for index in self._filled(key):
            try:
                outcomes[index] = reader(self.text(key, index))
            except Refusal as refusal:
                outcomes[index] = refusal
        return outcomes

    def fault_at(self, index: int, reason: Text) -> None:
        self.valid = False
        self.spreadsheet.report.fault(self.number, self.spreadsheet.heading_at(index), reason)

    def text(self, key: str, index: int) -> str:
        cell, column = self.cells[index], self.spreadsheet.layout.by_key[key]
        if isinstance(cell, Unreadable):
            if (column.is_age or column.has_decimals) and cell.written:
                return cell.written
            raise Refusal(cell.reason, "bad_cell")
        if len(cell) > _MAX_CELL:
            wording = NUMBER_TOO_LONG if column.is_amount else TOO_LONG
            raise Refusal(wording.fill(limit=column.limit, length=len(cell)), "cell_too_long")
        return unguarded(cell)

    def _filled(self, key: str) -> list[int]:
        if not (indexes := self.spreadsheet.indexes.get(key)):
            return []
        # People write a dash for "nothing here". A name is whatever was typed.
        blanks = ("",) if key == "name" else ("", "-", "–", "—")
        return [i for i in indexes if self.cells.get(i, "") not in blanks]


class Spreadsheet:
    """An uploaded file. Its headings are checked in `rows`, so a refusal can still show them."""

    def __init__(
        self, data: bytes | Worksheet, layout: FileLayout, choices: Choices = NO_CHOICES
    ) -> None:
        self.layout, self.choices, self.report = layout, choices, Report()
        # Empty for a workbook.
        self.encoding = ""
        # A row could not be split into its cells.
        self.rows_lost = False
        worksheets = [data] if isinstance(data, Worksheet) else self._worksheets(data)
        chosen = {heading: self._key(field) for heading, field in choices.columns.items()}
        self._heading = heading = find_headings(worksheets, layout, chosen)
        self.heading_row = heading.number
        if heading.worksheet.count_rows() - len(heading.above) - 1 > MAX_ROWS:
            raise Refusal(TOO_MANY_ROWS, "too_many_rows")
        if heading.worksheet.name and len(worksheets) > 1:
            self.report.note(WORKSHEET, [shortened(heading.worksheet.name)])
        self.report.note(ABOVE, heading.above)
        # By key: its column indexes, the likeliest first, and the heading of the first.
        self.indexes: dict[str, list[int]] = {}
        for index, key in heading.keys.items():
            self.indexes.setdefault(key, []).append(index)
        self.headings = {key: self.heading_at(first) for key, (first, *_) in self.indexes.items()}

    @property
    def columns(self) -> list[FileColumn]:
        heading, by_key = self._heading, self.layout.by_key
        return [
            FileColumn(name, by_key.get(heading.keys.get(i, ""), IGNORE), i in heading.chosen)
            for i, name in heading.names.items()
        ]

    @property
    def offers_seats(self) -> bool:
        """It has one row a table, so its columns can be of a seat."""
        return any(self.layout.by_key[key].seat for key in self.indexes)

    def heading_at(self, index: int) -> str:
        return shortened(self._heading.names[index])

    def _key(self, field: str) -> str:
        if key := self.layout.key_named(field):
            return key
        keys = Text.join(", ", [*(c.key for c in self.layout.columns if c.seat < 2), IGNORE.key])
        raise Refusal(NO_SUCH_FIELD.fill(typed=shortened(field), keys=keys), "no_such_field")

    def _worksheets(self, data: bytes) -> list[Worksheet]:
        if len(data) > MAX_BYTES:
            raise Refusal(TOO_LARGE, "file_too_large")
        if data.startswith(b"PK\x03\x04"):
            # Loading openpyxl would slow down every command that reads a CSV file.
            from tournament.spreadsheets import workbooks

            return workbooks.worksheets(data, self.layout.row_limit)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise Refusal(OLD_EXCEL, "other_file_format")
        if data.startswith((b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")):
            raise Refusal(decoding.NOT_TEXT, "not_text")
        self.encoding = self.choices.encoding or decoding.detect(data)
        text = decoding.decode(data, self.encoding)
        if not (self.choices.encoding or decoding.is_unicode(self.encoding)):
            self.report.note(ENCODING, [self.encoding])
        return csv_files.worksheets(text)

    def _check_headings(self) -> None:
        heading, remedy = self._heading, self.choices.remedy
        found = listed([shortened(name) for name in heading.names.values()])
        there = set(map(normalise, heading.names.values()))
        for typed in self.choices.columns:
            # A page keeps its choices from one file to the next.
            if normalise(typed) not in there and not self.choices.on_page:
                raise Refusal(
                    NO_SUCH_HEADING.fill(typed=shortened(typed), found=found), "no_such_heading"
                )
        if not self.layout.has_required(self.indexes):
            reason = NO_HEADINGS.fill(needed=self.layout.needed, found=found, remedy=remedy)
            raise row_fault(heading.number, reason)
        for key, indexes in self.indexes.items():
            first, *others = map(self.heading_at, sorted(indexes))
            for other in () if self.layout.by_key[key].several else others:
                reason = SAME_COLUMN.fill(other=first, remedy=remedy)
                self.report.fault(heading.number, other, reason)
        self.report.refuse_faults()

    def rows(self) -> Iterator[FileRow]:
        self._check_headings()
        heading = self._heading
        ignored: dict[int, object] = {
            index: self.heading_at(index) for index in heading.names if index not in heading.keys
        }
        skipped = []
        for number, cells in islice(heading.worksheet.rows(), len(heading.above) + 1, None):
            row = FileRow(number, {}, self)
            for index, cell in cells.items():
                value = cell.strip() if isinstance(cell, str) else cell
                if value and index in heading.keys:
                    row.cells[index] = value
                elif value and index not in ignored:
                    ignored[index] = UNHEADED.fill(letter=_letters(index))
            if reason := self._badly_split(cells):
                row.fault("", reason)
                self.rows_lost = True
            elif not row.cells or all(cells.get(i) == heading.cells[i] for i in heading.keys):
                skipped.append(number)
            else:
                yield row
        self.report.note(IGNORED, [ignored[index] for index in sorted(ignored)])
        self.report.note(SKIPPED, skipped)

    def _badly_split(self, cells: Mapping[int, Cell]) -> Text | None:
        """In a text file, a stray separator shifts a row and stray quotes swallow several."""
        heading = self._heading
        separator, width = heading.worksheet.separator, len(heading.cells)
        if not separator:
            return None
        for index in heading.keys:
            cell = str(cells.get(index, ""))
            if ("\n" in cell or "\r" in cell) and (separator in cell or width == 1):
                return csv_files.BAD_QUOTES
        if len(cells) <= width:
            return None
        beyond = any(str(cells[index]).strip() for index in range(width, len(cells)))
        split_amount = separator == "," and any(
            re.fullmatch(_SPLIT[column.has_decimals], f"{cells[index]},{cells[index + 1]}")
            for index, key in heading.keys.items()
            if (column := self.layout.by_key[key]).is_amount
        )
        return TOO_MANY_CELLS.fill(separator=separator) if beyond or split_amount else None


def _letters(index: int) -> str:
    """A, B, … Z, AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
