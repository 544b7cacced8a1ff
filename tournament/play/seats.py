"""Who may sit down, and what becomes of a player's seat when they go or come back."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from games.text import Text
from tournament.changes import Change, FieldRefusal
from tournament.models import Game, Player, Sanction, Seat
from tournament.rules.wording import allowed_tables
from tournament.state import fresh
from tournament.words import say

NOT_AN_ENTRANT = Text("{player} has not qualified for this stage.")


def why_not_free(player: Player) -> str:
    """Why a player cannot sit down now; empty if they can."""
    if player.merged_into_id:
        return _("%(player)s was merged into another player.") % {"player": player}
    if Sanction.objects.exclusions().filter(player=player).exists():
        return _("%(player)s is excluded.") % {"player": player}
    if player.waiting_order:
        return _("%(player)s is on the waiting list.") % {"player": player}
    if player.withdrawn_at:
        return _("%(player)s has withdrawn. Reinstate them first.") % {"player": player}
    if seat := player.seats.filter(occupied=True).first():
        message = _("%(player)s is already at table %(table)s.")
        return message % {"player": player, "table": seat.game.table_number}
    return ""


def require_free(player: Player, field: str = "players") -> None:
    if reason := why_not_free(player):
        raise FieldRefusal(field, reason, "player_not_free")


def require_entrants(change: Change, players: Iterable[Player], field: str = "players") -> None:
    """For walk-in play that follows a cut."""
    if change.event.queue_stage.position > 1:
        state = fresh(change.event)
        for player in (p for p in players if not state.may_queue(state.players[p.pk])):
            raise FieldRefusal(field, say(NOT_AN_ENTRANT.fill(player=player)), "not_an_entrant")


def check_table_size(change: Change, players: Sequence[Player]) -> None:
    sizes = change.event.queue_stage.rules.sizes
    if len(set(players)) < len(players):
        raise FieldRefusal("players", _("A player is listed twice."), "player_listed_twice")
    if len(players) not in sizes:
        raise FieldRefusal("players", say(allowed_tables(sizes)), "bad_table_size")


def vacate_seats(*players: Player) -> None:
    """Takes players out of the queue, and out of any table that has not kicked off."""
    Player.objects.among(players).update(queued_at=None)
    seats = Seat.objects.filter(player__in=players, occupied=True, game__in=Game.objects.waiting())
    seats.update(absent=True, occupied=False, out_order=None)


def restore_seats(*players: Player) -> None:
    """Gives back a drawn seat, unless they have missed its kick-off (K3)."""
    free = Player.objects.among(players).available().exclude(seats__occupied=True)
    drawn = Game.objects.waiting().exclude(round=None)
    seats = Seat.objects.filter(player__in=free, absent=True, game__in=drawn)
    one_each = dict(seats.values_list("player", "pk"))
    Seat.objects.filter(pk__in=one_each.values()).update(absent=False, occupied=True)
