"""The pages for checking players in before a stage is drawn."""

import hashlib
from collections.abc import Iterable

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change
from tournament.models import Event, Role
from tournament.registration import services
from tournament.registration.owed import still_owed
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.live import live
from tournament.web.lookups import page_of, player_of, players_of
from tournament.web.pages import change_page
from tournament.words import NAMES_SHOWN


@event_page(Role.REFEREE)
@live
def check_in_list(request: EventRequest) -> HttpResponse:
    state = states.current(request.event)
    found = set(state.search(request.GET.get("q", "")))
    expected = state.expected
    # Any standby may be needed, and is checked in on the same pass.
    listed = [s.player for s in state.standings] if state.qualified else state.players.values()
    last_bulk = request.event.audit.filter(action="withdrawn_together").order_by("id").last()
    withdrawn = [state.by_number.get(n) for n in last_bulk.details["players"]] if last_bulk else []
    page = page_of(request, [p for p in listed if p in found and not p.excluded])
    context = {
        "state": state,
        "page": page,
        **still_owed(request.event, page),
        "expected": set(expected),
        "standbys": sum(player.checked_in for player in _standbys(state)),
        "here": sum(player.checked_in for player in expected),
        "undo": last_bulk if any(player and player.withdrawn for player in withdrawn) else None,
    }
    return render(request, "registration/check_in.html", context)


@button(Role.REFEREE, back="check-in")
def check_in(request: EventRequest, change: Change, number: int) -> None:
    services.check_in(change, player_of(change.event, number), request.POST.get("here") == "1")


@event_page(Role.ORGANISER)
def withdraw_missing(request: EventRequest) -> HttpResponse:
    """Shows whom it will withdraw, and withdraws exactly those.

    In a large field the first are named, and one tick stands for all the others.
    """
    state = states.current(request.event)
    missing = _missing(state)
    standbys = [player for player in _standbys(state) if player.checked_in]
    named, ticked = request.POST.get("named", "").split(), request.POST.getlist("players")
    # Those already named stay first, so that unticking one still holds after a refusal.
    missing.sort(key=lambda player: str(player.number) not in named)

    def act(change: Change) -> None:
        others = []
        if seen := request.POST.get("others"):
            now = states.fresh(change.event)
            # Otherwise a second press would withdraw the reserves who have just moved up.
            if seen != _digest(change.event, now):
                raise Refusal(
                    _("The list has changed, and nobody was withdrawn. Check it again."),
                    "list_changed",
                )
            others = [p.number for p in _missing(now) if str(p.number) not in named]
        services.withdraw_together(change, players_of(change.event, [*ticked, *others]))

    return change_page(
        request,
        forms.Form(posted(request)),
        act,
        back=to(request, "check-in"),
        done=_("They have withdrawn. You can undo this below."),
        template="registration/withdraw_missing.html",
        title=_("Withdraw those who have not checked in"),
        submit=_("Withdraw"),
        missing=missing[:NAMES_SHOWN],
        spared=set(named) - set(ticked),
        others=len(missing[NAMES_SHOWN:]),
        digest=_digest(request.event, state),
        moving_up=standbys[: len(_not_here(state.expected))],
    )


def _not_here(players: Iterable[states.PlayerState]) -> list[states.PlayerState]:
    return [player for player in players if player.available and not player.checked_in]


def _standbys(state: states.EventState) -> list[states.PlayerState]:
    """In the order in which they would move up."""
    ranked = state.standings if state.qualified and state.between_stages else []
    return [s.player for s in ranked if s.player.available and not s.qualified]


def _missing(state: states.EventState) -> list[states.PlayerState]:
    """Absent qualifiers, and the absent standbys who would otherwise take their places."""
    missing = _not_here(state.expected)
    seats = len(missing)
    for player in _standbys(state):
        if not seats:
            break
        if player.checked_in:
            seats -= 1
        else:
            missing.append(player)
    return missing


def _digest(event: Event, state: states.EventState) -> str:
    """Changes when the list could grow, but not at a check-in, so the desk can go on working."""
    numbers = sorted(player.number for player in state.expected)
    undone = event.audit.filter(action="check_in_undone").count()
    return hashlib.sha256(repr([numbers, undone]).encode()).hexdigest()
