"""Enters a sheet that a program sends, by the results file's rules and the pages' services."""

from collections.abc import Sequence

from games.text import Refusal, Text
from tournament.changes import Change
from tournament.models import Event
from tournament.programs.records import Record, as_spreadsheet, faults_by_field
from tournament.sheets.services import record_game
from tournament.spreadsheets import result_files
from tournament.spreadsheets.result_import import enter_planned
from tournament.spreadsheets.result_plans import ResultPlan, plan_file, plan_spreadsheet

DUPLICATE = Text(
    "These sheets have the same players and results: {sheets}. If both were played, send "
    "“keep_duplicates”: true."
)
NO_RESULT = Text("No seat has a result.")
_PLACE = "seats[{index}].{field}"


def plan_sheet(event: Event, number: int, seats: Sequence[Record]) -> ResultPlan:
    """Takes no lock."""
    rules = event.title.sheet
    allowed = [c.key for c in result_files.columns(rules) if c.key != "exclusion_lifted"]
    required = [
        "sheet",
        "player",
        *(figure.key for figure in rules.figures if not figure.tie_break),
    ]
    rows = [{**seat, "sheet": number} for seat in seats]
    with faults_by_field(_PLACE):
        plan = plan_spreadsheet(
            event, as_spreadsheet(rows, result_files.layout(rules), allowed, required)
        )
    if all(row.blank for row in plan.file.sheets.get(number, ())):
        raise Refusal(NO_RESULT, "invalid")
    return plan


def enter_sheet(change: Change, plan: ResultPlan, *, keep_duplicates: bool) -> None:
    if plan.stamp != change.event.stamp:
        with faults_by_field(_PLACE):
            plan = plan_file(change.event, plan.file)
    if plan.duplicates and not keep_duplicates:
        raise Refusal(DUPLICATE.fill(sheets=", ".join(plan.duplicates)), "duplicate_sheet")
    for sheet in plan.new:
        if not sheet.game_id:
            stand_ins = [seat.player for seat in sheet.seats if seat.stand_in]
            players = [seat.player for seat in sheet.seats]
            record_game(change, players, number=sheet.sheet_number, stand_ins=stand_ins)
        enter_planned(change, sheet, "")
