"""How long each player keeps the table waiting. The referee judges whether it is stalling (C1).

Times are seconds on any one clock.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from games.match.engine import Action, Prompt

# A wait is slow from half a minute, if it is also three times what is usual at this table.
SLOW_SECONDS, SLOW_TIMES_USUAL = 30, 3
# One player's slow waits near the end must add up to this before anybody is warned.
WARNING_SECONDS = 60
# Several players or the referee take part in these, so their time is no one player's.
_SHARED = ("auction", "trade", "shortage", "unclaimed", "leave", "correct", "ruling", "undo")


class Press(NamedTuple):
    """An action of the log, as the scribe entered it."""

    number: int
    seat: int | None
    # None where no console timed it.
    pressed: float | None
    arrived: float


class Wait(NamedTuple):
    """The time before an action. `seat` is None when it is no one player's."""

    number: int
    seat: int | None
    seconds: float


class Pace(NamedTuple):
    seat: int
    moves: int
    total: float
    usual: float | None
    longest: float | None
    usual_near_end: float | None
    # Their slow waits near the end, if they are enough for a warning.
    slow: tuple[Wait, ...]


def waited_on(action: Action, prompt: Prompt | None) -> int | None:
    """Whose time led up to this action. A call of time ends the wait of the player in turn."""
    if prompt is None or action["do"] in _SHARED:
        return None
    seat: int | None = action.get("seat", prompt.seat)
    return seat


def waits(
    presses: Iterable[Press], standing: Collection[int], pauses: Sequence[Sequence[float]] = ()
) -> list[Wait]:
    """Before each action that stands, without the time for which the clock was paused."""
    found = []
    for before, press in pairwise(presses):
        if before.pressed is None or press.pressed is None or press.number not in standing:
            continue
        # A scribe may sit out a wifi gap, so the wait then starts when the console answers again.
        start = before.arrived if before.arrived <= press.pressed else before.pressed
        if start <= (end := press.pressed):
            paused = sum(max(0, min(end, until) - max(start, since)) for since, until in pauses)
            found.append(Wait(press.number, press.seat, max(0, end - start - paused)))
    return found


def paces(timed: Sequence[Wait], seats: int, near_end_from: int | None) -> list[Pace]:
    """`near_end_from` is the number of the first action in the clock's last minutes."""

    def is_late(wait: Wait) -> bool:
        return near_end_from is not None and wait.number >= near_end_from

    usual_at_table = _usual([wait for wait in timed if wait.seat and not is_late(wait)]) or 0
    slow_from = max(SLOW_SECONDS, SLOW_TIMES_USUAL * usual_at_table)
    found = []
    for seat in range(1, seats + 1):
        own = [wait for wait in timed if wait.seat == seat]
        late = list(filter(is_late, own))
        slow = tuple(wait for wait in late if wait.seconds >= slow_from)
        found.append(
            Pace(
                seat,
                moves=len(own),
                total=sum(wait.seconds for wait in own),
                usual=_usual(own),
                longest=max((wait.seconds for wait in own), default=None),
                usual_near_end=_usual(late),
                slow=slow if sum(wait.seconds for wait in slow) >= WARNING_SECONDS else (),
            )
        )
    return found


def _usual(timed: Sequence[Wait]) -> float | None:
    return median(wait.seconds for wait in timed) if timed else None
