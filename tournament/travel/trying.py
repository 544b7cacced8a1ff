"""Tries a freshly loaded event as its pages will, since JSON can be damaged inside."""

import hashlib
import re
from collections.abc import Callable
from itertools import islice

from django.db.models import Count, F

from games.console import store
from games.console.models import StoredMatch
from games.text import Refusal
from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.events import audit
from tournament.formats.editing import whole_format
from tournament.identity.images import logo_from
from tournament.models import Event
from tournament.public import records
from tournament.rules.format_files import read_format, write_format
from tournament.rules.identity import last_prize_rank, logos_of
from tournament.state.build import build
from tournament.state.rows import read_rows
from tournament.travel.reading import DAMAGED, naming_damage


def try_event(event: Event) -> None:
    trials: dict[str, Callable[[Event], object]] = {
        "event": _settings,
        "versions": _sheets,
        "games": _states,
        "boxes": _boxes,
        "logos": _logos,
        "matches": _matches,
        "log": _log,
    }
    for name, trial in trials.items():
        try:
            with naming_damage(f"{name}.jsonl".format):
                trial(event)
        except Refusal as refusal:
            if refusal.code == "damaged_file":
                raise
            raise Refusal(DAMAGED.fill(where=refusal.reason), "damaged_file") from refusal


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("It does not hold.")


def _settings(event: Event) -> object:
    read_format(write_format(whole_format(event)))
    _require(re.fullmatch("#[0-9a-fA-F]{6}", event.identity.get("accent") or "#000000"))
    _require(all(isinstance(text, str) for text in event.announcements))
    event.terms.window(event.zone)
    return [slot.label for slot in event.slots], last_prize_rank(event.identity)


def _sheets(event: Event) -> None:
    versions = SheetVersion.objects.filter(sheet__in=event.games.values("sheet"))
    _require(set(versions.values_list("state", flat=True)) <= set(SheetState))
    _require(not event.games.exclude(round=None).exclude(stage=F("round__stage")).exists())
    currents = event.rounds.filter(draws__is_current=True).aggregate(count=Count("pk"))
    _require(currents["count"] == event.rounds.count())


def _states(event: Event) -> None:
    rows = read_rows(event)
    for public in (True, False):
        state = build(rows, public=public)
        _needed = state.ranking, state.queue, state.teams, state.rounds_ahead
        for round_ in state.rounds:
            records.of_round(event, round_)
    records.of_lots(event)


def _boxes(event: Event) -> None:
    for box in event.boxes.all():
        event.title.engine.read_box(box.data)
        _require(box.provenance)


def _logos(event: Event) -> None:
    images = dict(event.logo_images.values_list("digest", "png"))
    for digest, png in images.items():
        # It becomes a file's name in the static site.
        _require(digest == hashlib.sha256(png).hexdigest()[:16])
        logo_from(bytes(png))
    for logo in (
        *logos_of(event.identity, sponsors=True),
        *logos_of(event.identity, sponsors=False),
    ):
        _require(logo["digest"] in images and logo["width"] / logo["height"] > 0)


def _matches(event: Event) -> None:
    for stored in StoredMatch.objects.filter(at_table__game__event=event).iterator():
        store.load(stored)


def _log(event: Event) -> None:
    entries = event.audit.iterator()
    while batch := list(islice(entries, 2000)):
        # An id would be taken for one of this site's logins.
        _require(all(isinstance(entry.details.get("user", ""), str) for entry in batch))
        _require(not any(entry.details.get("logins") for entry in batch))
        audit.read(event, batch)
