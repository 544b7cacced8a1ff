"""The public sign-up page."""

import time
from datetime import timedelta

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.text import Refusal
from tournament import state
from tournament.changes import Change, changing
from tournament.models import Player
from tournament.registration.forms import SignUpForm
from tournament.registration.services import register
from tournament.rules.names import fold, look_alike
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted, refusals_into

# A whole hall shares one address, so the limits are by browser and by event, never by address.
PER_BROWSER, BROWSER_SECONDS = 8, 600
PER_EVENT_AND_MINUTE = 150


@never_cache
@event_page(None)
def sign_up(request: EventRequest) -> HttpResponse:
    form = SignUpForm(posted(request))
    context: dict[str, object] = {"form": form}
    if form.is_valid() and not request.event.sign_up_open:
        form.add_error(None, _("Sign-up is closed. Please go to the desk."))
    elif form.is_valid():
        name = form.cleaned_data["name"]
        # Public names only: a warning must not tell a stranger who hides behind an alias.
        players = state.published(request.event).players.values()
        shown_as = Player(**form.cleaned_data).public_name
        alike = [
            p
            for p in players
            if p.name and (look_alike(p.name, name) or fold(p.name) == fold(shown_as))
        ]
        if alike and request.POST.get("despite") != name:
            context["alike"] = alike[:5]
        else:
            with refusals_into(form):
                with changing(request.event, request.actor) as change:
                    _throttle(request, change)
                    player = register(change, Player(**form.cleaned_data))
                response = to(request, "public-player", player.number)
                response["Location"] += "?new=1"
                return response
    return render(request, "public/sign_up.html", context)


def _throttle(request: EventRequest, change: Change) -> None:
    now = time.time()
    own = [at for at in request.session.get("signed_up", []) if 0 <= now - at < BROWSER_SECONDS]
    minute = change.event.audit.filter(
        at__range=(change.now - timedelta(minutes=1), timezone.now())
    )
    everybody = minute.filter(action="registered", user=None, by_terminal=False).count()
    if len(own) >= PER_BROWSER or everybody >= PER_EVENT_AND_MINUTE:
        raise Refusal(_("Too many sign-ups just now. Wait a few minutes, or go to the desk."))
    request.session["signed_up"] = [*own, now]
