"""What lies between two of an event's stamps, so that a reader can fetch only that.

Steps are kept in the cache. Where one is missing, the whole event is read again.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.conf import settings
from django.core.cache import cache

from tournament.models import Game, Player

KEEP_SECONDS = 600
# Past these, reading everything is about as quick.
MOST_STEPS = 200
MOST_TOUCHED = 400


@dataclass
class Touched:
    """Touching a player also touches the game that they sit at, and a game touches its players."""

    player_ids: set[int] = field(default_factory=set)
    sheet_numbers: set[int] = field(default_factory=set)

    def add(self, changed: Iterable[Player | Game]) -> None:
        for one in changed:
            if isinstance(one, Player):
                self.player_ids.add(one.pk)
            else:
                self.sheet_numbers.add(one.sheet_number)

    @property
    def is_small(self) -> bool:
        return len(self.player_ids) + len(self.sheet_numbers) <= MOST_TOUCHED


def note_step(before: str, after: str, touched: Touched) -> None:
    """Call it before committing: the step of a change that is rolled back is never read."""
    if touched.is_small:
        step = before, touched.player_ids, touched.sheet_numbers
        cache.set(_key(after), step, KEEP_SECONDS)


def touched_between(before: str, after: str) -> Touched | None:
    """None if anything may have changed."""
    touched = Touched()
    for _ in range(MOST_STEPS):
        if after == before:
            return touched if touched.is_small else None
        if not (step := cache.get(_key(after))):
            return None
        after, player_ids, sheet_numbers = step
        touched.player_ids |= player_ids
        touched.sheet_numbers |= sheet_numbers
    return None


def _key(stamp: str) -> str:
    return f"step:{settings.RELEASE}:{stamp}"
