"""Notices that the laptop's time was changed, so that no table gains or loses a minute by it."""

import sys
import time
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.changes import TERMINAL, changing
from tournament.floor import clocks
from tournament.models import Event, Game

LOOK_SECONDS = 1
# A smaller change is ordinary clock synchronisation.
NOTICED = timedelta(seconds=10)
# Two machines never quite agree, and a backup may come from another.
TOLERATED = timedelta(minutes=1)


def uptime() -> float:
    """Unaffected by setting the clock. It counts sleep, since play goes on under a shut lid."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


def _booted() -> datetime:
    """The boot time by today's clock, which moves exactly as far as the clock is changed."""
    return timezone.now() - timedelta(seconds=uptime())


class Watch:
    def __init__(self) -> None:
        self._booted, self._looked = _booted(), uptime()

    def look(self) -> None:
        booted, looked = _booted(), uptime()
        moved, since = booted - self._booted, booted + timedelta(seconds=self._looked)
        timed = Game.objects.filter(on_floor=True, paused_at=None).exclude(ends_at=None)
        for event in Event.objects.filter(pk__in=timed.values("event")):
            if abs(moved) > NOTICED:
                with changing(event, TERMINAL) as change:
                    clocks.shift(change, moved, since)
            elif _log_ahead_by(event) > TOLERATED:
                with changing(event, TERMINAL) as change:
                    clocks.shift(change, -_log_ahead_by(event), change.now)
        self._booted, self._looked = booted, looked


def _log_ahead_by(event: Event) -> timedelta:
    """An entry dated in the future shows that the clock was put back while the server was off."""
    log = event.audit.order_by("-id")
    if not (start := log.filter(action__in=("clock_started", "clocks_carried")).first()):
        return timedelta()
    latest = log.filter(id__gte=start.pk).order_by("-at").values_list("at", flat=True)[0]
    return max(latest - timezone.now(), timedelta())
