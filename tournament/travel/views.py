"""The pages that export and import a whole event. Confirming an import sends the file again."""

import hashlib
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.text import Refusal, Text
from scoring.states import SheetState
from tournament.changes import changing
from tournament.events import audit
from tournament.events.services import free_slug
from tournament.jobs.views import ask, deliver
from tournament.jobs.work import Outcome
from tournament.models import Event, Role
from tournament.privacy import remnants
from tournament.spreadsheets.views import MANY_PLAYERS
from tournament.travel import services
from tournament.travel.keeping import changes_lost
from tournament.travel.layout import KIND
from tournament.travel.reading import EventFile
from tournament.travel.tasks import export_event
from tournament.web.access import EventRequest, SiteRequest, event_page, organisers_page
from tournament.web.repeats import is_repeat, once
from tournament.words import NAMES_IN_BRIEF

LOST_SHOWN = 10


@event_page(Role.ORGANISER)
def download(request: EventRequest) -> HttpResponse:
    large = request.event.players.count() > MANY_PLAYERS
    arguments = {"contacts": "contacts" in request.GET}
    return ask(request, export_event, arguments, large=large, title=_("Event file"), back="files")


@organisers_page
def import_event(request: SiteRequest) -> HttpResponse:
    context: dict[str, Any] = {"title": _("Import an event")}
    if uploads := request.FILES.getlist("file"):
        try:
            if event := _import(request, uploads[0].read(KIND.max_bytes + 1), context):
                done = _("“%(event)s” is imported.") % {"event": event}
                return deliver(request, Outcome(done, to=reverse("control", args=[event.slug])))
        except Refusal as refusal:
            context["refusal"] = refusal.reason
    return render(request, "travel/import.html", context)


def _import(request: SiteRequest, data: bytes, context: dict[str, Any]) -> Event | None:
    """None until the preview of this very file and state has been confirmed."""
    file, digest = EventFile(data), hashlib.sha256(data).hexdigest()
    overview, here = file.overview, list(services.already_here(file))
    if request.POST.get("add") == digest:
        slug = once(
            request, lambda: services.add_event(request.actor, file, free_slug(file.slug)).slug
        )
        return Event.objects.get(slug=slug)
    own = next((event for event in here if request.actor.role(event) is Role.ORGANISER), None)
    if own and request.POST.get("replace", "").startswith(digest):
        with changing(own, request.actor) as change:
            is_unchanged = request.POST["replace"] == digest + change.event.stamp
            if is_unchanged or is_repeat(request):
                once(request, lambda: services.replace_event(change, file))
                transaction.on_commit(remnants.purge, robust=True)
                return own
        context["refusal"] = Text("The event has changed since the preview. Read it again.")
    context |= {"file": file, "overview": overview, "digest": digest, "is_here": bool(here)}
    if own:
        lost = changes_lost(own, overview.log_times)
        context |= {
            "own": own,
            "own_confirmed": own.games.live().in_state(SheetState.CONFIRMED).count(),
            "lost_count": len(lost),
            "lost": audit.read(own, lost[-LOST_SHOWN:], most=NAMES_IN_BRIEF),
        }
    return None
