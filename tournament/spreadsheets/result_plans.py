"""Works out what importing a file of results would do, without writing anything."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from games.text import Text
from scoring.results import SeatResult, Status
from scoring.states import SheetState
from tournament.jobs.progress import counted
from tournament.models import Event, Player
from tournament.play import blanks
from tournament.sheets.duplicates import content
from tournament.spreadsheets.columns import NO_CHOICES, Choices
from tournament.spreadsheets.faults import Report
from tournament.spreadsheets.reading import Spreadsheet
from tournament.spreadsheets.result_files import (
    NO_STATUS,
    ResultFile,
    layout,
    read_results,
)
from tournament.spreadsheets.sheet_checks import (
    PlannedSheet,
    SheetChecker,
)
from tournament.spreadsheets.stored_games import StoredGame

LEFT_BLANK = Text("Sheets not filled in, and left as they are: {items}.")
UNAVAILABLE = Text("Withdrawn or excluded by now, and counted as having played: {items}.")
MERGED = Text("Merged players, whose games go to the registration that was kept: {items}.")
EXCLUDES = Text("Excluded from the championship by these sheets: {items}.")
UNUSUAL = Text("Unusual amounts, to check for a digit too many: {items}.")
OFF_TOTAL = Text("Tables that miss their expected total, counted as they are: {items}.")
DUPLICATES = Text("Same players and results under two numbers, both counted: {items}.")
HAS_GAME = Text("Sheet {sheet} has a game, so it is not unused.")
NOT_PRINTED = Text("Unused sheets that this event never printed, and that need no mark: {items}.")


@dataclass(frozen=True)
class ResultPlan:
    file: ResultFile
    # The event's stamp at planning time. If it changes, the plan is made again.
    stamp: str
    new: list[PlannedSheet]
    skipped: int
    # Printed blank sheets to mark.
    unused: list[int]
    # Pairs of identical sheets, such as "3 = 7", which the organiser must confirm.
    duplicates: list[str]
    notes: list[Text]

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.unused)

    def played_by(self, user_id: int | None) -> list[int]:
        """The sheets that this official may not confirm without a reason (C4)."""
        return [
            sheet.sheet_number
            for sheet in self.new
            if user_id and not sheet.void
            for seat, result in zip(sheet.seats, sheet.results, strict=True)
            if seat.player.user_id == user_id
            # An official who had a seat may not confirm their own absence either.
            and (sheet.game_id or result.status is not Status.ABSENT)
        ]


def plan_results(event: Event, data: bytes, choices: Choices = NO_CHOICES) -> ResultPlan:
    """Takes no lock. Raises a Refusal for a file that cannot be imported."""
    return plan_spreadsheet(event, Spreadsheet(data, layout(event.title.sheet), choices))


def plan_spreadsheet(event: Event, spreadsheet: Spreadsheet) -> ResultPlan:
    return plan_file(event, read_results(spreadsheet, event.title.sheet))


def plan_file(event: Event, file: ResultFile) -> ResultPlan:
    checker = SheetChecker(event, file)
    filled, blank = [], []
    for number, rows in sorted(file.sheets.items()):
        if not all(row.blank for row in rows):
            filled.append((number, rows))
        elif number in checker.games:
            blank.append(number)
        else:
            checker.report.fault(rows[0].row, file.headings["status"], NO_STATUS)
    checker.report.note(LEFT_BLANK, blank)
    planned = [checker.check(number, rows) for number, rows in counted(filled, 30, 80)]
    unused = _newly_unused(event, file, checker)
    checker.report.refuse_faults()
    new = [sheet for sheet in planned if sheet]
    _note_players(event, new, checker.report)
    checker.report.note(MERGED, list(checker.merged))
    checker.report.note(UNUSUAL, checker.unusual)
    checker.report.note(OFF_TOTAL, checker.off_total)
    duplicates = _duplicates(checker.games, new)
    if not event.title.sheet.counts_money:
        # With small scores, two real games can have the same results.
        checker.report.note(DUPLICATES, duplicates)
        duplicates = []
    skipped = len(planned) - len(new)
    return ResultPlan(file, event.stamp, new, skipped, unused, duplicates, checker.report.notes)


def _duplicates(games: Mapping[int, StoredGame], new: Sequence[PlannedSheet]) -> list[str]:
    """Each new sheet that is like a stored one, or like an earlier one of the file."""
    counting = [(sheet, [s.player.pk for s in sheet.seats]) for sheet in new if not sheet.void]
    lineups, numbers = (
        {frozenset(ids) for _, ids in counting},
        {sheet.sheet_number for sheet in new},
    )
    first_with: dict[Hashable, int] = {}
    for number, game in sorted(games.items()):
        ids = game.player_ids
        if frozenset(ids) in lineups and not game.retired and number not in numbers:
            state, seats = game.counting_version
            if state.handed_in and state is not SheetState.VOID and len(seats) == len(ids):
                results = [SeatResult.from_json(seat) for seat in seats]
                first_with.setdefault(content(ids, results), number)
    return [
        f"{first} = {sheet.sheet_number}"
        for sheet, ids in counting
        if (same := content(ids, sheet.results))
        and (first := first_with.setdefault(same, sheet.sheet_number)) != sheet.sheet_number
    ]


def _newly_unused(event: Event, file: ResultFile, checker: SheetChecker) -> list[int]:
    """The printed blank sheets that the file calls unused, and that are not marked so yet."""
    if not file.unused:
        return []
    for number, row in file.unused.items():
        if number in checker.games:
            checker.report.fault(row, file.headings["status"], HAS_GAME.fill(sheet=number))
    missing = blanks.missing_numbers(event)
    printed = {*missing, *blanks.unused_numbers(event)}
    checker.report.note(NOT_PRINTED, sorted(file.unused.keys() - printed))
    return [number for number in missing if number in file.unused]


def _note_players(event: Event, new: list[PlannedSheet], report: Report) -> None:
    available = set(event.players.available().values_list("pk", flat=True))
    unavailable: dict[Player, None] = {}
    excluded: dict[Player, None] = {}
    for sheet in (sheet for sheet in new if not sheet.void):
        for seat, result in zip(sheet.seats, sheet.results, strict=True):
            if result.status is Status.EXCLUDED and not seat.exclusion_lifted:
                excluded[seat.player] = None
            elif seat.player.pk not in available and result.status is not Status.ABSENT:
                unavailable[seat.player] = None
    report.note(EXCLUDES, list(excluded))
    report.note(UNAVAILABLE, list(unavailable))
