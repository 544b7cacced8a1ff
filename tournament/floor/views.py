"""The floor, and one table's page."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from tournament import state as states
from tournament.changes import Change
from tournament.floor import calls, clocks, seating
from tournament.models import Game, Role
from tournament.play import seats
from tournament.rules.names import fold
from tournament.rules.pairs import frequent_pairs
from tournament.state.queue import next_table
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.live import live
from tournament.web.lookups import game_of, is_number, page_of, player_of, players_of, seat_of
from tournament.web.pages import change_page
from tournament.web.picker import TableForm
from tournament.web.repeats import once
from tournament.words import listed


@event_page(Role.REFEREE)
@live
def floor(request: EventRequest) -> HttpResponse:
    state = states.current(request.event)
    queue = [player.id for player in state.queue]
    called = (
        next_table(request.event, queue).called if len(queue) >= state.format.table_size else []
    )
    playing = [table for table in state.floor.values() if table]
    context = {
        "state": state,
        "playing": playing,
        "page": page_of(
            request, [(n, t) for n, t in state.floor.items() if t or state.queue_is_open]
        ),
        "waiting": [table for table in state.due if not table.on_floor],
        "next_up": [state.players[pk] for pk in called],
        "any_running": any(table.clock.running for table in playing),
        "any_waiting": any(not table.clock.started_at for table in playing),
        "all_paused": any(table.clock.paused_at for table in playing)
        and request.event.games.filter(on_floor=True, paused_with_all=True).exists(),
    }
    return render(request, "floor/floor.html", context)


@event_page(Role.REFEREE)
@live
def table(request: EventRequest, sheet: int) -> HttpResponse:
    game = game_of(request.event, sheet)
    state = states.current(request.event)
    found = next((table for table in state.due if table.id == game.pk), None)
    if not found or found.state.handed_in:
        return to(request, "sheet", sheet)
    return render(request, "floor/table.html", {"table": found, "title": _title(game)})


@event_page(Role.ORGANISER)
@live
def pairs(request: EventRequest) -> HttpResponse:
    page = page_of(request, frequent_pairs(states.current(request.event).tables))
    grouped = request.event.players.exclude(group="").values_list("pk", "group")
    groups = {pk: fold(group) for pk, group in grouped}
    rows = [(p, p.one.id in groups and groups[p.one.id] == groups.get(p.other.id)) for p in page]
    return render(request, "floor/pairs.html", {"page": page, "rows": rows})


def _title(game: Game) -> str:
    if game.table_number:
        return _("Table %(table)s") % {"table": game.table_number}
    return _("Sheet %(sheet)s") % {"sheet": game.sheet_number}


@button(Role.REFEREE, back="desk")
def enqueue(request: EventRequest, change: Change) -> str:
    players = players_of(change.event, request.POST.getlist("players"))
    seating.require_open_queue(change)
    # One who is already at another table must not keep the others out.
    obstacles = {player: seats.why_not_free(player) for player in players}
    for obstacle in filter(None, obstacles.values()):
        messages.error(request, obstacle)
    players = [player for player in players if not obstacles[player]]
    seating.enqueue(change, players)
    return _("In the queue: %(players)s.") % {"players": listed(players)} if players else ""


@button(Role.REFEREE, back="desk")
def dequeue(request: EventRequest, change: Change, number: int) -> None:
    seating.dequeue(change, player_of(change.event, number))


@button(Role.REFEREE, back="floor")
def seat_next(request: EventRequest, change: Change, table: int) -> None:
    once(request, lambda: seating.seat_next(change, table).sheet_number)


@event_page(Role.REFEREE)
def seat_by_hand(request: EventRequest, table: int) -> HttpResponse:
    state = states.current(request.event)
    form = TableForm(posted(request), state)

    def act(change: Change) -> None:
        stand_ins = players_of(change.event, form.chosen(stand_ins_only=True))
        players = players_of(change.event, form.chosen())
        once(request, lambda: seating.seat(change, table, players, stand_ins).sheet_number)

    return change_page(
        request,
        form,
        act,
        back=to(request, "floor"),
        done=_("Table %(table)s is seated.") % {"table": table},
        template="floor/choose.html",
        title=_("Seat table %(table)s by hand") % {"table": table},
        intro=_("The playing order and the banker are then drawn by lot.")
        if request.event.title.sheet.has_banker
        else _("The playing order is then drawn by lot."),
        submit=_("Seat"),
        state=state,
        suggested=state.queue[:12],
    )


def _move_clocks(request: EventRequest, change: Change, games: Sequence[Game], move: str) -> None:
    moves = {"start": clocks.start, "pause": clocks.pause, "reset": clocks.reset}
    if move == "extend":
        minutes = request.POST.get("minutes", "")
        added = int(minutes) if is_number(minutes) else 0
        once(request, lambda: clocks.extend(change, games, added))
    elif move in moves:
        moves[move](change, games)
    else:
        raise Http404


@button(Role.REFEREE, back="floor")
def clock(request: EventRequest, change: Change, sheet: int, move: str) -> None:
    _move_clocks(request, change, [game_of(change.event, sheet)], move)


@button(Role.REFEREE, back="floor")
def all_clocks(request: EventRequest, change: Change, move: str) -> None:
    games = change.event.games.filter(on_floor=True)
    if move == "start":
        clocks.start(change, games.filter(started_at=None))
    elif move == "pause":
        clocks.pause_all(change)
    elif move == "resume":
        clocks.start(change, games.filter(paused_with_all=True))
    else:
        _move_clocks(request, change, list(games), move)


@button(Role.REFEREE, back="floor")
def end_call(request: EventRequest, change: Change, sheet: int) -> None:
    calls.set_call(change, game_of(change.event, sheet), calling=False)


@button(Role.REFEREE, back="floor")
def cancel(request: EventRequest, change: Change, sheet: int) -> str:
    seating.cancel(change, game_of(change.event, sheet))
    return _("The game of sheet %(sheet)s is cancelled.") % {"sheet": sheet}


@button(Role.REFEREE, back="floor")
def free_table(request: EventRequest, change: Change, sheet: int) -> None:
    seating.free_table(change, game_of(change.event, sheet))


@button(Role.REFEREE, back="floor")
def mark_absent(request: EventRequest, change: Change, sheet: int, number: int) -> None:
    seating.mark_absent(change, seat_of(change.event, sheet, number), request.POST.get("on") == "1")


@button(Role.REFEREE, back="floor")
def note_bankruptcy(request: EventRequest, change: Change, sheet: int, number: int) -> None:
    seat = seat_of(change.event, sheet, number)
    seating.note_bankruptcy(change, seat, request.POST.get("on") == "1")
