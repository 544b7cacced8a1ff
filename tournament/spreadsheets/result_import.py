"""Enters a file's sheets as confirmed, all or none."""

from collections import defaultdict
from collections.abc import Collection

from django.utils.translation import gettext as _

from games.text import Refusal, Text
from scoring.models import Sheet
from scoring.results import SeatResult, Status
from scoring.states import SheetState
from scoring.versions import next_version
from tournament.changes import TERMINAL, Change, FieldRefusal, Right, required_reason
from tournament.models import Game, Seat
from tournament.play import blanks
from tournament.play.games import new_game
from tournament.registration.sanctions import follow_sheet
from tournament.sheets import services as sheets
from tournament.sheets.seat_changes import change_seat
from tournament.spreadsheets.bulk import insert_like
from tournament.spreadsheets.faults import listed
from tournament.spreadsheets.result_plans import ResultPlan, plan_file
from tournament.spreadsheets.sheet_checks import PlannedSheet
from tournament.words import say

DUPLICATES = Text(
    "Nothing was imported. These sheets have the same players and results, so one game would "
    "count twice: {items}. Remove the copy from the file or, if both were played, {remedy}"
)
_BY_OPTION = Text("add --keep-duplicates.")
_BY_TICK = Text("tick the box.")


def import_results(
    change: Change, plan: ResultPlan, override: str = "", *, keep_duplicates: bool = False
) -> ResultPlan:
    """Returns what was done. `override` says why the importer confirms their own table (C4)."""
    change.require(Right.IMPORT)
    if plan.stamp != change.event.stamp or change.entries:
        plan = plan_file(change.event, plan.file)
    if plan.duplicates and not keep_duplicates:
        remedy = _BY_OPTION if change.actor == TERMINAL else _BY_TICK
        raise Refusal(
            DUPLICATES.fill(items=listed(plan.duplicates), remedy=remedy), "duplicate_sheet"
        )
    own = plan.played_by(change.actor.user_id)
    if own and not override.strip():
        message = _(
            "You played on sheet %(sheets)s. Give a reason, or let another organiser import."
        )
        raise FieldRefusal("override", message % {"sheets": say(listed(own))}, "reason_required")
    _create(change, [sheet for sheet in plan.new if not sheet.game_id])
    for sheet in _confirm_together(change, [sheet for sheet in plan.new if sheet.game_id], own):
        enter_planned(change, sheet, override)
    logged = {e.details["sheet"] for e in change.entries if e.action == "own_table_confirmed"}
    for number in sorted(set(own) - logged):
        change.log("own_table_confirmed", required_reason(override, "override"), sheet=number)
    if plan.unused:
        blanks.mark_unused(change, plan.unused)
    if plan.new:
        change.log("results_imported", count=len(plan.new))
    return plan


def _create(change: Change, planned: list[PlannedSheet]) -> None:
    """Creates games in bulk, with few model instances, since it holds the event's lock."""
    if not planned:
        return
    stored = [sheet.pk for sheet in Sheet.objects.bulk_create(Sheet() for _ in planned)]
    numbers = [sheet.sheet_number for sheet in planned]
    insert_like(new_game(change), ("sheet_number", "sheet_id"), zip(numbers, stored, strict=True))
    games = dict(change.event.games.values_list("sheet_number", "pk"))
    seats = (
        (
            games[sheet.sheet_number],
            seat.player.pk,
            index + 1,
            seat.stand_in,
            _is_absent(sheet, index),
        )
        for sheet in planned
        for index, seat in enumerate(sheet.seats)
    )
    insert_like(Seat(), ("game_id", "player_id", "position", "stand_in", "absent"), seats)
    for void, state, reason in (
        (False, SheetState.CONFIRMED, ""),
        (True, SheetState.VOID, _("Void in the imported file")),
    ):
        versions = (
            (pk, _stored(sheet))
            for pk, sheet in zip(stored, planned, strict=True)
            if sheet.void == void
        )
        first = next_version(0, None, state, [], change.actor.signature, reason)
        insert_like(first, ("sheet_id", "seats"), versions)
    for sheet in planned:
        if not sheet.void and any(result.status is Status.EXCLUDED for result in sheet.results):
            # A lifted exclusion is passed as already on the sheet, so that it is not given again.
            given = [
                result if seat.exclusion_lifted else SeatResult(Status.LEFT)
                for seat, result in zip(sheet.seats, sheet.results, strict=True)
            ]
            game = change.event.games.get(sheet_number=sheet.sheet_number)
            follow_sheet(change, game, given, sheet.results)


def _confirm_together(
    change: Change, planned: list[PlannedSheet], own: Collection[int]
) -> list[PlannedSheet]:
    """Confirms in bulk the blank sheets that change nothing else. Returns the others."""
    blank = change.event.games.live().filter(sheet__versions=None)
    sheet_ids = dict(blank.values_list("pk", "sheet"))
    seats: dict[int | None, list[tuple[bool, bool]]] = defaultdict(list)
    for game_id, stand_in, absent in Seat.objects.filter(game__in=blank).values_list(
        "game", "stand_in", "absent"
    ):
        seats[game_id].append((stand_in, absent))
    plain, others = {}, []
    for sheet in planned:
        as_planned = [(s.stand_in, _is_absent(sheet, i)) for i, s in enumerate(sheet.seats)]
        excludes = any(result.status is Status.EXCLUDED for result in sheet.results)
        if (
            sheet.void
            or excludes
            or sheet.sheet_number in own
            or seats[sheet.game_id] != as_planned
        ):
            others.append(sheet)
        else:
            plain[sheet.game_id or 0] = sheet
            change.log("sheet_confirmed", sheet=sheet.sheet_number)
    first = next_version(0, None, SheetState.CONFIRMED, [], change.actor.signature)
    insert_like(first, ("sheet_id", "seats"), ((sheet_ids[pk], _stored(plain[pk])) for pk in plain))
    Game.objects.filter(pk__in=plain).update(on_floor=False)
    Seat.objects.filter(game__in=plain).update(occupied=False)
    return others


def _stored(sheet: PlannedSheet) -> list[dict[str, object]]:
    return [result.normalised().to_json() for result in sheet.results]


def _is_absent(sheet: PlannedSheet, index: int) -> bool:
    """A void sheet may have no results."""
    return bool(sheet.results) and sheet.results[index].status is Status.ABSENT


def enter_planned(change: Change, sheet: PlannedSheet, override: str) -> None:
    game = change.event.games.get(sheet_number=sheet.sheet_number)
    if sheet.void:
        sheets.void(change, game, _("Void in the imported file"))
        return
    for seat, planned in zip(game.seats.all(), sheet.seats, strict=True):
        if seat.stand_in != planned.stand_in:
            reason = _("As in the imported file")
            change_seat(change, seat, seat.player, stand_in=planned.stand_in, reason=reason)
    entry = sheets.SheetEntry(
        sheet.results,
        based_on=game.sheet.versions.count(),
        lineup=[seat.player.pk for seat in sheet.seats],
        override=override,
        imported=True,
    )
    sheets.enter(change, game, entry)
