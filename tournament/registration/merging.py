"""Joining two registrations of one person."""

from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Player, Seat
from tournament.play.repair import Repair, repair_seats
from tournament.play.seats import vacate_seats
from tournament.registration import waiting
from tournament.rules.names import is_first_name

# Taken from the duplicate where the kept registration has none.
CARRIED = (
    *("first_name", "alias", "minor", "unnamed", "email", "phone", "group", "user"),
    *("queued_at", "checked_in", "ineligible", "fixed_table"),
    *("seed", "team", "categories", "pair_names", "member"),
    *("paid", "answers", "guardian", "consented_at", "language", "erasure_asked_at"),
)


def merge(change: Change, duplicate: Player, kept: Player) -> list[Repair]:
    """`kept` takes the games and sanctions, and keeps its own number, name and lot."""
    change.require(Right.MERGE)
    _check(change, duplicate, kept)
    # A retired game was never played, and may hold both.
    seats = duplicate.seats.filter(game__retired=False)
    seats.filter(drawn_as=None).update(drawn_as=duplicate.number)
    seats.update(player=kept)
    for round_ in change.event.rounds.all():
        numbers = (kept.number if n == duplicate.number else n for n in round_.entrants)
        round_.entrants = list(dict.fromkeys(numbers))
        round_.save()
    duplicate.byes.filter(round__in=kept.byes.values("round")).delete()
    duplicate.byes.update(player=kept)
    # One of the two registrations played while the other sat out.
    played = kept.seats.filter(game__retired=False, absent=False)
    kept.byes.filter(round__in=played.values("game__round")).delete()
    duplicate.sanctions.update(player=kept)
    duplicate.duplicates.update(merged_into=kept)
    # Somebody who went home and registered again is back.
    kept.withdrawn_at = duplicate.withdrawn_at and kept.withdrawn_at
    orders = [order for order in (kept.waiting_order, duplicate.waiting_order) if order]
    kept.waiting_order = min(orders, default=None) if kept.withdrawn_at else None
    for field in CARRIED:
        setattr(kept, field, getattr(kept, field) or getattr(duplicate, field))
    if not is_first_name(kept.name, kept.first_name):
        kept.first_name = ""
    if kept.seats.filter(occupied=True).exists():
        kept.queued_at = None
    kept.save()
    duplicate.merged_into, duplicate.queued_at, duplicate.waiting_order = kept, None, None
    duplicate.save()
    if not change.event.players.available().filter(pk=kept.pk).exists():
        vacate_seats(kept)
    change.log("merged", player=kept.number, duplicate=duplicate.number)
    waiting.promote(change, 1)
    return repair_seats(change)


def _check(change: Change, duplicate: Player, kept: Player) -> None:
    if duplicate == kept or duplicate.merged_into_id or kept.merged_into_id:
        raise FieldRefusal("kept", _("Choose two different players."), "same_player")
    if duplicate.anonymised or kept.anonymised:
        raise FieldRefusal("kept", _("This player was anonymised."), "player_anonymised")
    seats = Seat.objects.filter(game__retired=False)
    shared = seats.filter(player=duplicate, game__seats__player=kept).first()
    if shared:
        message = _("They played together on sheet %(sheet)s, so they are two people.")
        raise FieldRefusal("kept", message % {"sheet": shared.game.sheet_number}, "two_people")
    if seats.filter(player__in=[duplicate, kept], occupied=True).count() > 1:
        raise FieldRefusal(
            "kept", _("Both are sitting at a table now. Free one seat first."), "both_seated"
        )
    drawn = seats.filter(player=duplicate, game__round__isnull=False)
    if any(seat.game.eliminates for seat in drawn):
        message = _("%(player)s has a seat in the knock-out, so that registration stays.")
        raise FieldRefusal("kept", message % {"player": duplicate}, "seat_in_bracket")
    if due := drawn.filter(game__in=change.event.games.due()).first():
        message = _("Sheet %(sheet)s must be in first.")
        raise FieldRefusal("kept", message % {"sheet": due.game.sheet_number}, "sheets_due")
    played = seats.filter(player=kept, absent=False).values("game__round")
    if drawn.filter(absent=False, game__round__in=played).exists():
        raise FieldRefusal(
            "kept", _("They played in the same round, so they are two people."), "two_people"
        )
