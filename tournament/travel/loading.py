"""Stores a file's rows as an event's, and takes an event's rows away."""

from itertools import islice
from typing import Any

from django.db import DataError, IntegrityError

from games.text import Refusal
from tournament.models import Event, Player
from tournament.travel.layout import EVENT, PARTS, PLAYERS, Part
from tournament.travel.reading import DAMAGED, EventFile, Row, naming_damage

BATCH = 2000

# By model, the id that each position was given.
_Ids = dict[object, dict[int, int]]


def load(event: Event, file: EventFile) -> None:
    """Call it in a transaction. `event` has no rows yet, and may be unsaved."""
    ids: _Ids = {}
    for part in PARTS:
        try:
            with naming_damage(lambda: part.file):  # noqa: B023
                ids[part.model] = (
                    _load_event(event, file) if part is EVENT else _load(part, file, ids)
                )
        except (IntegrityError, DataError) as error:
            raise Refusal(DAMAGED.fill(where=part.file), "damaged_file") from error


def _load_event(event: Event, file: EventFile) -> dict[int, int]:
    (row,) = file.rows(EVENT)
    for field in EVENT.fields:
        setattr(event, field.name, row.get(field.name, field.get_default()))
    event.save()
    return {1: event.pk}


def _load(part: Part, file: EventFile, ids: _Ids) -> dict[int, int]:
    references = [f for f in part.fields if f.is_relation and f.related_model is not part.model]
    given: list[int] = []
    merged: dict[int, int] = {}

    def unsaved(position: int, row: Row) -> Any:
        if part is PLAYERS and (kept := row.pop("merged_into", None)):
            merged[position] = kept
        for field in references:
            if (target := row.pop(field.name, None)) is not None:
                row[field.attname] = ids[field.related_model][target]
        return part.model(**row)

    rows = (unsaved(position, row) for position, row in enumerate(file.rows(part), 1))
    while batch := list(islice(rows, BATCH)):
        given += [saved.pk for saved in part.model._base_manager.bulk_create(batch)]
    own = dict(enumerate(given, 1))
    if merged.keys() & merged.values():
        raise ValueError("Merged into a duplicate.")
    for position, kept in merged.items():
        Player.objects.filter(pk=own[position]).update(merged_into=own[kept])
    return own


def empty(event: Event) -> None:
    """Leaves the event's own row, with its staff and its seasons."""
    event.players.update(merged_into=None)
    # Listed first, because some rows are found only through others that go before them.
    doomed = [(part, list(part.rows(event).values_list("pk", flat=True))) for part in PARTS[1:]]
    for part, ids in reversed(doomed):
        for start in range(0, len(ids), BATCH):
            part.model._base_manager.filter(pk__in=ids[start : start + BATCH]).delete()
