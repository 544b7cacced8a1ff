"""Adds an event from a file, or replaces an earlier state of it."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Actor, Change, NotAllowed, Right, changing
from tournament.events.services import check_slug
from tournament.models import Event, Role, Staff
from tournament.signals import before_replacing
from tournament.travel import loading
from tournament.travel.keeping import Kept
from tournament.travel.reading import EventFile
from tournament.travel.trying import try_event


def already_here(file: EventFile) -> QuerySet[Event]:
    """The first that came is first."""
    return Event.objects.filter(Q(uuid=file.uuid) | Q(copy_of=file.uuid)).order_by("id")


def add_event(actor: Actor, file: EventFile, slug: str = "") -> Event:
    if not actor.may_create_events():
        raise NotAllowed(_("Only an organiser can do this."))
    _checked = file.overview
    with transaction.atomic():
        event = Event(slug=slug or file.slug)
        check_slug(Event, event.slug)
        if already_here(file).exists():
            event.copy_of = file.uuid
        else:
            event.uuid = file.uuid
        loading.load(event, file)
        try_event(event)
        if actor.user_id:
            Staff.objects.create(event=event, user_id=actor.user_id, role=Role.ORGANISER)
        with changing(event, actor) as change:
            _log(change, file)
    return change.event


def replace_event(change: Change, file: EventFile) -> None:
    """Follow it with `remnants.purge`, since the file may have somebody erased."""
    change.require(Right.IMPORT)
    event = change.event
    if not already_here(file).contains(event):
        raise Refusal(_("This file is of another event."), "other_event")
    before_replacing.send(Event, event=event)
    kept = Kept(event)
    event.jobs.all().delete()
    loading.empty(event)
    loading.load(event, file)
    # Its stages are new rows.
    vars(event).pop("stage_by_key", None)
    try_event(event)
    kept.put_back(change, file)
    _log(change, file)


def _log(change: Change, file: EventFile) -> None:
    made = file.made_at.astimezone(change.event.zone)
    change.log("event_imported", made=f"{made:%Y-%m-%d %H:%M}")
