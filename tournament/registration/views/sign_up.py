"""The public sign-up page."""

import time
from datetime import timedelta

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.text import Refusal
from tournament import state
from tournament.changes import VISITOR, Change, changing
from tournament.models import Player
from tournament.registration import waiting
from tournament.registration.forms import SignUpForm
from tournament.registration.services import admit
from tournament.rules.names import fold, look_alike
from tournament.web.access import EventRequest, event_page
from tournament.web.forms import posted, refusals_into
from tournament.web.repeats import is_repeat, once

# A whole hall shares one address, so the limits are by browser and by event, never by address.
PER_BROWSER, BROWSER_SECONDS = 8, 600
PER_EVENT_AND_MINUTE = 150


@never_cache
@event_page(None)
def sign_up(request: EventRequest) -> HttpResponse:
    form = SignUpForm(posted(request), request.event)
    alike: list[state.PlayerState] = []
    if form.is_valid():
        player = form.player()
        if request.event.takes_sign_ups and request.POST.get("despite") != player.name:
            alike = _alike(request, player)
        if not alike or is_repeat(request):
            with refusals_into(form):
                with changing(request.event, request.actor) as change:
                    number = once(request, lambda: _register(request, change, player))
                return redirect(request.event.players.get(number=number).own_page + "?new=1")
    context = {
        "form": form,
        "alike": alike[:5],
        "closes": form.terms.window(request.event.zone)[1],
        "places": waiting.free_places(request.event),
        "is_full": waiting.is_full(request.event),
    }
    return render(request, "public/sign_up.html", context)


def _alike(request: EventRequest, player: Player) -> list[state.PlayerState]:
    """Compares public names only, so that a warning reveals nobody's real name."""
    shown_as = fold(player.public_name)
    public = state.published(request.event)
    return [
        other
        for other in public.players.values()
        if other.name
        # Somebody who gave up their place before playing simply signs up again.
        and (not other.withdrawn or other.waiting_order or public.games_of[other])
        and (look_alike(other.name, player.name) or fold(other.name) == shown_as)
    ]


def _register(request: EventRequest, change: Change, player: Player) -> int:
    _throttle(request, change)
    return admit(change, player).number


def _throttle(request: EventRequest, change: Change) -> None:
    now = time.time()
    own = [at for at in request.session.get("signed_up", []) if 0 <= now - at < BROWSER_SECONDS]
    minute = change.event.audit.filter(
        at__range=(change.now - timedelta(minutes=1), timezone.now())
    )
    everybody = minute.filter(action="registered", actor_kind=VISITOR.kind).count()
    if len(own) >= PER_BROWSER or everybody >= PER_EVENT_AND_MINUTE:
        raise Refusal(
            _("Too many sign-ups just now. Wait a few minutes, or go to the desk."),
            "too_many_sign_ups",
        )
    request.session["signed_up"] = [*own, now]
