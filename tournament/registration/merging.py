"""Joining two registrations of one person."""

from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal
from tournament.models import Player, Role, Seat
from tournament.play.repair import Repair, repair_seats
from tournament.play.seats import leave_the_floor
from tournament.rules.names import is_first_name

# Taken from the duplicate where the kept registration has none.
CARRIED = (
    *("first_name", "alias", "minor", "unnamed", "email", "phone", "group", "user"),
    *("queued_at", "checked_in", "ineligible", "fixed_table"),
)


def merge(change: Change, duplicate: Player, kept: Player) -> list[Repair]:
    """`kept` takes the games and sanctions, and keeps its own number, name and lot."""
    change.require(Role.ORGANISER)
    _check(change, duplicate, kept)
    # A retired game was never played, and may hold both.
    seats = duplicate.seats.filter(game__retired=False)
    seats.filter(drawn_as=None).update(drawn_as=duplicate.number)
    seats.update(player=kept)
    for round_ in change.event.rounds.all():
        ids = (kept.pk if pk == duplicate.pk else pk for pk in round_.entrants)
        round_.entrants = list(dict.fromkeys(ids))
        round_.save()
    duplicate.sanctions.update(player=kept)
    duplicate.duplicates.update(merged_into=kept)
    # Somebody who went home and registered again is back.
    kept.withdrawn_at = duplicate.withdrawn_at and kept.withdrawn_at
    for field in CARRIED:
        setattr(kept, field, getattr(kept, field) or getattr(duplicate, field))
    if not is_first_name(kept.name, kept.first_name):
        kept.first_name = ""
    if kept.seats.filter(occupied=True).exists():
        kept.queued_at = None
    kept.save()
    duplicate.merged_into, duplicate.queued_at = kept, None
    duplicate.save()
    if not change.event.players.available().filter(pk=kept.pk).exists():
        leave_the_floor(kept)
    change.log("merged", player=kept.pk, duplicate=duplicate.pk)
    return repair_seats(change)


def _check(change: Change, duplicate: Player, kept: Player) -> None:
    if duplicate == kept or duplicate.merged_into_id or kept.merged_into_id:
        raise FieldRefusal("kept", _("Choose two different players."))
    if duplicate.anonymised or kept.anonymised:
        raise FieldRefusal("kept", _("This player was anonymised."))
    seats = Seat.objects.filter(game__retired=False)
    shared = seats.filter(player=duplicate, game__seats__player=kept).first()
    if shared:
        message = _("They played together on sheet %(sheet)s, so they are two people.")
        raise FieldRefusal("kept", message % {"sheet": shared.game.number})
    if seats.filter(player__in=[duplicate, kept], occupied=True).count() > 1:
        raise FieldRefusal("kept", _("Both are sitting at a table now. Free one seat first."))
    drawn = seats.filter(player=duplicate, game__round__isnull=False)
    if any(seat.game.is_knockout for seat in drawn):
        message = _("%(player)s has a seat in the knock-out, so that registration stays.")
        raise FieldRefusal("kept", message % {"player": duplicate})
    if due := drawn.filter(game__in=change.event.games.due()).first():
        message = _("Sheet %(sheet)s must be in first.")
        raise FieldRefusal("kept", message % {"sheet": due.game.number})
    played = seats.filter(player=kept, absent=False).values("game__round")
    if drawn.filter(absent=False, game__round__in=played).exists():
        raise FieldRefusal("kept", _("They played in the same round, so they are two people."))
