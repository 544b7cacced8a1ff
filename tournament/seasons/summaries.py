"""Each event's final ranks, kept by its stamp, since the state cache holds only a few events."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from django.conf import settings
from django.db import DatabaseError, transaction

from games.text import Refusal, Text
from scoring.exact import Exact, exact, storable
from tournament.models import Event, EventSummary
from tournament.state.build import build
from tournament.state.rows import read_rows, snapshot
from tournament.state.tables import DamagedSheet


class Summary(NamedTuple):
    """Best first. Empty until the event's final ranking is published."""

    numbers: Sequence[int] = ()
    ranks: Sequence[int] = ()
    own_points: Sequence[Exact] = ()


# By event id and stamp. Its callers hold a lock.
_known: LRUCache[int, tuple[str, Summary]] = LRUCache(1000)


def summary_of(event: Event) -> Summary:
    stamp = f"{event.stamp} {settings.RELEASE}"
    if _known.get(event.pk, ("",))[0] != stamp:
        stored = EventSummary.objects.filter(event=event, stamp=stamp)
        rows = stored.values_list("ranks", flat=True).first() or _rebuilt(event, stamp)
        numbers, ranks, points = zip(*rows, strict=True) if rows else ((), (), ())
        _known[event.pk] = stamp, Summary(numbers, ranks, list(map(exact, points)))
    return _known[event.pk][1]


def _rebuilt(event: Event, stamp: str) -> list[tuple[int, int, int | str]]:
    last = event.rounds.filter(draw_published=True, results_published=True).last()
    if not (last and last.plan.is_last):
        return []
    try:
        with snapshot():
            state = build(read_rows(Event.objects.get(pk=event.pk)), public=True)
    except DamagedSheet as damage:
        raise Refusal(Text.join(" · ", [event.name, damage.reason]), damage.code) from damage
    rows = [
        (
            player.number,
            rank,
            storable(sum(s.records[player].points for s in state.stages if player in s.records)),
        )
        for rank, player, _ in (state.ranking if state.finished else ())
    ]
    # With a busy database or a full disk, it is only worked out again after a restart.
    with suppress(DatabaseError), transaction.atomic():
        EventSummary.objects.update_or_create(event=event, defaults={"stamp": stamp, "ranks": rows})
    return rows
