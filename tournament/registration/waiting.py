"""The event's capacity, and its waiting list."""

from collections.abc import Sequence

from django.db.models import Max

from tournament.changes import Change
from tournament.models import Event, Mail, Player
from tournament.play.telling import post_mail


def free_places(event: Event) -> int | None:
    """None with no capacity."""
    capacity = event.terms.capacity
    return None if capacity is None else max(0, capacity - event.players.available().count())


def is_full(event: Event) -> bool:
    """A place that came free is for those who wait, not for a newcomer."""
    return free_places(event) == 0 or event.players.waiting().exists()


def put_last(change: Change, player: Player) -> None:
    """The caller saves them."""
    last = change.event.players.aggregate(last=Max("waiting_order"))["last"]
    player.waiting_order, player.withdrawn_at = (last or 0) + 1, change.now


def promote(change: Change, most: int | None = None) -> None:
    """Once play has begun, those who wait may have gone home, so the desk gives out the places."""
    waiting = change.event.players.waiting()
    if not waiting.exists() or change.event.games.live().exists():
        return
    limits = [limit for limit in (free_places(change.event), most) if limit is not None]
    give_places(change, list(waiting[: min(limits, default=None)]))


def give_places(change: Change, players: Sequence[Player]) -> None:
    if players:
        promoted = Player.objects.among(players)
        promoted.update(waiting_order=None, withdrawn_at=None)
        post_mail(promoted, Mail.Kind.PLACE)
        change.log("promoted", players=[player.number for player in players], touched=players)
