"""Every change is logged for good and makes the hall's pages anew, so one link may make few."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.cache import cache
from django.http import Http404
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, changing
from tournament.models import Player
from tournament.personal.access import PlayerRequest

MAX_A_MINUTE = 20


@contextmanager
def acting(request: PlayerRequest) -> Iterator[tuple[Change, Player]]:
    """Gives the change, and the player as read under its lock."""
    with changing(request.event, request.actor) as change:
        player = change.event.players.listed().filter(link=request.player.link).first()
        if not player:
            raise Http404
        key = f"changes:{change.event.uuid}:{player.number}:{int(change.now.timestamp() // 60)}"
        if (made := cache.get(key, 0)) >= MAX_A_MINUTE:
            raise Refusal(_("That is too many changes. Wait a minute."), "too_many_changes")
        yield change, player
        if change.entries and not change.is_preview:
            cache.set(key, made + 1, 60)
