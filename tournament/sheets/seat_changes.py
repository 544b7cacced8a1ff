"""Changing who holds a seat, and whether it is a stand-in's (Q1). Results stay with the seat."""

from django.utils.translation import gettext as _

from scoring.states import SheetState
from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Bye, Game, Player, Round, Seat
from tournament.play.drawn_seats import put_on_record
from tournament.play.games import require_live
from tournament.play.repair import Repair, repair_seats
from tournament.play.seats import require_entrants, require_free, vacate_seats
from tournament.play.why import ChangeReason
from tournament.rules.causes import Cause


def needs_reason(game: Game) -> bool:
    """A seat that was drawn or has a result takes an organiser and a reason to change."""
    return bool(game.round_id) or game.sheet.state().handed_in


def change_seat(
    change: Change,
    seat: Seat,
    player: Player,
    *,
    stand_in: bool,
    reason: str = "",
    cause: str = Cause.OTHER,
) -> list[Repair]:
    """For somebody who wandered off, sat at the wrong table, or was misread on a sheet."""
    change.require(Right.RUN_TABLES)
    game = seat.game
    require_live(game)
    why = ChangeReason()
    if needs_reason(game):
        change.require(Right.OVERRULE)
        why = ChangeReason.of(cause, reason)
        reason = why.logged
    if stand_in and game.eliminates:
        raise FieldRefusal("stand_in", _("The knock-out has no stand-ins."), "no_stand_ins")
    if not (game.round_id or stand_in or player.merged_into_id):
        require_entrants(change, [player], "player")
    if player != seat.player:
        if game.seats.filter(player=player).exists():
            raise FieldRefusal("player", _("A player is listed twice."), "player_listed_twice")
        if game.round:
            _change_drawn_seat(change, game.round, seat, player, stand_in, why)
        else:
            _take_over(change, seat, player, reason)
    if stand_in != seat.stand_in:
        Seat.objects.filter(pk=seat.pk).update(stand_in=stand_in)
        action = "stand_in_marked" if stand_in else "stand_in_unmarked"
        change.log(action, reason, player=player.number, sheet=game.sheet_number, touched=[game])
    return repair_seats(change)


def _change_drawn_seat(
    change: Change, round_: Round, seat: Seat, player: Player, stand_in: bool, why: ChangeReason
) -> None:
    """With somebody from another table of the round, the two change places."""
    reason = why.logged
    games = round_.games.live().in_state(*(s for s in SheetState if s is not SheetState.VOID))
    other = Seat.objects.filter(game__in=games, player=player).order_by("absent").first()
    if not games.contains(seat.game):
        raise FieldRefusal("player", _("This game is already void."), "game_void")
    if other:
        leaving, numbers = seat.player, (other.drawn_as, seat.drawn_as)
        Seat.objects.filter(pk__in=[seat.pk, other.pk]).update(occupied=False)
        _hand_over(change, seat, player, reason, numbers[0])
        _hand_over(change, other, leaving, reason, numbers[1])
    elif seat.game.eliminates:
        raise FieldRefusal(
            "player", _("A knock-out seat can only be exchanged with another."), "exchange_only"
        )
    elif not stand_in and round_.stage != change.event.first_stage:
        raise FieldRefusal(
            "stand_in", _("After a cut, a newcomer can only be a stand-in."), "stand_in_only"
        )
    else:
        _take_over(change, seat, player, reason)
    Bye.objects.filter(round=round_, player=player).delete()
    tables = {s.game.table_number or 0: s.game.as_drawn() for s in (seat, other) if s}
    put_on_record(
        change, round_.pk, tables, kind="by_hand" if other else "correction", **why._asdict()
    )


def _take_over(change: Change, seat: Seat, player: Player, reason: str) -> None:
    if seat.game.on_floor or player.merged_into_id:
        require_free(player, "player")
        Player.objects.filter(pk=player.pk).update(queued_at=None)
    seat.absent = seat.absent and seat.game.sheet.state().handed_in
    _hand_over(change, seat, player, reason, None)


def _hand_over(
    change: Change, seat: Seat, player: Player, reason: str, drawn_as: int | None
) -> None:
    game, former = seat.game, seat.player
    seat.player, seat.drawn_as, seat.occupied = player, drawn_as, game.on_floor and not seat.absent
    seat.save()
    # An exclusion written on the sheet applies to whoever really sat there.
    game.sanctions.filter(player=former).update(player=player)
    if not change.event.players.available().contains(player):
        vacate_seats(player)
    change.log(
        "seat_changed", reason, player=player.number, former=former.number, sheet=game.sheet_number
    )
