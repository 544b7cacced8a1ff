"""The organiser's page for the timetable and announcements, and the public's calendar file."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournament.changes import Change, changing
from tournament.models import Role
from tournament.timetable import services
from tournament.timetable.calendar import calendar_file
from tournament.timetable.forms import AnnouncementForm, ShiftForm, SlotForm
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.live import public_page
from tournament.web.pages import change_page
from tournament.web.repeats import once


@event_page(Role.ORGANISER)
def timetable(request: EventRequest) -> HttpResponse:
    is_shift = "minutes" in request.POST
    shift = ShiftForm(posted(request) if is_shift else None, request.event.slots)
    announcement = AnnouncementForm(None if is_shift else posted(request))
    sent: forms.Form = shift if is_shift else announcement
    if sent.is_valid():
        data = sent.cleaned_data
        with refusals_into(sent):
            with changing(request.event, request.actor) as change:
                if is_shift:
                    once(request, lambda: services.shift(change, data["first"], data["minutes"]))
                else:
                    services.announce(change, data["text"])
            messages.success(request, _("The public screens show it now."))
            return to(request, "timetable")
    context = {
        "title": _("Timetable and announcements"),
        "shift": shift,
        "announcement": announcement,
        "is_offered": bool(services.offered_timetable(request.event)),
    }
    return render(request, "timetable/timetable.html", context)


@event_page(Role.ORGANISER)
def edit_slot(request: EventRequest, number: int | None = None) -> HttpResponse:
    slot = next((slot for slot in request.event.slots if slot.number == number), None)
    if number is not None and not slot:
        raise Http404
    form = SlotForm(posted(request), request.event, slot)
    return change_page(
        request,
        form,
        lambda change: once(
            request, lambda: services.save_slot(change, number, **form.cleaned_data)
        ),
        back=to(request, "timetable"),
        done=_("The timetable is saved."),
        title=_("Change this line") if slot else _("Add to the timetable"),
        submit=_("Save"),
    )


@button(Role.ORGANISER, back="timetable")
def remove_slot(request: EventRequest, change: Change, number: int) -> None:
    services.remove_slot(change, number)


@button(Role.ORGANISER, back="timetable")
def adopt(request: EventRequest, change: Change) -> None:
    once(request, lambda: services.adopt_offered(change))


@button(Role.ORGANISER, back="timetable")
def take_down(request: EventRequest, change: Change) -> None:
    services.take_down(change, request.POST.get("text", ""))


@public_page
def calendar(request: EventRequest) -> HttpResponse:
    if not request.event.timetable:
        raise Http404
    return HttpResponse(calendar_file(request.event), "text/calendar; charset=utf-8")
