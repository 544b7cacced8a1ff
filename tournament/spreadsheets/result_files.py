"""Reads score sheets typed one row a seat."""

from typing import NamedTuple

from games.sheets import SheetRules
from games.text import Refusal, Text
from scoring.amounts import read_amount
from scoring.results import SeatResult, Status
from tournament.spreadsheets.faults import Report, joined, shortened
from tournament.spreadsheets.tables import (
    REQUIRED,
    Column,
    Layout,
    Row,
    Table,
    plain,
    read_number,
    read_yes,
)

SHEET = Column(
    "sheet",
    Text("Sheet", "Feuille"),
    ("sheet number", "sheet no", "n° feuille", "n° de feuille", "numéro de feuille"),
)
PLAYER = Column(
    "player",
    Text("Player", "Joueur"),
    ("player number", "player no", "n° joueur", "n° de joueur", "numéro de joueur"),
)
STATUS = Column("status", Text("Status", "Statut"))
OPTIONAL = (
    Column("out_order", Text("Order out", "Ordre de sortie"), ("ordre sortie",)),
    Column("roll", Text("Roll", "Dé"), ("dés", "dice")),
    Column("stand_in", Text("Stand-in", "Remplaçant")),
    Column("void", Text("Void", "Annulée"), ("annulé", "voided")),
    Column("round", Text("Round", "Tour"), ("manche", "phase")),
    Column("exclusion_lifted", Text("Exclusion lifted", "Exclusion levée")),
)
_STATUSES = {
    **{plain(word): status for status in Status for word in (status.value, *status.label)},
    "survivant": Status.SURVIVOR,
    "survivante": Status.SURVIVOR,
    "enfaillite": Status.BANKRUPT,
    "exclue": Status.EXCLUDED,
    "absente": Status.ABSENT,
}

NEEDED = Text(
    "Results need these headings: {headings}.",
    "Les résultats doivent avoir ces en-têtes : {headings}.",
)
NOT_A_STATUS = Text(
    "“{typed}” is not a status. Choose from: {statuses}.",
    "« {typed} » n’est pas un statut. Choisissez parmi : {statuses}.",
)
VOID_AND_NOT = Text(
    "Row {row} says that sheet {sheet} is void, and this row says that it is not.",
    "La ligne {row} dit que la feuille {sheet} est annulée, et celle-ci dit le contraire.",
)
NO_SHEET = Text(
    "Every row needs its sheet’s number. Unmerge any merged cells, and copy the number down.",
    "Chaque ligne doit porter son numéro de feuille. Annulez toute fusion de cellules, et "
    "recopiez le numéro.",
)
NO_STATUS = Text("A status is required.", "Le statut est obligatoire.")


class SeatRow(NamedTuple):
    row: int
    player: int
    # None only on a void sheet.
    result: SeatResult | None
    # None where the file does not say.
    stand_in: bool | None
    void: bool | None
    round: str
    exclusion_lifted: bool


class ResultFile(NamedTuple):
    """Its sound sheets. The report holds the others' faults, for the import to add its own."""

    sheets: dict[int, list[SeatRow]]
    # By key: as the file spells it, or as it should for a column that it lacks.
    headings: dict[str, Text | str]
    report: Report


def columns(rules: SheetRules) -> list[Column]:
    figures = (Column(f.key, f.label, f.headings, is_amount=not f.tick) for f in rules.figures)
    return [SHEET, PLAYER, STATUS, *figures, *OPTIONAL]


def read_results(data: bytes, rules: SheetRules) -> ResultFile:
    everything = columns(rules)
    keys = {"sheet", "player", "status", *(f.key for f in rules.figures if not f.tie_break)}
    usual = {column.key: Text(column.key, column.label.fr) for column in everything}
    required = [heading for key, heading in usual.items() if key in keys]
    table = Table(data, Layout(everything, keys.issubset, NEEDED.fill(headings=joined(required))))
    sheets: dict[int, list[SeatRow]] = {}
    unsound: set[int | None] = set()
    for row in table.rows():
        sheet = row.read("sheet", read_number, if_blank=NO_SHEET)
        seat = _seat(row, rules)
        if sheet and row.sound:
            sheets.setdefault(sheet, []).append(seat)
        else:
            unsound.add(sheet)
    if None in unsound or table.rows_lost:
        # Any sheet may lack that row, and would be blamed for it.
        table.report.refuse_faults()
    for sheet, seats in sheets.items():
        voiding = next((seat for seat in seats if seat.void), None)
        for seat in seats:
            if voiding and seat.void is False:
                reason = VOID_AND_NOT.fill(row=voiding.row, sheet=sheet)
                table.report.fault(seat.row, table.headings["void"], reason)
                unsound.add(sheet)
            elif not voiding and not seat.result:
                table.report.fault(seat.row, table.headings["status"], NO_STATUS)
                unsound.add(sheet)
    sound = {sheet: seats for sheet, seats in sheets.items() if sheet not in unsound}
    return ResultFile(sound, {**usual, **table.headings}, table.report)


def _seat(row: Row, rules: SheetRules) -> SeatRow:
    player = row.read("player", read_number, if_blank=REQUIRED)
    status = row.read("status", _status)
    figures = {
        figure.key: amount
        for figure in rules.figures
        if (amount := row.read(figure.key, _tick if figure.tick else read_amount)) is not None
    }
    out_order, roll = row.read("out_order", read_amount), row.read("roll", read_amount)
    return SeatRow(
        row.number,
        player or 0,
        SeatResult(status, figures, out_order, roll) if status else None,
        row.read("stand_in", read_yes),
        row.read("void", read_yes),
        row.read("round", str) or "",
        bool(row.read("exclusion_lifted", read_yes)),
    )


def _tick(typed: str) -> int | None:
    """A no is left out, as on the screen, so that both give the same sheet."""
    return 1 if read_yes(typed) else None


def _status(typed: str) -> Status:
    if status := _STATUSES.get(plain(typed)):
        return status
    statuses = joined([Text(status.value, status.label.fr.lower()) for status in Status])
    raise Refusal(NOT_A_STATUS.fill(typed=shortened(typed), statuses=statuses))
