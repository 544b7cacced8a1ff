"""The pages that erase. Each says what goes and what stays, and asks first."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament import state
from tournament.changes import Change
from tournament.models import Player, Role
from tournament.people.services import elsewhere
from tournament.privacy import remnants, services, wiping
from tournament.rules.names import matches
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted
from tournament.web.pages import change_page

FOUND = 20


class SureForm(forms.Form):
    sure = forms.BooleanField(
        label=gettext_lazy("I understand that this cannot be undone."),
        error_messages={"required": gettext_lazy("Tick this box to go on.")},
    )


@event_page(Role.ORGANISER)
def privacy(request: EventRequest) -> HttpResponse:
    if request.method == "POST":
        if remnants.purge():
            messages.success(request, _("The database file was rewritten without erased text."))
        else:
            _warn_of_traces(request)
        return to(request, "privacy")
    query = request.GET.get("q", "").strip()
    # A merged duplicate is found too: it may hold the spelling that the person asks about.
    everybody = request.event.players.filter(anonymised=False) if query else ()
    found = [player for player in everybody if matches(query, player.number, _names(player))]
    context = {
        "title": _("Privacy"),
        "contacts": services.with_contacts(request.event).count(),
        "anonymised": request.event.players.listed().filter(anonymised=True).count(),
        "query": query,
        "found": found[:FOUND],
        "more": len(found) > FOUND,
    }
    return render(request, "privacy/privacy.html", context)


def _names(player: Player) -> str:
    return f"{player.name} {player.alias}"


@event_page(Role.ORGANISER)
def erase_contacts(request: EventRequest) -> HttpResponse:
    return _erasing_page(
        request,
        services.erase_contacts,
        template="privacy/erase_contacts.html",
        title=_("Erase all contacts"),
        done=_("All contacts are erased."),
        contacts=services.with_contacts(request.event).count(),
    )


@event_page(Role.ORGANISER)
def anonymise(request: EventRequest, number: int) -> HttpResponse:
    player, *duplicates = services.registrations(
        get_object_or_404(request.event.players, number=number)
    )
    logins = services.logins_of([player, *duplicates])
    return _erasing_page(
        request,
        lambda change: services.anonymise(change, player),
        template="privacy/anonymise.html",
        title=_("Anonymise a player"),
        done=_("Player %(number)s is anonymised.") % {"number": player.number},
        player=player,
        duplicates=duplicates,
        elsewhere=[(p, request.actor.role(p.event) is Role.ORGANISER) for p in elsewhere(player)],
        logins=[(user, wiping.nameless_login(user.pk)) for user in logins],
    )


def _erasing_page(
    request: EventRequest, erase: Callable[[Change], None], **context: Any
) -> HttpResponse:
    back = to(request, "privacy")
    finished = state.current(request.event).finished
    response = change_page(
        request, SureForm(posted(request)), erase, back=back, finished=finished, **context
    )
    if response is back and not remnants.purge():
        _warn_of_traces(request)
    return response


def _warn_of_traces(request: EventRequest) -> None:
    message = _("The database was busy, so its file may keep traces. Press “Remove traces” later.")
    messages.warning(request, message)
