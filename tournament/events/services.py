"""Creating an event from a preset, and changing its settings."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.catalogue import find_title
from tournament.changes import Actor, Change, FieldRefusal, NotAllowed, Right, changing
from tournament.models import Event, Role, Season, Staff
from tournament.presets import preset_format, presets
from tournament.rules.format_files import read_format
from tournament.rules.names import clean_name
from tournament.rules.timetable import stored_timetable
from tournament.state import fresh

MAX_SLUG = 60
USUAL_ZONE = "Europe/Paris"


def free_slug(name: str, kind: type[Event | Season] = Event) -> str:
    stem = slugify(name)[: MAX_SLUG - 6].strip("-_") or kind.__name__.lower()
    taken = set(kind.objects.filter(slug__istartswith=stem).values_list("slug", flat=True))
    candidates = [stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 2))]
    return next(slug for slug in candidates if slug not in {other.lower() for other in taken})


def check_slug(kind: type[Event | Season], slug: str) -> None:
    if not re.fullmatch(rf"[-\w]{{1,{MAX_SLUG}}}", slug, re.ASCII):
        message = _("A slug is 1 to %(limit)s unaccented letters, digits, hyphens or underscores.")
        raise FieldRefusal("slug", message % {"limit": MAX_SLUG}, "bad_slug")
    if kind.objects.filter(slug__iexact=slug).exists():
        event, season = (
            _("The event “%(slug)s” already exists."),
            _("The season “%(slug)s” already exists."),
        )
        raise FieldRefusal(
            "slug", (event if kind is Event else season) % {"slug": slug}, "slug_taken"
        )


@transaction.atomic
def create_event(
    actor: Actor,
    slug: str,
    preset: str = "",
    *,
    format_file: bytes | None = None,
    league: bool = False,
    name: str = "",
    game: str = "",
    starts_on: date | None = None,
    ends_on: date | None = None,
    time_zone: str = "",
    made_up: bool = False,
) -> Event:
    if not actor.may_create_events():
        raise NotAllowed(_("Only an organiser can do this."))
    known = presets()
    if format_file is None and preset not in known:
        message = _("There is no preset “%(preset)s”. Choose from: %(known)s.")
        raise FieldRefusal(
            "preset", message % {"preset": preset, "known": ", ".join(known)}, "no_such_preset"
        )
    check_slug(Event, slug)
    _check_dates(starts_on, ends_on)
    whole = preset_format(preset) if format_file is None else read_format(format_file)
    whole = whole.for_game(find_title(game)) if game else whole
    whole = (whole.as_league() if league else whole).check()
    event = Event.objects.create(
        slug=slug,
        name=clean_name(name, required=False) or slug,
        preset=preset,
        game=whole.game,
        sheet_format=whole.sheet,
        game_settings=whole.game_settings,
        time_zone=time_zone or known.get(preset, {}).get("time_zone", USUAL_ZONE),
        tables=whole.tables,
        starts_on=starts_on,
        ends_on=ends_on,
        made_up=made_up,
    )
    for position, (key, settings) in enumerate(whole.stages.items(), 1):
        event.stages.create(position=position, key=key, settings=settings)
    if actor.user_id:
        Staff.objects.create(event=event, user_id=actor.user_id, role=Role.ORGANISER)
    with changing(event, actor) as change:
        if preset:
            change.log("event_created", preset=preset)
        else:
            change.log("event_created_from_file")
    return change.event


def copy_event(change: Change, name: str, starts_on: date, ends_on: date | None) -> Event:
    """The same format, settings, look, timetable, boxes and staff, with no players."""
    change.require(Right.SET_UP)
    _check_dates(starts_on, ends_on)
    kept = (
        "venue",
        "time_zone",
        "preset",
        "game",
        "game_settings",
        "sheet_format",
        "tables",
        "second_official",
        "identity",
    )
    settings = {field: getattr(change.event, field) for field in kept}
    copy = Event(slug=free_slug(name), name=name, starts_on=starts_on, ends_on=ends_on, **settings)
    copy.participation = replace(change.event.terms, opens="", closes="").to_json()
    if slots := change.event.slots:
        later = starts_on - (change.event.starts_on or slots[0].planned.date())
        moved = (slot.moved(slot.planned - slot.starts + later) for slot in slots)
        copy.timetable = stored_timetable(slot._replace(planned=slot.starts) for slot in moved)
    copy.save()
    for stage in change.event.stages.all():
        copy.stages.create(position=stage.position, key=stage.key, settings=stage.settings)
    for post in change.event.staff.all():
        Staff.objects.create(event=copy, user_id=post.user_id, role=post.role)
    for box in change.event.boxes.all():
        box.pk, box.event = None, copy
        box.save()
    for image in change.event.logo_images.all():
        copy.logo_images.create(digest=image.digest, png=image.png)
    with changing(copy, change.actor) as first:
        first.log("event_copied", slug=change.event.slug)
    return copy


def _check_dates(starts_on: date | None, ends_on: date | None) -> None:
    if starts_on and ends_on and ends_on < starts_on:
        raise FieldRefusal("ends_on", _("The last day cannot be before the first."), "bad_dates")


def update_event(change: Change, values: Mapping[str, Any]) -> None:
    """`values` holds fields of the event that no result depends on."""
    change.require(Right.SET_UP)
    event = change.event
    changed = {key: value for key, value in values.items() if getattr(event, key) != value}
    for key, value in changed.items():
        setattr(event, key, value)
    _check_dates(event.starts_on, event.ends_on)
    if changed.get("sign_up_open") and not fresh(event).takes_players:
        raise FieldRefusal("sign_up_open", _("Qualifying is closed."), "qualifying_closed")
    if changed:
        logged = {key: str(v) if isinstance(v, date) else v for key, v in changed.items()}
        change.log("event_changed", settings=logged)
