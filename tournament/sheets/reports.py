"""Players report their own table's sheet, agree with it or dispute it (C5)."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.models import SheetVersion
from scoring.results import SeatResult, Status
from scoring.states import SheetState
from scoring.versions import says_the_same
from tournament.changes import TABLE, Change, LinkHolder, NotAllowed, Right
from tournament.models import Game, Player, Sanction, Seat
from tournament.play.games import require_live
from tournament.play.reports import is_report, reporting_for, reports_of
from tournament.sheets import services
from tournament.sheets.services import Conflict, SheetEntry


def report(change: Change, game: Game, player: Player, entry: SheetEntry) -> None:
    """Sending what a tablemate has reported is agreeing with it."""
    seat = _seat_of(change, game, player)
    current = game.sheet.current()
    if not (current and current.sheet_state.handed_in):
        _submit(change, game, seat, entry)
    elif not says_the_same(current, entry.results):
        if not (may_amend(current, player) and entry.based_on == current.number):
            raise Conflict(current)
        _submit(change, game, seat, entry)
    elif is_report(current) and seat.agreed_version != current.number:
        _agree(game, seat, current)
        change.log("report_agreed", sheet=game.sheet_number, touched=[game])
        _confirm_if_agreed(change, game, current)


def may_amend(current: SheetVersion, player: Player) -> bool:
    return is_report(current) and current.submitter_label == str(player.number)


def _submit(change: Change, game: Game, seat: Seat, entry: SheetEntry) -> None:
    if seat.absent or services.is_correction(game) or services.next_draw_is_made(game):
        raise _for_a_referee()
    if Sanction.objects.exclusions().filter(player__seats__in=game.seats.filter(absent=False)):
        raise _for_a_referee()
    _require_no_sanction(entry.results)
    # The table was really seated and its players agree, so this is no paper typed twice.
    saved, _twin = services.enter_despite_duplicate(change, game, entry)
    _agree(game, seat, saved.version)
    _confirm_if_agreed(change, game, saved.version)


def _require_no_sanction(results: Sequence[SeatResult]) -> None:
    if any(result.status is Status.EXCLUDED or result.penalty for result in results):
        raise _for_a_referee()


def _for_a_referee() -> Refusal:
    return Refusal(_("A referee must enter this sheet."), "referee_needed")


def _agree(game: Game, seat: Seat, version: SheetVersion) -> None:
    if seat.absent:
        raise Refusal(_("You are marked absent from this game."), "player_absent")
    game.seats.filter(pk=seat.pk).update(agreed_version=version.number)


def _confirm_if_agreed(change: Change, game: Game, version: SheetVersion) -> None:
    standing = reports_of(change.event, [game.sheet_number])[game.sheet_number]
    if not (standing.lacking or standing.needs_referee):
        with change.on_behalf_of(TABLE):
            services.enter(change, game, SheetEntry(version.results, based_on=version.number))


def obstacle_to_disputing(game: Game, player: Player) -> str:
    """Empty if there is none. A dispute holds up the next draw, so each player has one a sheet."""
    own = game.sheet.versions.filter(
        state=SheetState.DISPUTED,
        submitter_kind=LinkHolder.kind,
        submitter_label=str(player.number),
    )
    if game.sheet.state() is SheetState.DISPUTED:
        return _("This sheet is disputed. An official will settle it.")
    round_ = game.round
    published = game.event.rounds.filter(draw_published=True)
    is_over = game.stage.closed_at or (round_ and published.filter(number__gt=round_.number))
    is_final = round_ and round_.plan.is_last and round_.results_published
    if own.exists() or is_over or is_final or game.sheet.state() is SheetState.VOID:
        return _("This sheet can no longer be disputed here. Speak to an organiser.")
    return ""


def dispute(
    change: Change, game: Game, player: Player, reason: str, results: Sequence[SeatResult] = ()
) -> None:
    """With `results`, the dispute holds what they say the sheet should be."""
    _seat_of(change, game, player)
    current = game.sheet.current()
    is_disputed = current and current.state == SheetState.DISPUTED
    if current and is_disputed and current.submitted_by == change.actor.signature:
        return
    if refused := obstacle_to_disputing(game, player):
        raise Refusal(refused, "too_late_to_dispute")
    if results:
        _require_no_sanction(results)
        game.scoring.check(results)
    services.dispute(change, game, reason, results)


def _seat_of(change: Change, game: Game, player: Player) -> Seat:
    if not (change.may(Right.ENTER_SHEET, game) and reporting_for(game)):
        raise NotAllowed(_("A referee must enter this sheet."))
    require_live(game)
    return game.seats.get(player=player)
