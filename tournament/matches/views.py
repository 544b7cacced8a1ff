"""A table's console, audience view and match file, and the referee's aids."""

from contextlib import suppress
from functools import partial

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.console import parts, store, views
from games.console.forms import SetupForm
from games.console.host import Link
from games.match import Match
from games.match.boxes import Provenance
from games.text import Refusal
from tournament.boxes.offers import offered
from tournament.changes import Change, changing
from tournament.matches import hosts, services
from tournament.matches.report import match_report
from tournament.models import Game, Role, TableMatch
from tournament.state import published
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import ReasonForm, posted, refusals_into
from tournament.web.lookups import game_of, is_number
from tournament.web.pages import change_page


def _match_of(request: EventRequest, sheet: int) -> TableMatch:
    matches = TableMatch.objects.filter(game__event=request.event, set_aside=False)
    return get_object_or_404(matches.select_related("match"), game__sheet_number=sheet)


@event_page(Role.REFEREE)
def console(request: EventRequest, sheet: int) -> HttpResponse:
    game = game_of(request.event, sheet)
    table_match = services.match_at(game)
    if asked := request.headers.get("X-Match", ""):
        # An open console stays with its own match, even once the table has started another.
        table_match = get_object_or_404(game.matches, match=int(asked) if is_number(asked) else 0)
    if table_match is None:
        return _open(request, game)
    pk = table_match.pk
    return _if_damaged(request, table_match) or views.console(
        request, table_match.match, lambda: hosts.for_scribe(request.actor, pk)
    )


def _if_damaged(request: EventRequest, table_match: TableMatch) -> HttpResponse | None:
    route = partial(reverse, args=[request.event.slug, table_match.game.sheet_number])
    sheet = Link(_("Score sheet"), route("sheet"))
    again = Link(_("Start again"), route("match-again"))
    return views.if_damaged(request, table_match.match, sheet, again)


def _open(request: EventRequest, game: Game) -> HttpResponse:
    event, title = request.event, request.event.title
    if not title.engine_module:
        raise Http404
    form = SetupForm(posted(request), title, offered(event), event.game_settings)
    if form.is_valid():
        with refusals_into(form), changing(event, request.actor) as change:
            locked = game_of(change.event, game.sheet_number)
            present, seats = len(services.lineup_of(locked)), title.engine.seats
            if present not in seats:
                message = _("A match needs %(least)s to %(most)s players present.")
                raise Refusal(message % {"least": seats[0], "most": seats[-1]}, "wrong_seat_count")
            services.open_match(change, locked, form.match(present))
            return to(request, "console", game.sheet_number)
    context = {"form": form, "game": game, "seats": game.seats.select_related("player")}
    return render(request, "console/open.html", context)


@event_page(Role.REFEREE)
def start_again(request: EventRequest, sheet: int) -> HttpResponse:
    table_match = _match_of(request, sheet)
    form, lineup = ReasonForm(posted(request)), services.lineup_of(table_match.game)
    return change_page(
        request,
        form,
        lambda change: services.set_aside(
            change, game_of(change.event, sheet), form.cleaned_data["reason"]
        ),
        back=to(request, "console", sheet),
        done=_("The match is set aside."),
        template="console/again.html",
        title=_("Start again"),
        game=table_match.game,
        seats=table_match.game.seats.select_related("player"),
        may_accept=lineup != table_match.lineup and len(lineup) == len(table_match.lineup),
        fewer=len(lineup) < len(table_match.lineup),
    )


@button(Role.REFEREE, back="floor")
def accept_lineup(request: EventRequest, change: Change, sheet: int) -> None:
    services.accept_lineup(change, game_of(change.event, sheet))


@event_page(Role.REFEREE)
def download(request: EventRequest, sheet: int) -> HttpResponse:
    table_match = _match_of(request, sheet)
    return _if_damaged(request, table_match) or views.download(
        table_match.match, f"{request.event.slug}-{sheet}"
    )


@event_page(Role.REFEREE)
def review(request: EventRequest, sheet: int) -> HttpResponse:
    table_match = _match_of(request, sheet)
    route = partial(reverse, args=[request.event.slug, sheet])
    return _if_damaged(request, table_match) or views.review(
        request,
        table_match.match,
        hosts.for_scribe(request.actor, table_match.pk),
        Link(_("Console"), route("console")),
        Link(_("Match report (PDF)"), route("match-report")),
        base="staff.html",
    )


@event_page(Role.REFEREE)
def report(request: EventRequest, sheet: int) -> HttpResponse:
    table_match = _match_of(request, sheet)
    if damaged := _if_damaged(request, table_match):
        return damaged
    pdf = match_report(table_match, hosts.for_scribe(request.actor, table_match.pk))
    headers = {"Content-Disposition": f'inline; filename="{request.event.slug}-match-{sheet}.pdf"'}
    return HttpResponse(pdf, "application/pdf", headers=headers)


@event_page(None)
def watch(request: EventRequest, sheet: int) -> HttpResponse:
    state = published(request.event)
    table = next((table for table in state.tables if table.sheet_number == sheet), None)
    if table is None:
        raise Http404
    table_match = _match_of(request, sheet)
    host = hosts.for_audience(request.event, state, table, table_match)
    damaged = views.if_damaged(request, table_match.match, host.back, public=True)
    response = damaged or views.audience(request, table_match.match, host)
    response["X-Robots-Tag"] = "noindex"
    return response


@event_page(Role.REFEREE)
def aids(request: EventRequest) -> HttpResponse:
    game = request.event.game
    if not (body := parts.template_part(game, "aids.html")):
        raise Http404
    return render(request, "console/aids.html", {"body": body, "sheet": _sheet_asked(request)})


@event_page(Role.REFEREE)
def aid(request: EventRequest, name: str) -> HttpResponse:
    return views.aid(request, name, _match_for_aids(request))


def _sheet_asked(request: EventRequest) -> int:
    sheet = request.GET.get("sheet", "")
    return int(sheet) if is_number(sheet) else 0


def _match_for_aids(request: EventRequest) -> Match:
    """The table's match, unless it is damaged, or its box is not ranked and the event's is."""
    if not request.event.title.engine_module:
        raise Http404
    game = request.event.games.filter(sheet_number=_sheet_asked(request)).first()
    table_match = services.match_at(game) if game else None
    default = services.default_match(request.event)
    if table_match:
        with suppress(store.DamagedMatch):
            match = store.load(table_match.match)
            if (
                table_match.match.provenance.ranked
                or not Provenance.of(default.setup["box"]).ranked
            ):
                return match
    return default
