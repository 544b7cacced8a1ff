"""What lies between two of an event's stamps, so that a reader can fetch only that.

Steps are kept in the cache. Where one is missing, the whole event is read again.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.core.cache import cache

from tournament.models import AuditEntry

KEEP_SECONDS = 600
# Past these, reading everything is about as quick.
MOST_STEPS = 200
MOST_TOUCHED = 400

# These change no draw, and no player or game but those that their audit entry names and the
# players of those games. `tests/test_catching_up.py` holds them to it.
CONFINED = frozenset(
    {
        *("registered", "player_edited", "checked_in", "check_in_undone", "warned"),
        *("queued", "dequeued", "seated", "seating_cancelled", "table_freed", "game_recorded"),
        *("marked_absent", "marked_present", "bankruptcy_noted", "bankruptcy_undone"),
        *("clock_started", "clock_paused", "clock_extended", "clock_reset", "match_opened"),
        *("sheet_drafted", "sheet_submitted", "sheet_confirmed", "sheet_corrected"),
        *("sheet_disputed", "own_table_confirmed"),
    }
)


@dataclass
class Touched:
    players: set[int] = field(default_factory=set)
    sheets: set[int] = field(default_factory=set)
    # Physical tables, standing for the games now at them.
    tables: set[int] = field(default_factory=set)


def note_step(before: str, after: str, entries: Sequence[AuditEntry]) -> None:
    """Call before committing. If that fails, nobody ever asks for the stamp `after`."""
    if all(entry.action in CONFINED for entry in entries):
        cache.set(_key(after), (before, [entry.details for entry in entries]), KEEP_SECONDS)


def touched_between(before: str, after: str) -> Touched | None:
    """None if anything may have changed."""
    touched = Touched()
    for _ in range(MOST_STEPS):
        if after == before:
            size = len(touched.players) + len(touched.sheets) + len(touched.tables)
            return touched if size <= MOST_TOUCHED else None
        if not (step := cache.get(_key(after))):
            return None
        after, logged = step
        for details in logged:
            touched.players.update(
                details.get("players", ()), filter(None, [details.get("player")])
            )
            touched.sheets.update(filter(None, [details.get("sheet")]))
            touched.tables.update(details.get("tables", ()))
    return None


def _key(stamp: str) -> str:
    return f"step:{settings.RELEASE}:{stamp}"
