"""What players' pages show beyond the published state, read once for each stamp."""

import threading
import time
from collections import defaultdict
from dataclasses import dataclass

from cachetools import LRUCache

from tournament.models import Event, Message
from tournament.play.reports import Report, open_reports
from tournament.rules.participation import Participation
from tournament.rules.timetable import Slot
from tournament.state import published

# For this long, polls are answered without asking the database whether anything changed.
TRUSTED_SECONDS = 1


@dataclass
class Bulletin:
    event: Event
    terms: Participation
    slots: list[Slot]
    # The player id for each link that works.
    holders: dict[str, int]
    # By sheet number.
    reports: dict[int, Report]
    calls: set[int]
    # By player id: each unread message's id, text and corrected round.
    messages: dict[int, list[tuple[int, str, int | None]]]
    checked_at: float


_latest: LRUCache[int, Bulletin] = LRUCache(16)
_lock = threading.Lock()


def bulletin_of(event: Event) -> Bulletin:
    """`event` must just have been read."""
    with _lock:
        known = _latest.get(event.pk)
        if not known or known.event.stamp != event.stamp:
            known = _latest[event.pk] = _read(event)
        known.checked_at = time.monotonic()
        return known


def recent_bulletin(token: str) -> Bulletin | None:
    """Of the event in which this link works."""
    with _lock:
        known = next((one for one in _latest.values() if token in one.holders), None)
    return known if known and time.monotonic() - known.checked_at < TRUSTED_SECONDS else None


def _read(event: Event) -> Bulletin:
    messages = defaultdict(list)
    unread = Message.objects.filter(player__event=event)
    for player, pk, text, round_ in unread.values_list("player", "pk", "text", "corrected_round"):
        messages[player].append((pk, text, round_))
    calls = set(event.games.exclude(called_at=None).values_list("sheet_number", flat=True))
    reports = open_reports(event, published(event))
    holders = dict(event.players.listed().filter(anonymised=False).values_list("link", "pk"))
    return Bulletin(event, event.terms, event.slots, holders, reports, calls, dict(messages), 0)
