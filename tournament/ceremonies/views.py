"""The ceremonies. They show what is not published yet, so only an organiser can open them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournament.models import Role
from tournament.rules.identity import last_prize_rank
from tournament.state.build import about_to_be_announced
from tournament.web.access import EventRequest, event_page, to

# Nobody would sit through more.
MOST_PRIZES = 100


@event_page(Role.ORGANISER)
def finalists(request: EventRequest) -> HttpResponse:
    state = about_to_be_announced(request.event)
    if not state.finalists:
        messages.error(request, _("The finalists are not all known yet."))
        return to(request, "control")
    on_the_way = {round_.id for round_ in state.bracket_rounds if not round_.plan.is_last}
    routes = [
        (
            player,
            state.standing_of.get(player),
            [
                (t, seat)
                for t, seat in state.games_of[player]
                if t.round_id in on_the_way and t.scored
            ],
        )
        for player in state.finalists
    ]
    # The best qualifier comes last.
    routes.sort(key=lambda route: -route[1].rank if route[1] else 0)
    final = next((slot for slot in request.event.slots if slot.what == "final"), None)
    context = {"title": _("The finalists"), "routes": routes, "final": final}
    return render(request, "ceremonies/finalists.html", context)


@event_page(Role.ORGANISER)
def prizes(request: EventRequest) -> HttpResponse:
    state = about_to_be_announced(request.event)
    if not state.ranking:
        messages.error(
            request, _("There is no final ranking until the final’s sheet is confirmed.")
        )
        return to(request, "control")
    count = min(last_prize_rank(request.event.identity) or state.prizes, MOST_PRIZES)
    context = {"title": _("Prize-giving"), "state": state, "ranks": state.ranking[:count][::-1]}
    return render(request, "ceremonies/prizes.html", context)
