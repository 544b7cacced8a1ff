"""Warnings and exclusions (C1), and penalties given apart from a sheet (F5)."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.exact import Exact, storable
from scoring.results import SeatResult, Status
from tournament.changes import Change, FieldRefusal, Right, required_reason
from tournament.models import Game, Player, Sanction
from tournament.play.repair import Repair, repair_seats
from tournament.play.seats import restore_seats, vacate_seats
from tournament.registration import waiting


def warn(change: Change, player: Player, reason: str) -> None:
    change.require(Right.WARN)
    reason = required_reason(reason)
    player.sanctions.create(kind=Sanction.Kind.WARNING, reason=reason)
    change.log("warned", reason, player=player.number, touched=[player])


def penalise(change: Change, player: Player, points: Exact, reason: str) -> list[Repair]:
    """Negative points are a bonus. They go to the stage now played, or else the last one ranked."""
    change.require(Right.WARN)
    ranked = [stage for stage in change.event.stage_by_key.values() if stage.rules.ranking]
    if not ranked:
        raise Refusal(_("This format has no points to take a penalty from."), "no_standings")
    if not points:
        raise FieldRefusal("points", _("Give a number other than 0."), "no_points")
    reason, stage = required_reason(reason), change.event.open_stage or ranked[-1]
    if stage.closed_at:
        change.require(Right.OVERRULE)
    taken = str(storable(points))
    player.sanctions.create(
        kind=Sanction.Kind.PENALTY, reason=reason, points=taken, stage_key=stage.key
    )
    change.log("penalised", reason, player=player.number, points=taken, touched=[player])
    return repair_seats(change)


def exclude(change: Change, player: Player, reason: str) -> None:
    change.require(Right.EXCLUDE)
    reason = required_reason(reason)
    if not Sanction.objects.exclusions().filter(player=player, game=None).exists():
        _exclude(change, player, reason, None)
        if not Player.objects.waiting().filter(pk=player.pk).update(waiting_order=None):
            waiting.promote(change, 1)


def _exclude(change: Change, player: Player, reason: str, game: Game | None) -> None:
    player.sanctions.create(kind=Sanction.Kind.EXCLUSION, reason=reason, game=game)
    vacate_seats(player)
    change.log("excluded", reason, player=player.number, touched=[player])


def lift(change: Change, sanction: Sanction, reason: str) -> list[Repair]:
    """Somebody who was wrongly excluded may have earned a seat."""
    change.require(Right.EXCLUDE)
    _lift(change, sanction, required_reason(reason))
    return repair_seats(change)


def _lift(change: Change, sanction: Sanction, reason: str) -> None:
    if not sanction.lifted_at:
        sanction.lifted_at = change.now
        sanction.save()
        if sanction.kind == Sanction.Kind.EXCLUSION:
            restore_seats(sanction.player)
        player = sanction.player
        change.log("sanction_lifted", reason, player=player.number, touched=[player])


def follow_sheet(
    change: Change, game: Game, before: Sequence[SeatResult], after: Sequence[SeatResult]
) -> None:
    """Excludes whoever the sheet says was excluded, and lifts that if the sheet is corrected."""
    for index, seat in enumerate(game.seats.select_related("player")):
        was = len(before) == len(after) and before[index].status is Status.EXCLUDED
        if after[index].status is not Status.EXCLUDED:
            for sanction in game.sanctions.filter(player=seat.player) if was else ():
                _lift(change, sanction, "")
        elif not was:
            _exclude(change, seat.player, "", game)
