"""The staff's pages for a player's link, and for writing to a player or a table."""

from collections.abc import Callable, Sequence
from typing import Any

from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from tournament.address import site_address
from tournament.changes import Change
from tournament.models import Event, Player, Role
from tournament.participation import reaching
from tournament.participation.forms import MessageForm
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.lookups import game_of, player_of
from tournament.web.pages import change_page
from tournament.web.repeats import once


def _message_page(
    request: EventRequest, readers: Callable[[Event], Sequence[Player]], **context: Any
) -> HttpResponse:
    form = MessageForm(posted(request))

    def send(change: Change) -> None:
        reaching.send_message(change, readers(change.event), form.cleaned_data["text"])

    return change_page(
        request,
        form,
        lambda change: once(request, lambda: send(change)),
        done=_("The message is sent."),
        submit=_("Send"),
        **context,
    )


@event_page(Role.REFEREE)
def player_link(request: EventRequest, number: int) -> HttpResponse:
    player = player_of(request.event, number)
    if player.anonymised:
        raise Http404
    return _message_page(
        request,
        lambda event: [player_of(event, number)],
        back=to(request, "player", number),
        template="participation/link.html",
        title=str(player),
        player=player,
        url=site_address(request) + player.own_page,
    )


@event_page(Role.REFEREE)
def message_table(request: EventRequest, sheet: int) -> HttpResponse:
    game = game_of(request.event, sheet)
    return _message_page(
        request,
        lambda event: list(event.players.filter(seats__game=game, anonymised=False)),
        back=to(request, "table", sheet),
        title=_("Write to the players of sheet %(sheet)s") % {"sheet": sheet},
    )


@button(Role.REFEREE, back="desk")
def replace_link(request: EventRequest, change: Change, number: int) -> str:
    once(request, lambda: reaching.replace_link(change, player_of(change.event, number)))
    return _("This is the new link. The old one no longer works.")


@button(Role.ORGANISER, back="participation")
def mail_links(request: EventRequest, change: Change) -> str:
    if not settings.SENDS_EMAIL:
        raise Http404
    return _("Emails on their way: %(count)s.") % {"count": reaching.mail_links(change)}
