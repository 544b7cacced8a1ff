"""Reads score sheets typed one row a seat, or one row a table."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from games.languages import ENGLISH
from games.sheets import Figure, SheetRules
from games.text import Refusal, Text
from scoring.amounts import read_amount, read_figure
from scoring.exact import Exact
from scoring.results import PLAYED, SeatResult, Status, penalty_figure
from scoring.settings import MAX_TABLE
from tournament.rules.names import tidy
from tournament.spreadsheets.columns import Column, FileLayout, normalise_without_unit
from tournament.spreadsheets.faults import Report, shortened
from tournament.spreadsheets.reading import REQUIRED, FileRow, Spreadsheet
from tournament.spreadsheets.spellings import spellings
from tournament.spreadsheets.values import read_number, read_yes, without_number_sign

SHEET = Column(
    "sheet",
    Text("Sheet"),
    spellings(Text("sheet number|sheet no", context="in files")),
)
PLAYER = Column(
    "player",
    Text("Player"),
    spellings(Text("player number|player no", context="in files")),
    fallbacks=spellings(Text("name|player name|pair", context="in files")),
    unless_found=("player", "player_1"),
)
STATUS = Column("status", Text("Status"))
OPTIONAL = (
    Column("out_order", Text("Order out"), spellings(Text("out order", context="in files"))),
    Column("roll", Text("Roll"), spellings(Text("dice", context="in files"))),
    Column("stand_in", Text("Stand-in")),
    Column("void", Text("Void"), spellings(Text("voided", context="in files"))),
    Column("round", Text("Round"), spellings(Text("phase", context="in files"))),
    Column("exclusion_lifted", Text("Exclusion lifted")),
)
# The status of a printed blank sheet on which no game was played.
UNUSED = Column(
    "unused",
    Text("Unused", context="status in a file"),
    spellings(Text("not used", context="in files")),
)
_UNUSED = {
    normalise_without_unit(word)
    for word in (*UNUSED.label.by_language().values(), *UNUSED.headings)
}
_OTHER_WORDS = {
    Status.SURVIVOR: (*spellings(PLAYED), *spellings(Text("survivor", context="in files"))),
    Status.BANKRUPT: spellings(Text("bankrupt", context="in files")),
    Status.EXCLUDED: spellings(Text("excluded", context="in files")),
    Status.ABSENT: spellings(Text("absent", context="in files")),
}
_STATUSES = {
    normalise_without_unit(word): status
    for status in Status
    for word in (status.value, *spellings(status.label), *_OTHER_WORDS.get(status, ()))
}

NEEDED = Text("Results need these headings: {headings}.")
NOT_A_STATUS = Text("“{typed}” is not a status. Choose from: {statuses}.")
VOID_AND_NOT = Text("Row {row} says that sheet {sheet} is void, and this row says that it is not.")
NO_SHEET = Text(
    "Every row needs its sheet’s number. Unmerge any merged cells, and copy the number down."
)
UNUSED_AND_FILLED = Text("An unused sheet has no player and no result.")
UNUSED_AND_NOT = Text("Sheet {sheet} is unused here, but has a player on row {row}.")
NO_STATUS = Text("A status is required.")
NO_RESULT = Text("This seat has no result. Give one, or say why in a “status” column.")
SHEET_TWICE = Text("Sheet {sheet} is on row {row} too, and each row is a whole table.")
TWO_SHAPES = Text(
    "A file has one row a player or one row a table, not both. To ignore this column, {remedy}"
)
# These are of the whole table, so they have no number in a file of one row a table.
_OF_THE_TABLE = ("sheet", "void", "round")


class SeatRow(NamedTuple):
    row: int
    # A number, or a name.
    player: int | str
    # None only on a void sheet, or on one that is all blank.
    result: SeatResult | None
    # None where the file does not say.
    stand_in: bool | None
    void: bool | None
    round: str
    exclusion_lifted: bool
    # It has no result at all, like a row of the “due-sheets” template.
    blank: bool
    # What its keys end with, such as "_2", in a file of one row a table.
    suffix: str = ""


class ResultFile(NamedTuple):
    """The valid sheets, by number. `report` holds the faults of the others."""

    sheets: dict[int, list[SeatRow]]
    # By sheet number, the row that says that it is unused.
    unused: dict[int, int]
    # By key: the file's heading, or the usual one if the file lacks that column.
    headings: dict[str, Text | str]
    report: Report


def _figure_column(figure: Figure) -> Column:
    is_amount, has_decimals = not figure.tick, figure.step.denominator > 1
    return Column(
        figure.key, figure.label, figure.headings, is_amount=is_amount, has_decimals=has_decimals
    )


def columns(rules: SheetRules) -> list[Column]:
    """Of a file of one row a seat."""
    penalty = _figure_column(penalty_figure(rules))
    return [SHEET, PLAYER, STATUS, *map(_figure_column, rules.figures), *OPTIONAL, penalty]


def _of_seat(column: Column, seat: int) -> Column:
    names = (*column.headings, *column.fallbacks)
    return column._replace(
        key=f"{column.key}_{seat}",
        label=Text.join(" ", [column.label, seat]),
        headings=tuple(f"{name} {seat}" for name in names),
        fallbacks=(),
        seat=seat,
    )


def layout(rules: SheetRules) -> FileLayout:
    own = ["player", *(f.key for f in rules.figures if not f.tie_break)]
    required = [
        heading for key, heading in _usual_headings(rules).items() if key in ("sheet", *own)
    ]
    plain = columns(rules)
    by_seat = [
        _of_seat(column, seat)
        for seat in range(1, MAX_TABLE + 1)
        for column in plain
        if column.key not in _OF_THE_TABLE
    ]

    def has_required(keys: Collection[str]) -> bool:
        return "sheet" in keys and any(all(k + end in keys for k in own) for end in ("", "_1"))

    return FileLayout(
        [*plain, *by_seat], has_required, NEEDED.fill(headings=Text.join(", ", required))
    )


def _usual_headings(rules: SheetRules) -> dict[str, Text]:
    """By key, the heading that the docs give: the key itself in English, else the label."""
    return {
        column.key: Text.stored(column.label.by_language() | {ENGLISH: column.key})
        for column in columns(rules)
    }


def read_results(spreadsheet: Spreadsheet, rules: SheetRules) -> ResultFile:
    sheets: dict[int, list[SeatRow]] = {}
    unused: dict[int, int] = {}
    invalid: set[int | None] = set()
    suffixes = _suffixes(spreadsheet)
    for row in spreadsheet.rows():
        sheet = row.read("sheet", read_number, if_blank=NO_SHEET)
        seats = [] if _says_unused(row, rules) else _seats(row, rules, suffixes)
        if sheet in sheets and suffixes[0]:
            row.fault("sheet", SHEET_TWICE.fill(sheet=sheet, row=sheets[sheet][0].row))
        if not (sheet and row.valid):
            invalid.add(sheet)
        elif seats:
            sheets.setdefault(sheet, []).extend(seats)
        else:
            unused[sheet] = row.number
    if None in invalid or spreadsheet.rows_lost:
        # A row with no sheet number would make its sheet look incomplete, so stop here.
        spreadsheet.report.refuse_faults()
    for sheet, seats in sheets.items():
        if sheet in unused:
            reason = UNUSED_AND_NOT.fill(sheet=sheet, row=seats[0].row)
            spreadsheet.report.fault(unused[sheet], spreadsheet.headings["status"], reason)
        voiding = next((seat for seat in seats if seat.void), None)
        blank = all(seat.blank for seat in seats)
        for seat in seats:
            if voiding and seat.void is False:
                reason = VOID_AND_NOT.fill(row=voiding.row, sheet=sheet)
                spreadsheet.report.fault(seat.row, spreadsheet.headings["void"], reason)
                invalid.add(sheet)
            elif not (voiding or seat.result or blank):
                spreadsheet.report.fault(seat.row, *_missing(spreadsheet, rules, seat))
                invalid.add(sheet)
    valid = {sheet: seats for sheet, seats in sheets.items() if sheet not in invalid}
    return ResultFile(
        valid, unused, {**_usual_headings(rules), **spreadsheet.headings}, spreadsheet.report
    )


def _suffixes(spreadsheet: Spreadsheet) -> list[str]:
    """One for each seat that a row can hold."""
    seats = {key: spreadsheet.layout.by_key[key].seat for key in spreadsheet.headings}
    if not seats.keys() & {"player", "player_1"}:
        return [""]
    is_wide = "player_1" in seats
    for key, seat in seats.items():
        if bool(seat) != is_wide and key not in _OF_THE_TABLE:
            reason = TWO_SHAPES.fill(remedy=spreadsheet.choices.remedy)
            spreadsheet.report.fault(spreadsheet.heading_row, spreadsheet.headings[key], reason)
    return [f"_{seat}" for seat in range(1, max(seats.values()) + 1)] if is_wide else [""]


def _missing(spreadsheet: Spreadsheet, rules: SheetRules, seat: SeatRow) -> tuple[str, Text]:
    """The cell to fill in for a seat that has no result, and why."""
    headings = spreadsheet.headings
    if heading := headings.get("status" + seat.suffix):
        return heading, NO_STATUS
    key = rules.figures[0].key + seat.suffix
    return headings.get(key, key), NO_RESULT


def _says_unused(row: FileRow, rules: SheetRules) -> bool:
    if _UNUSED.isdisjoint(row.try_each("status", normalise_without_unit).values()):
        return False
    if key := next(filter(row.has, ("player", *(f.key for f in rules.figures))), None):
        row.fault(key, UNUSED_AND_FILLED)
    return True


def _seats(row: FileRow, rules: SheetRules, suffixes: list[str]) -> list[SeatRow]:
    """A short table leaves its last columns empty."""
    keys = ("player", "status", "penalty", *(figure.key for figure in rules.figures))
    taken = [end for end in suffixes if not end or any(row.has(key + end) for key in keys)]
    return [_seat(row, rules, suffix) for suffix in taken or suffixes[:1]]


def _seat(row: FileRow, rules: SheetRules, suffix: str) -> SeatRow:
    player = row.read("player" + suffix, _player, if_blank=REQUIRED)
    status = row.read("status" + suffix, partial(_status, rules))
    figures = {
        f.key: amount
        for f in rules.figures
        if (amount := row.read(f.key + suffix, _tick if f.tick else partial(read_figure, f)))
        is not None
    }
    out_order, roll = (row.read(key + suffix, read_amount) for key in ("out_order", "roll"))
    penalty = row.read("penalty" + suffix, partial(_penalty, rules)) or 0
    void = row.read("void", read_yes)
    # Where players can go bankrupt, nothing but zeros does not tell a survivor from one of them.
    if not status and figures and (any(figures.values()) or not rules.bankruptcies):
        status = Status.SURVIVOR
    return SeatRow(
        row.number,
        player or 0,
        SeatResult(status, figures, out_order, roll, penalty) if status else None,
        row.read("stand_in" + suffix, read_yes),
        void,
        row.read("round", str) or "",
        bool(row.read("exclusion_lifted" + suffix, read_yes)),
        blank=not (status or figures or void or penalty) and out_order is None and roll is None,
        suffix=suffix,
    )


def _player(typed: str) -> int | str:
    is_name = any(map(str.isalpha, without_number_sign(typed)))
    return tidy(typed) if is_name else read_number(typed)


def _penalty(rules: SheetRules, typed: str) -> Exact | None:
    return read_figure(penalty_figure(rules), typed)


def _tick(typed: str) -> int | None:
    """None for “no”, as on the entry page, so that both store the same sheet."""
    return 1 if read_yes(typed) else None


def _status(rules: SheetRules, typed: str) -> Status:
    if status := _STATUSES.get(normalise_without_unit(typed)):
        return status
    statuses = (
        Text("survivor, bankrupt, left, excluded, absent, unused")
        if rules.bankruptcies
        else Text("played, left, excluded, absent, unused")
    )
    raise Refusal(NOT_A_STATUS.fill(typed=shortened(typed), statuses=statuses), "bad_status")
