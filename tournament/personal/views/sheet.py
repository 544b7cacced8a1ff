"""A player's page for their table's sheet: report it, agree with it, or dispute it."""

from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from scoring.models import SheetVersion
from scoring.results import BadSheet
from scoring.states import SheetState
from tournament.models import Game
from tournament.personal.access import PlayerRequest, for_link_holder
from tournament.personal.card import waits_for
from tournament.personal.forms import DisputeForm, ReportForm
from tournament.personal.pace import acting
from tournament.play.reports import is_report, reporting_for, reports_of
from tournament.sheets import reading, reports
from tournament.sheets.services import Conflict
from tournament.web.forms import posted, refusals_into
from tournament.web.lookups import game_of

Context = dict[str, Any]


@for_link_holder
def sheet(request: PlayerRequest, number: int) -> HttpResponse:
    game = request.event.games.filter(sheet_number=number).first()
    if not (game and request.actor.reaches(game)):
        raise Http404
    if game.retired or not reporting_for(game):
        return render(request, "personal/no_report.html", {"game": game}, status=410)
    is_dispute = request.POST.get("step") == "dispute"
    has_figures = not is_dispute or ("compared" in request.POST and request.POST["compared"])
    form = ReportForm(posted(request) if has_figures else None, game)
    dispute = DisputeForm(posted(request) if is_dispute else None, use_required_attribute=False)
    context: Context = {"game": game, "form": form, "dispute": dispute, "mode": "type"}
    if is_dispute:
        done = _dispute(request, game, form, dispute)
    else:
        done = (
            form.is_valid()
            and request.POST.get("step") != "edit"
            and _report(request, form, game, context)
        )
    if done:
        home = request.player.own_page
        return JsonResponse({"saved": home}) if "X-Sheet" in request.headers else redirect(home)
    if (current := game.sheet.current()) and current.sheet_state.handed_in:
        context |= _beside(request, game, form, current, context["mode"])
    return render(request, "personal/sheet.html", context)


def _report(request: PlayerRequest, form: ReportForm, game: Game, context: Context) -> bool:
    """The read-back is the real thing rolled back. True once there is nothing more to send."""
    entry = form.entry()
    with refusals_into(form):
        try:
            with acting(request) as (change, player):
                reports.report(change, game_of(change.event, game.sheet_number), player, entry)
                change.is_preview = request.POST.get("step") != "confirm"
        except BadSheet as refusal:
            form.show(refusal)
        except Conflict:
            return False
        else:
            if not (change.is_preview and change.entries):
                return True
            read_back = reading.read_back(game, form.seats, entry.results)
            context |= {"mode": "read-back", "read_back": read_back}
    return False


def _dispute(request: PlayerRequest, game: Game, form: ReportForm, dispute: DisputeForm) -> bool:
    if not dispute.is_valid() or (form.is_bound and not form.is_valid()):
        return False
    claimed = form.entry().results if form.is_bound else ()
    with refusals_into(dispute), acting(request) as (change, player):
        locked = game_of(change.event, game.sheet_number)
        reports.dispute(change, locked, player, dispute.cleaned_data["why"], claimed)
    return not dispute.errors


def _beside(
    request: PlayerRequest, game: Game, form: ReportForm, current: SheetVersion, mode: str
) -> Context:
    """What the page says of the sheet that is already in."""
    if mode == "read-back":
        return {}
    player = request.player
    is_public = not (game.round and game.eliminates) or game.round.results_published
    is_shown = is_report(current) or (current.state == SheetState.CONFIRMED and is_public)
    may_amend = reports.may_amend(current, player)
    context: Context = {
        "state": current.sheet_state,
        "closed": reports.obstacle_to_disputing(game, player),
        "may_amend": may_amend,
    }
    if form.is_bound:
        if may_amend:
            # Their own report may have come from another phone, and is theirs to replace.
            form.data = request.POST.copy()
            form.data["based_on"] = str(current.number)
        elif not form.errors:
            form.data = request.POST.copy()
            form.data["compared"] = str(current.number)
            typed = form.entry().results
            compared = is_shown and reading.differences(game, form.seats, current.results, typed)
            context |= {"conflict": True, "differences": compared}
        return context
    if may_amend and "edit" in request.GET:
        return context
    report = reports_of(request.event, [game.sheet_number]).get(game.sheet_number)
    return context | {
        "mode": "saved",
        "read_back": is_shown and reading.read_back(game, form.seats, current.results),
        "report": report,
        "author": report
        and next((s.player for s in form.seats if s.player.number == report.author), None),
        "may_agree": report and player.number not in report.agreeing,
        "waits": waits_for(report.lacking if report else 0),
    }
