"""Keeps the latest state of a few events, so that it is computed once however many ask."""

import gc
import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import count

from tournament.models import Event
from tournament.state.build import Builder, build
from tournament.state.event import EventState
from tournament.state.rows import Rows, read_rows, reread, snapshot
from tournament.state.scorer import Scorer
from tournament.state.touched import touched_between

KEPT_EVENTS = 12
# Players and seats, over all the events kept: room for two at the limit.
KEPT_SIZE = 130_000
LARGE = 20_000


@dataclass
class _Reading:
    """One look at the database, which serves both the staff's state and the public's."""

    rows: Rows
    turn: int
    # By whether they are the public's. They pass from a reading to one that follows from it.
    builders: dict[bool, Builder]
    states: dict[bool, EventState] = field(default_factory=dict)


@dataclass
class _Kept:
    computing: threading.Lock = field(default_factory=threading.Lock)
    scorer: Scorer = field(default_factory=Scorer)
    reading: _Reading | None = None
    size: int = 0


_events: OrderedDict[int, _Kept] = OrderedDict()
_sorting = threading.Lock()
# Tells whether a reading began after a request arrived.
_turns = count()


def current(event: Event) -> EventState:
    return _cached(event, public=False)


def published(event: Event) -> EventState:
    return _cached(event, public=True)


def fresh(event: Event) -> EventState:
    """Never cached: the stamp does not change until the transaction ends."""
    return build(read_rows(event), public=False, scorer=_kept(event).scorer)


def _kept(event: Event) -> _Kept:
    with _sorting:
        kept = _events.setdefault(event.pk, _Kept())
        _events.move_to_end(event.pk)
        while len(_events) > KEPT_EVENTS or (
            len(_events) > 1 and sum(other.size for other in _events.values()) > KEPT_SIZE
        ):
            _events.popitem(last=False)
        return kept


def _cached(event: Event, *, public: bool) -> EventState:
    arrived, kept = next(_turns), _kept(event)
    if state := _ready(kept.reading, event, public):
        return state
    with kept.computing:
        if not kept.reading or not _will_do(kept.reading, event, arrived):
            turn = next(_turns)
            with snapshot():
                now = Event.objects.get(pk=event.pk)
                kept.reading = _catch_up(kept.reading, now, turn) or _start_over(kept, now, turn)
            kept.size = len(kept.reading.rows.players) + 4 * len(kept.reading.rows.games)
        reading = kept.reading
        if public not in reading.states:
            reading.states[public] = reading.builders[public].build(reading.rows)
        return reading.states[public]


def _catch_up(former: _Reading | None, event: Event, turn: int) -> _Reading | None:
    touched = former and touched_between(former.rows.event.stamp, event.stamp)
    if not (former and touched):
        return None
    return _Reading(reread(former.rows, event, touched), turn, former.builders)


def _start_over(kept: _Kept, event: Event, turn: int) -> _Reading:
    # Dropped first, so that memory never holds the old and the new together.
    kept.reading = None
    if kept.size > LARGE:
        # A table that was rendered from it can still hold much of it, in a cycle.
        gc.collect()
    builders = {public: Builder(public, kept.scorer) for public in (True, False)}
    return _Reading(read_rows(event), turn, builders)


def _ready(reading: _Reading | None, event: Event, public: bool) -> EventState | None:
    is_current = reading and reading.rows.event.stamp == event.stamp
    return reading.states.get(public) if reading and is_current else None


def _will_do(reading: _Reading, event: Event, arrived: int) -> bool:
    """While sheets keep coming in, those who queued for one reading must not each start another."""
    stamp = reading.rows.event.stamp
    if stamp == event.stamp or reading.turn > arrived:
        return True
    return Event.objects.filter(pk=event.pk, stamp=stamp).exists()
