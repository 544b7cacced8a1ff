"""Reads score sheets typed one row a seat."""

from typing import NamedTuple

from games.languages import ENGLISH
from games.sheets import SheetRules
from games.text import Refusal, Text
from scoring.amounts import read_amount
from scoring.results import SeatResult, Status
from tournament.spreadsheets.columns import Column, FileLayout, normalise_without_unit
from tournament.spreadsheets.faults import Report, shortened
from tournament.spreadsheets.reading import REQUIRED, FileRow, Spreadsheet
from tournament.spreadsheets.values import read_number, read_yes

SHEET = Column(
    "sheet",
    Text("Sheet"),
    ("sheet number", "sheet no", "n° feuille", "n° de feuille", "numéro de feuille"),
)
PLAYER = Column(
    "player",
    Text("Player"),
    ("player number", "player no", "n° joueur", "n° de joueur", "numéro de joueur"),
)
STATUS = Column("status", Text("Status"))
OPTIONAL = (
    Column("out_order", Text("Order out"), ("ordre sortie",)),
    Column("roll", Text("Roll"), ("dés", "dice")),
    Column("stand_in", Text("Stand-in")),
    Column("void", Text("Void"), ("annulé", "voided")),
    Column("round", Text("Round"), ("manche", "phase")),
    Column("exclusion_lifted", Text("Exclusion lifted")),
)
# The status of a printed blank sheet on which no game was played.
UNUSED = Column(
    "unused",
    Text("Unused", context="status in a file"),
    ("not used", "inutilisé", "non utilisée", "non utilisé", "pas utilisée", "pas servi"),
)
_UNUSED = {
    normalise_without_unit(word)
    for word in (*UNUSED.label.by_language().values(), *UNUSED.headings)
}
_STATUSES = {
    **{
        normalise_without_unit(word): status
        for status in Status
        for word in (status.value, *status.label.by_language().values())
    },
    "survivant": Status.SURVIVOR,
    "survivante": Status.SURVIVOR,
    "enfaillite": Status.BANKRUPT,
    "exclue": Status.EXCLUDED,
    "absente": Status.ABSENT,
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


class SeatRow(NamedTuple):
    row: int
    player: int
    # None only on a void sheet, or on one that is all blank.
    result: SeatResult | None
    # None where the file does not say.
    stand_in: bool | None
    void: bool | None
    round: str
    exclusion_lifted: bool
    # It has no result at all, like a row of the “due-sheets” template.
    blank: bool


class ResultFile(NamedTuple):
    """The valid sheets, by number. `report` holds the faults of the others."""

    sheets: dict[int, list[SeatRow]]
    # By sheet number, the row that says that it is unused.
    unused: dict[int, int]
    # By key: the file's heading, or the usual one if the file lacks that column.
    headings: dict[str, Text | str]
    report: Report


def columns(rules: SheetRules) -> list[Column]:
    figures = (Column(f.key, f.label, f.headings, is_amount=not f.tick) for f in rules.figures)
    return [SHEET, PLAYER, STATUS, *figures, *OPTIONAL]


def layout(rules: SheetRules) -> FileLayout:
    keys = {"sheet", "player", "status", *(f.key for f in rules.figures if not f.tie_break)}
    required = [heading for key, heading in _usual_headings(rules).items() if key in keys]
    return FileLayout(
        columns(rules), keys.issubset, NEEDED.fill(headings=Text.join(", ", required))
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
    for row in spreadsheet.rows():
        sheet = row.read("sheet", read_number, if_blank=NO_SHEET)
        seat = None if _says_unused(row, rules) else _seat(row, rules)
        if not (sheet and row.valid):
            invalid.add(sheet)
        elif seat:
            sheets.setdefault(sheet, []).append(seat)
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
                spreadsheet.report.fault(seat.row, spreadsheet.headings["status"], NO_STATUS)
                invalid.add(sheet)
    valid = {sheet: seats for sheet, seats in sheets.items() if sheet not in invalid}
    return ResultFile(
        valid, unused, {**_usual_headings(rules), **spreadsheet.headings}, spreadsheet.report
    )


def _says_unused(row: FileRow, rules: SheetRules) -> bool:
    if _UNUSED.isdisjoint(row.try_each("status", normalise_without_unit).values()):
        return False
    if key := next(filter(row.has, ("player", *(f.key for f in rules.figures))), None):
        row.fault(key, UNUSED_AND_FILLED)
    return True


def _seat(row: FileRow, rules: SheetRules) -> SeatRow:
    player = row.read("player", read_number, if_blank=REQUIRED)
    status = row.read("status", _status)
    figures = {
        figure.key: amount
        for figure in rules.figures
        if (amount := row.read(figure.key, _tick if figure.tick else read_amount)) is not None
    }
    out_order, roll = row.read("out_order", read_amount), row.read("roll", read_amount)
    void = row.read("void", read_yes)
    return SeatRow(
        row.number,
        player or 0,
        SeatResult(status, figures, out_order, roll) if status else None,
        row.read("stand_in", read_yes),
        void,
        row.read("round", str) or "",
        bool(row.read("exclusion_lifted", read_yes)),
        blank=not (status or figures or void) and out_order is None and roll is None,
    )


def _tick(typed: str) -> int | None:
    """None for “no”, as on the entry page, so that both store the same sheet."""
    return 1 if read_yes(typed) else None


def _status(typed: str) -> Status:
    if status := _STATUSES.get(normalise_without_unit(typed)):
        return status
    statuses = Text("survivor, bankrupt, left, excluded, absent, unused")
    raise Refusal(NOT_A_STATUS.fill(typed=shortened(typed), statuses=statuses), "bad_status")
