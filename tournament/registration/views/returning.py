"""Registers somebody who played in another event of the season."""

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change
from tournament.models import Role
from tournament.people import services as people
from tournament.registration import services
from tournament.web.access import EventRequest, button
from tournament.web.repeats import once


@button(Role.REFEREE, back="desk")
def register_returning(request: EventRequest, change: Change) -> str:
    def register() -> int:
        # Searched again, so that nobody outside the event's seasons can be named.
        found = people.returning(change.event, request.POST.get("q", ""))
        wanted = request.POST.get("person")
        if not (person := next((p for p in found if p.reference == wanted), None)):
            raise Refusal(_("They are registered already, or no longer found."), "person_not_found")
        player = services.admit(change, people.newcomer(person))
        people.record((change.event.pk, player.number), [person.key], is_same=True)
        change.log("season_same_person", player=player.number, touched=())
        return player.number

    player = change.event.players.get(number=once(request, register))
    values = {"name": player.name, "number": player.number}
    return _("%(name)s is registered with the number %(number)s.") % values
