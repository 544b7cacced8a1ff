"""Finds the row of headings, among a file's worksheets or its possible separators."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from games.text import Refusal, Text
from tournament.rules.names import tidy
from tournament.spreadsheets.cells import Cell, Worksheet
from tournament.spreadsheets.columns import (
    MAX_HEADING,
    FileLayout,
    normalise,
    normalise_without_unit,
)
from tournament.spreadsheets.faults import BadFile, listed, shortened

# Titles and notes may come first, in at most this many rows.
HEADING_ROWS = 50
MAX_COLUMNS = 500

EMPTY = Text("The file is empty.")
SEVERAL_WORKSHEETS = Text(
    "Several worksheets could be the one to import: {items}. Hide or delete the others, or save "
    "the right one as CSV."
)


class HeadingRow(NamedTuple):
    worksheet: Worksheet
    number: int
    cells: Mapping[int, Cell]
    # By column index. A heading that comes again is told apart, as in "Name (2)".
    names: dict[int, str]
    # By column index: the keys that the organiser chose, then the keys of all columns read.
    chosen: dict[int, str]
    keys: dict[int, str]
    # The numbers of the rows before it that hold something.
    above: list[int]

    def has(self, words: Sequence[str]) -> bool:
        return not set(map(normalise_without_unit, words)).isdisjoint(
            map(normalise_without_unit, self.names.values())
        )


def find_headings(
    worksheets: Sequence[Worksheet], layout: FileLayout, chosen: Mapping[str, str]
) -> HeadingRow:
    """The row with the most known headings. If none has the required ones, the likeliest."""
    by_heading = {normalise(heading): key for heading, key in chosen.items()}
    rows: list[HeadingRow] = []
    broken = None
    for worksheet in worksheets:
        try:
            for row in _first_rows(worksheet, layout, by_heading):
                rows.append(row)
        except BadFile as refusal:
            # The wrong separator can cause a quoting error, so the others are still tried.
            broken = refusal
    if not any(re.search(r"[^\s;,|]", name) for row in rows for name in row.names.values()):
        raise broken or Refusal(EMPTY, "empty_file")
    most = max(len(row.chosen) for row in rows)
    candidates = [row for row in rows if len(row.chosen) == most]
    fitting = [row for row in candidates if layout.has_required(row.keys.values())]
    if layout.other_kind:
        marks, reason = layout.other_kind
        others = [
            row
            for row in fitting
            if all(row.has([*column.label.by_language().values()]) for column in marks)
        ]
        fitting = [row for row in fitting if row not in others]
        if others and not fitting:
            raise Refusal(reason, "no_headings")
    if not fitting:
        return _likeliest(candidates)
    if len({row.worksheet.name for row in fitting}) > 1:
        fitting = [row for row in fitting if row.has(layout.decisive)] or fitting
    if len(names := list(dict.fromkeys(row.worksheet.name for row in fitting))) > 1:
        raise Refusal(
            SEVERAL_WORKSHEETS.fill(items=listed([shortened(name) for name in names])),
            "several_worksheets",
        )
    # "Name,," is a heading under any separator, and the right one makes the most cells of it.
    return max(fitting, key=lambda r: (len(set(r.keys.values())), -r.number, len(r.cells)))


def _first_rows(
    worksheet: Worksheet, layout: FileLayout, chosen: Mapping[str, str]
) -> Iterator[HeadingRow]:
    above: list[int] = []
    for number, cells in islice(worksheet.rows(), HEADING_ROWS):
        first = islice(cells.items(), MAX_COLUMNS)
        texts = {i: tidy(cell[:MAX_HEADING]) for i, cell in first if isinstance(cell, str)}
        headings = {index: text for index, text in texts.items() if text}
        names = _numbered_if_repeated(headings)
        said = {i: chosen[word] for i, name in names.items() if (word := normalise(name)) in chosen}
        yield HeadingRow(
            worksheet, number, cells, names, said, layout.recognise(headings, said), above
        )
        above = [*above, number]


def _numbered_if_repeated(headings: Mapping[int, str]) -> dict[int, str]:
    seen: Counter[str] = Counter()
    names = {}
    for index, heading in headings.items():
        seen[word := normalise(heading)] += 1
        again = f"{heading[: MAX_HEADING - 10]} ({seen[word]})"
        names[index] = again if seen[word] > 1 else heading
    return names


def _likeliest(rows: Sequence[HeadingRow]) -> HeadingRow:
    """The one to show, so that the organiser can say what its columns hold."""
    best = max(rows, key=lambda row: len(set(row.keys.values())))
    # One known word is not enough: "No" may be an answer rather than a heading.
    if len(set(best.keys.values())) > 1:
        return best
    filled: Counter[Worksheet] = Counter()
    for row in rows:
        filled[row.worksheet] += len(row.names)
    worksheet = max(filled, key=filled.__getitem__)
    own = [row for row in rows if row.worksheet == worksheet]
    widest = max(len(row.names) for row in own)
    # A title is narrower than the table under it.
    return next(row for row in own if 2 * len(row.names) > widest)
