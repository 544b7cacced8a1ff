"""Notices that the laptop's time was changed, so that no table gains or loses a minute by it."""

import sys
import time
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.changes import TERMINAL, changing
from tournament.floor import clocks
from tournament.models import Event, Game

LOOK_SECONDS = 1
# Less is the network's fine tuning.
NOTICED = timedelta(seconds=10)
# Two machines never quite agree, and a backup may come from another.
TOLERATED = timedelta(minutes=1)


def uptime() -> float:
    """Seconds that nobody can set. They count sleep too, since play goes on under a shut lid."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


def _booted() -> datetime:
    """It moves exactly as far as the time is changed."""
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
                    clocks.carry(change, moved, since)
            elif _lead(event) > TOLERATED:
                with changing(event, TERMINAL) as change:
                    clocks.carry(change, -_lead(event), change.now)
        self._booted, self._looked = booted, looked


def _lead(event: Event) -> timedelta:
    """How far its log is in the future: the least that the time went back while nobody watched."""
    log = event.audit.order_by("-id")
    if not (start := log.filter(action__in=("clock_started", "clocks_carried")).first()):
        return timedelta()
    latest = log.filter(id__gte=start.pk).order_by("-at").values_list("at", flat=True)[0]
    return max(latest - timezone.now(), timedelta())
