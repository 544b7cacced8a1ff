"""Finds the headings in a CSV or xlsx file, and gives the rows under them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from games.text import Refusal, Text
from scoring.amounts import read_amount
from tournament.rules.names import fold
from tournament.spreadsheets import csv_files
from tournament.spreadsheets.cells import (
    MAX_BYTES,
    MAX_ROWS,
    Cell,
    Grid,
    Unreadable,
    unguarded,
)
from tournament.spreadsheets.decoding import NOT_TEXT, decode
from tournament.spreadsheets.faults import BadFile, Report, listed, row_fault, shortened

T = TypeVar("T")

# Titles and notes may come first, in at most this many rows.
HEADING_ROWS = 50
MAX_WORKSHEETS = 100

TOO_LARGE = Text("A file is limited to 10 MB.", "Un fichier est limité à 10 Mo.")
TOO_MANY_ROWS = Text(
    "A file is limited to 200,000 rows.", "Un fichier est limité à 200 000 lignes."
)
TOO_MANY_WORKSHEETS = Text(
    "A workbook is limited to 100 worksheets.", "Un classeur est limité à 100 onglets."
)
EMPTY = Text("The file is empty.", "Le fichier est vide.")
OLD_EXCEL = Text(
    "This is an old .xls workbook, or one with a password. Open it and use “Save as” to make an "
    "xlsx or CSV file with no password.",
    "C’est un ancien classeur .xls, ou un classeur protégé par mot de passe. Ouvrez-le et faites "
    "« Enregistrer sous » en xlsx ou en CSV, sans mot de passe.",
)
NO_HEADINGS = Text("{needed} This row has: {found}.", "{needed} Cette ligne contient : {found}.")
SEVERAL_WORKSHEETS = Text(
    "Several worksheets could be the one to import: {items}. Hide or delete the others, or save "
    "the right one as CSV.",
    "Plusieurs onglets pourraient être celui à importer : {items}. Masquez ou supprimez les "
    "autres, ou enregistrez le bon en CSV.",
)
SAME_COLUMN = Text(
    "This column and “{other}” mean the same. Rename or delete one.",
    "Cette colonne et « {other} » ont le même sens. Renommez-en ou supprimez-en une.",
)
TOO_MANY_CELLS = Text(
    "This row has more cells than there are headings. A value that holds “{separator}” needs "
    "quotation marks around it.",
    "Cette ligne a plus de cellules qu’il n’y a d’en-têtes. Une valeur qui contient "
    "« {separator} » doit être entre guillemets.",
)
REQUIRED = Text("This cell is empty, and is required.", "Cette cellule obligatoire est vide.")
NOT_A_NUMBER = Text(
    "“{typed}” is not a number from 1 to 1,000,000,000.",
    "« {typed} » n’est pas un numéro de 1 à 1 000 000 000.",
)
NOT_YES_OR_NO = Text(
    "“{typed}” is neither yes nor no. Write yes, no, 1, 0 or x, or leave it empty.",
    "« {typed} » n’est ni oui ni non. Écrivez oui, non, 1, 0 ou x, ou laissez vide.",
)
ENCODING = Text(
    "The file is not in UTF-8, and was read as {items}. Check the accents.",
    "Le fichier n’est pas en UTF-8 : il a été lu en {items}. Vérifiez les accents.",
)
WORKSHEET = Text("Only the worksheet “{items}” was read.", "Seul l’onglet « {items} » a été lu.")
IGNORED = Text("Columns ignored: {items}.", "Colonnes ignorées : {items}.")
UNHEADED = Text("{letter} (no heading)", "{letter} (sans en-tête)")
ABOVE = Text(
    "Rows above the headings, ignored: {items}.",
    "Lignes au-dessus des en-têtes, ignorées : {items}.",
)
SKIPPED = Text(
    "Rows ignored, since they repeat the headings or fill only ignored columns: {items}.",
    "Lignes ignorées, car elles répètent les en-têtes ou ne remplissent que des colonnes "
    "ignorées : {items}.",
)

YES, NO = Text("yes", "oui"), Text("no", "non")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "oui", "o", "true", "vrai", "1", "1.0", "1,0", "x", "✓"), True),
    **dict.fromkeys(("no", "n", "non", "false", "faux", "0", "0.0", "0,0"), False),
}


class Column(NamedTuple):
    key: str
    label: Text
    # Headings besides the key and the two labels.
    headings: tuple[str, ...] = ()
    is_amount: bool = False
    # Headings that count only if none of the `rivals`, which are keys, has a heading of its own.
    fallbacks: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()


class Layout(NamedTuple):
    columns: Sequence[Column]
    # Whether these keys are enough to read the file.
    suffices: Callable[[Collection[str]], bool]
    needed: Text
    # Columns that together mark another kind of file, and what to say of it.
    other_kind: tuple[Sequence[Column], Text] | None = None


def plain(words: str) -> str:
    """A heading or keyword without its case, accents, spaces, punctuation or (unit)."""
    bare = re.sub(r"\s[(\[].*[)\]]\W*$|\((?:e|s|€|\$)\)", "", words[:100])
    return re.sub(r"[ _]", "", fold(bare)) or bare.strip()


class _Heading(NamedTuple):
    grid: Grid
    number: int
    cells: Mapping[int, Cell]
    # Column index to key.
    keys: dict[int, str]
    above: list[int]


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[str, Cell]
    table: "Table"
    # No fault was found in it.
    sound: bool = True

    def fault(self, key: str, reason: Text) -> None:
        self.sound = False
        self.table.report.fault(self.number, self.table.headings.get(key, key), reason)

    def read(
        self, key: str, reader: Callable[[str], T], *, if_blank: Text | None = None
    ) -> T | None:
        """None for a blank cell, and for one that was reported as a fault, such as `if_blank`."""
        cell = self.cells.get(key)
        if isinstance(cell, Unreadable):
            self.fault(key, cell.reason)
        # People write a dash for "nothing here". A name is whatever was typed.
        elif cell and (cell not in ("-", "–", "—") or key == "name"):
            try:
                return reader(cell)
            except Refusal as refusal:
                self.fault(key, refusal.reason)
        elif if_blank:
            self.fault(key, if_blank)
        return None


class Table:
    def __init__(self, data: bytes, layout: Layout) -> None:
        self.report = Report()
        # A row could not be split into its cells.
        self.rows_lost = False
        self._amounts = {column.key for column in layout.columns if column.is_amount}
        grids = self._grids(data)
        self._heading = heading = _choose(grids, layout)
        if heading.grid.length() - len(heading.above) - 1 > MAX_ROWS:
            raise Refusal(TOO_MANY_ROWS)
        if heading.grid.name and len(grids) > 1:
            self.report.note(WORKSHEET, [shortened(heading.grid.name)])
        self.report.note(ABOVE, heading.above)
        # Each key found, and its heading as the file spells it.
        self.headings: dict[str, str] = {}
        for index, key in heading.keys.items():
            typed = _shown(heading.cells[index])
            if key in self.headings:
                self.report.fault(heading.number, typed, SAME_COLUMN.fill(other=self.headings[key]))
            self.headings[key] = typed
        self.report.refuse_faults()

    @property
    def unread(self) -> dict[int, str]:
        """The other headings, by column index."""
        cells, keys = self._heading.cells, self._heading.keys
        return {i: shown for i, cell in cells.items() if i not in keys and (shown := _shown(cell))}

    def _grids(self, data: bytes) -> list[Grid]:
        if len(data) > MAX_BYTES:
            raise Refusal(TOO_LARGE)
        if data.startswith(b"PK\x03\x04"):
            # Loading openpyxl would slow down every command that reads a CSV file.
            from tournament.spreadsheets import workbooks

            return workbooks.grids(data)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise Refusal(OLD_EXCEL)
        if data.startswith((b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")):
            raise Refusal(NOT_TEXT)
        text, encoding = decode(data)
        self.report.note(ENCODING, [encoding] if encoding else [])
        return csv_files.grids(text)

    def rows(self) -> Iterator[Row]:
        heading = self._heading
        ignored: dict[int, object] = {**self.unread}
        skipped = []
        for number, cells in islice(heading.grid.lines(), len(heading.above) + 1, None):
            row = Row(number, {}, self)
            for index, cell in cells.items():
                value = unguarded(cell.strip()) if isinstance(cell, str) else cell
                if value and index in heading.keys:
                    row.cells[heading.keys[index]] = value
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
        separator, width = heading.grid.separator, len(heading.cells)
        if not separator:
            return None
        for index in heading.keys:
            cell = str(cells.get(index, ""))
            if ("\n" in cell or "\r" in cell) and (separator in cell or width == 1):
                return csv_files.BAD_QUOTES
        if len(cells) <= width:
            return None
        beyond = any(_shown(cells[index]) for index in range(width, len(cells)))
        split_amount = separator == "," and any(
            re.fullmatch(r"\D?\d{1,3},\d{3}(\.0+)?", f"{cells[index]},{cells[index + 1]}")
            for index, key in heading.keys.items()
            if key in self._amounts
        )
        return TOO_MANY_CELLS.fill(separator=separator) if beyond or split_amount else None


def _letters(index: int) -> str:
    """A, B, … Z, AA."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _shown(cell: Cell) -> str:
    return shortened(cell.strip()) if isinstance(cell, str) else "?"


def _choose(grids: Sequence[Grid], layout: Layout) -> _Heading:
    """The row with the most known headings, among those that have the required ones."""
    if len(grids) > MAX_WORKSHEETS:
        raise Refusal(TOO_MANY_WORKSHEETS)
    known = {
        plain(word): column.key
        for column in layout.columns
        for word in (column.key, *column.label, *column.headings)
    }
    fallbacks = {plain(word): column for column in layout.columns for word in column.fallbacks}
    rows: list[_Heading] = []
    broken = None
    for grid in grids:
        above: list[int] = []
        try:
            for number, cells in islice(grid.lines(), HEADING_ROWS):
                words = {i: plain(cell) for i, cell in cells.items() if isinstance(cell, str)}
                keys = {i: known[word] for i, word in words.items() if word in known}
                sure = set(keys.values())
                for index, word in words.items():
                    if word in fallbacks and sure.isdisjoint(fallbacks[word].rivals):
                        keys[index] = fallbacks[word].key
                if keys or not above:
                    rows.append(_Heading(grid, number, cells, keys, list(above)))
                above.append(number)
        except BadFile as refusal:
            # Under the wrong separator, good quotes look bad.
            broken = refusal
    fitting = [row for row in rows if layout.suffices(row.keys.values())]
    if layout.other_kind:
        marks, reason = layout.other_kind
        others = [row for row in fitting if all(_has(row, column) for column in marks)]
        fitting = [row for row in fitting if row not in others]
        if others and not fitting:
            raise Refusal(reason)
    if len(names := list(dict.fromkeys(row.grid.name for row in fitting))) > 1:
        raise Refusal(SEVERAL_WORKSHEETS.fill(items=listed([shortened(name) for name in names])))
    if fitting:
        # "Name,," is a heading under any separator, and the right one makes the most cells of it.
        return max(fitting, key=lambda r: (len(set(r.keys.values())), -r.number, len(r.cells)))
    if not rows:
        raise broken or Refusal(EMPTY)
    best = max(rows, key=lambda row: (len(row.keys), len(row.cells)))
    if not any(re.search(r"[^\s;,|]", str(cell)) for row in rows for cell in row.cells.values()):
        raise Refusal(EMPTY)
    found = listed([shown for cell in best.cells.values() if (shown := _shown(cell))])
    raise row_fault(best.number, NO_HEADINGS.fill(needed=layout.needed, found=found))


def _has(row: _Heading, column: Column) -> bool:
    found = {plain(_shown(cell)) for cell in row.cells.values()}
    return any(plain(word) in found for word in column.label)


def read_number(typed: str) -> int:
    """A player's or a sheet's number, perhaps written `#12` or `n° 12`."""
    try:
        number = read_amount(re.sub(r"^(#|n[°º])", "", typed, flags=re.IGNORECASE))
    except Refusal:
        number = None
    if not number:
        raise Refusal(NOT_A_NUMBER.fill(typed=shortened(typed)))
    return number


def read_yes(typed: str) -> bool:
    if (answer := _ANSWERS.get(typed.casefold())) is None:
        raise Refusal(NOT_YES_OR_NO.fill(typed=shortened(typed)))
    return answer
