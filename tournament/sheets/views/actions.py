"""The list of sheets, late entries, disputes, voiding and wrong seats."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournament import state as states
from tournament.changes import Change, changing
from tournament.models import Role
from tournament.play.repair import Repair
from tournament.sheets import seat_changes, services
from tournament.sheets.forms import RecordForm, SeatForm
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import ReasonForm, posted, refusals_into
from tournament.web.live import live
from tournament.web.lookups import game_of, is_number, page_of, player_of, players_of, seat_of
from tournament.web.pages import change_page
from tournament.web.repeats import once


@event_page(Role.REFEREE)
@live
def sheet_list(request: EventRequest) -> HttpResponse:
    state = states.current(request.event)
    query = request.GET.get("q", "").strip()
    tables = state.tables
    if is_number(query):
        tables = [table for table in tables if table.sheet_number == int(query)]
    elif query:
        found = set(state.search(query))
        tables = [table for table in tables if any(seat.player in found for seat in table.seats)]
    due_first = sorted(tables, key=lambda table: (table.state.decided, -table.sheet_number))
    return render(
        request, "sheets/list.html", {"state": state, "page": page_of(request, due_first)}
    )


@event_page(Role.REFEREE)
def record_game(request: EventRequest) -> HttpResponse:
    state = states.current(request.event)
    number = request.GET.get("number", "")
    form = RecordForm(posted(request), state, int(number) if is_number(number) else None)

    def record(change: Change) -> int:
        return services.record_game(
            change,
            players_of(change.event, form.chosen()),
            number=form.cleaned_data["number"],
            stand_ins=players_of(change.event, form.chosen(stand_ins_only=True)),
        ).sheet_number

    if form.is_valid():
        with refusals_into(form), changing(request.event, request.actor) as change:
            return to(request, "sheet", once(request, lambda: record(change)))
    context = {
        "form": form,
        "state": state,
        "title": _("Enter a game that was not seated"),
        "intro": _("List the players in the order of the paper. The score sheet comes next."),
        "submit": _("Continue"),
        "back": to(request, "sheets")["Location"],
    }
    return render(request, "floor/choose.html", context)


@event_page(Role.REFEREE)
def dispute(request: EventRequest, number: int) -> HttpResponse:
    game_of(request.event, number)
    form = ReasonForm(posted(request))
    return change_page(
        request,
        form,
        lambda change: services.dispute(
            change, game_of(change.event, number), form.cleaned_data["reason"]
        ),
        back=to(request, "sheet", number),
        done=_("The dispute is recorded."),
        title=_("Dispute sheet %(sheet)s") % {"sheet": number},
        intro=_("No round can be drawn until an organiser has settled it."),
        submit=_("Dispute"),
    )


@event_page(Role.ORGANISER)
def void(request: EventRequest, number: int) -> HttpResponse:
    replayed = game_of(request.event, number).eliminates
    form = ReasonForm(posted(request))
    return change_page(
        request,
        form,
        lambda change: (
            services.void(
                change, game_of(change.event, number), form.cleaned_data["reason"]
            ).repairs
        ),
        back=to(request, "sheet", number),
        done=_("The game is void."),
        title=_("Void sheet %(sheet)s") % {"sheet": number},
        intro=_("The table replays, on a new sheet.")
        if replayed
        else _("The game will count for nobody."),
        submit=_("Void the game"),
        grave=True,
    )


@event_page(Role.REFEREE)
def change_seat(request: EventRequest, sheet: int, number: int) -> HttpResponse:
    seat = seat_of(request.event, sheet, number)
    state = states.current(request.event)
    form = SeatForm(posted(request), state, seat)

    def act(change: Change) -> list[Repair]:
        data = form.cleaned_data
        return seat_changes.change_seat(
            change,
            seat_of(change.event, sheet, number),
            player_of(change.event, data["player"]),
            stand_in=data["stand_in"],
            **{key: data[key] for key in ("cause", "reason") if key in data},
        )

    return change_page(
        request,
        form,
        act,
        back=to(request, "table", sheet),
        done=_("The seat is changed.")
        if seat.game.sheet.state().handed_in
        else _("The seats are changed. Print the sheets again."),
        template="parts/picker_page.html",
        title=_("Sheet %(sheet)s: the seat of %(player)s")
        % {"sheet": sheet, "player": seat.player},
        intro=_("Name whoever really has this seat. Any result stays with the seat."),
        submit=_("Save"),
        state=state,
    )
