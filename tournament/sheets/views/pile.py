"""The page for typing a pile of paper. Its script sends each step, and gets JSON back."""

import hashlib
from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.checks import off_total, unusual_amounts
from scoring.models import SheetVersion
from scoring.results import BadSheet, Status
from scoring.scores import Score
from scoring.states import SheetState
from tournament import state as states
from tournament.changes import Change, changing
from tournament.models import Game, Role
from tournament.play.games import require_live
from tournament.play.repair import digest
from tournament.rules.names import look_alike
from tournament.sheets import reading, services
from tournament.sheets.forms import noted_on_the_floor
from tournament.sheets.paper import EnteredPaper, Newcomer, enter_paper
from tournament.sheets.pile_form import PileForm, cells_of, columns_of, grid_rows, status_keys
from tournament.web.access import EventRequest, event_page
from tournament.web.forms import refusals_into
from tournament.web.repeats import is_repeat, once
from tournament.words import listed, points, say

SHEETS_LISTED = 30

Reply = dict[str, Any]


@event_page(Role.REFEREE)
def pile(request: EventRequest) -> HttpResponse:
    state, rules = states.current(request.event), request.event.title.sheet
    if request.method != "POST":
        context = {
            "state": state,
            "rules": rules,
            "columns": columns_of(state),
            "rows": list(grid_rows(rules)),
            "status_keys": status_keys(rules),
            "typed": _just_typed(request),
        }
        return render(request, "sheets/pile.html", context)
    step, form = request.POST.get("step"), PileForm(request.POST, state, rules)
    form.is_valid()
    game = request.event.games.filter(sheet_number=form.cleaned_data.get("sheet") or 0).first()
    reply: Reply = {}
    with refusals_into(form):
        if step == "open":
            reply = _open(request, form, game)
        else:
            reply = _places(request, form, game)
            if step == "confirm" and (not form.errors or is_repeat(request)):
                reply |= _confirm(request, form, game)
    errors = {name: " ".join(map(str, said)) for name, said in form.errors.items()}
    return JsonResponse(
        reply | {"errors": errors, "echoes": form.echoes, "newcomers": form.newcomers}
    )


def _open(request: EventRequest, form: PileForm, game: Game | None) -> Reply:
    """What the grid starts from, for the sheet number that was typed."""
    if not game:
        number = form.cleaned_data.get("sheet")
        if not request.event.format.has_queue:
            form.add_error("sheet", _("No game has sheet %(sheet)s.") % {"sheet": number or 0})
        about = _("A new game.") if number else _("Plain paper: it gets the next free number.")
        return {"about": about, "cells": {}}
    require_live(game)
    seats, current = list(game.seats.select_related("player")), game.sheet.current()
    state = current.sheet_state if current else SheetState.BLANK
    if state.handed_in and (
        closed := services.obstacle_to_correcting(game, may_overrule=request.organiser)
    ):
        raise Refusal(closed, "not_allowed")
    # A console's draft is left out: the count at the table wins.
    is_in = current and state.handed_in and len(current.results) == len(seats)
    results = current.results if current and is_in else noted_on_the_floor(seats)
    cells = {
        prefix + key: typed
        for prefix, seat, result in zip(columns_of(form.state), seats, results, strict=False)
        for key, typed in cells_of(seat.player.number, seat.stand_in, result).items()
    }
    facts = [
        say(game.round.plan.label) if game.round else _("Qualifying"),
        _("Table %(table)s") % {"table": game.table_number} if game.table_number else "",
        _("Already entered: %(state)s") % {"state": say(state.label)} if state.handed_in else "",
    ]
    lineup = " ".join(str(seat.player.number) for seat in seats)
    return {
        "about": " · ".join(filter(None, facts)),
        "cells": cells | {"based_on": current.number if current else 0, "lineup": lineup},
        "is_drawn": bool(game.round_id),
        "is_in": state.handed_in,
        "needs_reason": services.is_correction(game),
    }


def _places(request: EventRequest, form: PileForm, game: Game | None) -> Reply:
    """With no lock, since it is asked for as the typist goes."""
    scoring = game.scoring if game else request.event.scoring(None)
    unreadable = any(not name.endswith(("player", "age", "reason")) for name in form.errors)
    most = game.seats.count() if game else max(request.event.queue_stage.rules.sizes)
    if unreadable or not 2 <= len(form.results) <= most:
        return {}
    try:
        scores = scoring.check(form.results)
    except BadSheet as refusal:
        form.show(refusal)
        return {}
    numbers = [number for number in form.players.values() if isinstance(number, int)]
    if game and len(numbers) == len(scores):
        scores = reading.with_seeds(game, numbers, scores)

    def outcome(prefix: str, score: Score) -> str:
        if scoring.eliminates:
            return _("Advances") if score.advances else ""
        stands_in = form.data.get(prefix + "player", "").rstrip().endswith("*")
        return _("Stand-in") if stands_in else points(score.points)

    return {
        "places": {
            prefix: {
                "place": score.place or "–",
                "outcome": outcome(prefix, score),
                "status": ""
                if score.result.status is Status.SURVIVOR
                else say(score.result.status.label),
            }
            for prefix, score in zip(form.prefixes, scores, strict=True)
        }
    }


def _confirm(request: EventRequest, form: PileForm, game: Game | None) -> Reply:
    """A sheet with a warning is rolled back, until the typist has accepted that very warning."""

    def enter(change: Change) -> Reply:
        entered = enter_paper(change, form.paper())
        warnings = list(_warnings(change, form, entered, is_new=game is None))
        repairs = entered.saved.repairs
        shown = hashlib.sha256(repr((warnings, digest(repairs))).encode()).hexdigest()
        if (warnings or repairs) and request.POST.get("accepted") != shown:
            change.is_preview = True
            html = render_to_string(
                "sheets/pile_warnings.html", {"warnings": warnings, "repairs": repairs}, request
            )
            return {"warnings": html, "to_accept": shown}
        return {
            "saved": entered.game.sheet_number,
            "is_confirmed": entered.saved.version.state == SheetState.CONFIRMED,
            "reprint": [table for repair in repairs for table in repair.tables],
        }

    try:
        with changing(request.event, request.actor) as change:
            reply = once(request, lambda: enter(change))
    except services.Conflict as conflict:
        rules = request.event.title.sheet
        seats = game.seats.select_related("player") if game else ()
        theirs = (
            f"{s.player}: {reading.in_words(r, rules)}."
            for s, r in zip(seats, conflict.current.results, strict=False)
        )
        again = _("If yours is right, give a reason and confirm it as a correction.")
        form.add_error(None, " ".join([say(conflict.reason), *theirs, again]))
        return {"cells": {"based_on": conflict.current.number}, "needs_reason": True}
    if "saved" not in reply:
        return reply
    request.event = change.event
    waits = _("Sheet %(sheet)s is saved, and waits for another official to confirm it.")
    done = [
        (_("Sheet %(sheet)s is saved.") if reply["is_confirmed"] else waits)
        % {"sheet": reply["saved"]}
    ]
    if reply["reprint"]:
        done.append(
            _("Print again the sheets of tables %(numbers)s")
            % {"numbers": listed(reply["reprint"])}
        )
    html = render_to_string("sheets/pile_typed.html", {"typed": _just_typed(request)}, request)
    return reply | {"done": " ".join(done), "typed": html}


def _warnings(
    change: Change, form: PileForm, entered: EnteredPaper, *, is_new: bool
) -> Iterator[str]:
    number = entered.game.sheet_number
    for seat, _key, reason in unusual_amounts(form.results, form.rules):
        yield f"{form.echoes[form.prefixes[seat or 0]]} · {say(reason)}"
    if off := off_total(form.results, form.rules):
        yield say(off)
    if entered.duplicate:
        yield _("Sheet %(sheet)s has the same players and the same amounts.") % {
            "sheet": entered.duplicate
        }
    blanks = change.event.blanks
    if (
        is_new
        and form.cleaned_data["sheet"]
        and blanks.exists()
        and not blanks.filter(number=number).exists()
    ):
        yield _("No blank sheet was printed with the number %(sheet)s.") % {"sheet": number}
    for newcomer in (player for player in form.players.values() if isinstance(player, Newcomer)):
        if alike := [p for p in form.state.players.values() if look_alike(p.name, newcomer.name)]:
            yield f"{newcomer.name} · {_('Already registered?')} {listed(alike)}"


def _just_typed(request: EventRequest) -> list[states.GameState]:
    """This login's latest sheets, newest first."""
    own = SheetVersion.objects.filter(
        submitter=request.actor.user_id, sheet__in=request.event.games.values("sheet")
    )
    sheet_ids = list(own.order_by("-id").values_list("sheet", flat=True)[:SHEETS_LISTED])
    game_ids = dict(request.event.games.filter(sheet__in=sheet_ids).values_list("pk", "sheet"))
    found = [table for table in states.current(request.event).tables if table.id in game_ids]
    return sorted(found, key=lambda table: sheet_ids.index(game_ids[table.id]))
