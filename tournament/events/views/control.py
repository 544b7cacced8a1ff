"""The organiser's pages: control room, settings and audit log."""

from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from tournament import state as states
from tournament.changes import Change, changing
from tournament.events import audit, services
from tournament.events.forms import CopyForm, EventForm
from tournament.events.steps import next_step
from tournament.models import Role
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.live import live
from tournament.web.lookups import page_of
from tournament.web.pages import change_page
from tournament.web.repeats import once
from tournament.words import NAMES_IN_BRIEF, NAMES_SHOWN


@event_page(Role.REFEREE)
def enter(request: EventRequest) -> HttpResponse:
    return to(request, "control" if request.organiser else "floor")


@event_page(Role.ORGANISER)
@live
def control(request: EventRequest) -> HttpResponse:
    event = request.event
    state = states.current(event)
    context = {
        "state": state,
        "step": next_step(state),
        "confirmed": sum(table.scored for table in state.tables),
        "playing": [table for table in state.floor.values() if table],
        "recent": audit.read(event, event.audit.order_by("-id")[:6], most=NAMES_IN_BRIEF),
    }
    return render(request, "events/control.html", context)


@event_page(Role.ORGANISER)
def settings(request: EventRequest) -> HttpResponse:
    form = EventForm(posted(request), initial=model_to_dict(request.event))
    return change_page(
        request,
        form,
        lambda change: services.update_event(change, form.changes()),
        back=to(request, "control"),
        done=_("The settings are saved."),
        template="events/settings.html",
        title=_("Settings"),
        submit=_("Save"),
    )


@event_page(Role.ORGANISER)
def copy(request: EventRequest) -> HttpResponse:
    form = CopyForm(posted(request), initial={"name": request.event.name})
    if form.is_valid():
        with refusals_into(form), changing(request.event, request.actor) as change:
            slug = once(request, lambda: services.copy_event(change, **form.cleaned_data).slug)
            return redirect("control", slug)
    context = {
        "form": form,
        "title": _("Copy this event"),
        "intro": _(
            "The copy has the same format, settings, look, timetable, boxes and staff, "
            "and no players."
        ),
        "submit": _("Create the event"),
        "back": to(request, "settings")["Location"],
    }
    return render(request, "parts/change_page.html", context)


@button(Role.ORGANISER, back="control")
def switch_sign_up(request: EventRequest, change: Change) -> None:
    services.update_event(change, {"sign_up_open": request.POST.get("open") == "1"})


@event_page(Role.ORGANISER)
@live
def audit_log(request: EventRequest) -> HttpResponse:
    page = page_of(request, request.event.audit.order_by("-id"))
    lines = audit.read(request.event, page, most=NAMES_SHOWN)
    return render(request, "events/audit.html", {"page": page, "lines": lines})
