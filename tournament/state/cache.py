"""Keeps the latest state of a few events, so that it is computed once however many ask."""

import gc
import threading
from dataclasses import dataclass, field
from time import perf_counter

from cachetools import LRUCache

from tournament.models import Event
from tournament.state.build import Builder, build
from tournament.state.event import EventState
from tournament.state.rows import Rows, read_rows, reread, snapshot
from tournament.state.scorer import Scorer
from tournament.state.touched import touched_between

# Sizes count players and seats. There is room for two events at the limit, or 13 small ones.
CACHE_SIZE = 130_000
SMALLEST = 10_000
LARGE = 20_000


@dataclass
class _Reading:
    """An event's rows at one instant, and the staff's and public's states built from them."""

    rows: Rows
    began: float
    # Keyed by `public`. Handed on to the next reading, so that it builds only what changed.
    builders: dict[bool, Builder]
    states: dict[bool, EventState] = field(default_factory=dict)


@dataclass
class _CachedEvent:
    computing: threading.Lock = field(default_factory=threading.Lock)
    scorer: Scorer = field(default_factory=Scorer)
    reading: _Reading | None = None
    # The latest that the public has seen. The staff's readings must not make a crowd build anew.
    public_reading: _Reading | None = None
    size: int = SMALLEST


_events: LRUCache[int, _CachedEvent] = LRUCache(CACHE_SIZE, lambda entry: entry.size)
_cache_lock = threading.Lock()


def current(event: Event) -> EventState:
    return _cached(event, public=False)


def published(event: Event) -> EventState:
    return _cached(event, public=True)


def fresh(event: Event) -> EventState:
    """Never cached: the stamp does not change until the transaction ends."""
    return build(read_rows(event), public=False, scorer=_entry(event).scorer)


def event_read_since(slug: str, moment: float) -> Event | None:
    """The event as it was read after `moment`, by `perf_counter`. It is shared: never change it."""
    with _cache_lock:
        readings = [entry.public_reading for entry in _events.values()]
    recent = (reading.rows.event for reading in readings if reading and reading.began > moment)
    return next((event for event in recent if event.slug == slug), None)


def _entry(event: Event) -> _CachedEvent:
    with _cache_lock:
        return _events.setdefault(event.pk, _CachedEvent())


def _resize(event: Event, entry: _CachedEvent, rows: Rows) -> None:
    entry.size = min(max(len(rows.players) + 4 * len(rows.games), SMALLEST), CACHE_SIZE)
    with _cache_lock:
        # The cache measures an entry only when it is stored.
        _events.pop(event.pk, None)
        _events[event.pk] = entry


def _cached(event: Event, *, public: bool) -> EventState:
    arrived, entry = perf_counter(), _entry(event)
    if state := _ready(entry.public_reading if public else entry.reading, event, public):
        return state
    with entry.computing:
        if not entry.reading or not _is_recent_enough(entry.reading, event, arrived):
            began = perf_counter()
            with snapshot():
                now = Event.objects.get(pk=event.pk)
                entry.reading = _catch_up(entry.reading, now, began) or _start_over(
                    entry, now, began
                )
            _resize(event, entry, entry.reading.rows)
        reading = entry.reading
        if public not in reading.states:
            reading.states[public] = reading.builders[public].build(reading.rows)
        if public:
            entry.public_reading = reading
        return reading.states[public]


def _catch_up(former: _Reading | None, event: Event, began: float) -> _Reading | None:
    touched = former and touched_between(former.rows.event.stamp, event.stamp)
    if not (former and touched):
        return None
    return _Reading(reread(former.rows, event, touched), began, former.builders)


def _start_over(entry: _CachedEvent, event: Event, began: float) -> _Reading:
    # Dropped first, so that memory never holds the old and the new together.
    entry.reading = entry.public_reading = None
    if entry.size > LARGE:
        # A rendered django-tables2 table can still hold the old state, in a reference cycle.
        gc.collect()
    builders = {public: Builder(public, entry.scorer) for public in (True, False)}
    return _Reading(read_rows(event), began, builders)


def _ready(reading: _Reading | None, event: Event, public: bool) -> EventState | None:
    is_current = reading and reading.rows.event.stamp == event.stamp
    return reading.states.get(public) if reading and is_current else None


def _is_recent_enough(reading: _Reading, event: Event, arrived: float) -> bool:
    """A reading begun after the request arrived will do, or each queued request would read anew."""
    stamp = reading.rows.event.stamp
    if stamp == event.stamp or reading.began > arrived:
        return True
    return Event.objects.filter(pk=event.pk, stamp=stamp).exists()
