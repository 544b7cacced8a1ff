"""A sheet's page: type it, have it read back, confirm it."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from scoring.models import SheetVersion
from scoring.results import BadSheet
from scoring.states import SheetState
from tournament.changes import changing
from tournament.models import Game, Role
from tournament.play.repair import digest
from tournament.play.reports import is_report
from tournament.play.seats import why_not_free
from tournament.sheets import reading, services
from tournament.sheets.drafts import follow_match
from tournament.sheets.forms import SheetForm
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.lookups import game_of
from tournament.web.pages import needs_preview, say_what_to_reprint


@event_page(Role.REFEREE)
def sheet(request: EventRequest, number: int) -> HttpResponse:
    game = request.event.games.filter(sheet_number=number).first()
    if not game:
        # The QR code of a blank sheet leads here.
        response = to(request, "record-game")
        response["Location"] += f"?number={number}"
        return response
    if game.retired:
        return render(request, "sheets/retired.html", {"game": game}, status=410)
    form = SheetForm(posted(request), game)
    state = form.current.sheet_state if form.current else SheetState.BLANK
    closed = state.handed_in and services.obstacle_to_correcting(
        game, may_overrule=request.organiser
    )
    context: dict[str, Any] = {"game": game, "form": form, "mode": "type", "closed": closed}
    if form.is_bound:
        if (by_hand := follow_match(form, request.POST, game)) is not None:
            context |= {"match_changed": True, "counted_by_hand": by_hand}
        elif form.is_valid():
            # The phone keeps this field, so the comparison comes back after a reload.
            if compared := game.sheet.versions.filter(number=form.cleaned_data["compared"]).first():
                context |= _comparison(game, form, compared)
            with refusals_into(form):
                sending = request.POST.get("step") != "edit"
                if sending and (saved := _send(request, game, form, context)):
                    return saved
    elif reading.is_damaged(game, form.current, len(form.seats)):
        context["damaged"] = True
    elif state.handed_in and (closed or "edit" not in request.GET):
        context |= _as_saved(game, form)
    return render(request, "sheets/sheet.html", context | {"state": game.sheet.state()})


def _comparison(game: Game, form: SheetForm, saved: SheetVersion) -> dict[str, Any]:
    differences = reading.differences(game, form.seats, saved.results, form.entry().results)
    return {"conflict": saved, "differences": differences}


def _send(
    request: EventRequest, game: Game, form: SheetForm, context: dict[str, Any]
) -> HttpResponse | None:
    """The read-back is the real thing rolled back, so confirming holds no surprise."""
    entry = form.entry()
    try:
        with changing(request.event, request.actor) as change:
            locked = game_of(change.event, game.sheet_number)
            saved, duplicate = services.enter_despite_duplicate(change, locked, entry)
            unwarned = bool(duplicate) or needs_preview(request, saved.repairs)
            change.is_preview = request.POST.get("step") != "confirm" or unwarned
            own_table = services.played_at(change, locked, entry.results)
    except BadSheet as refusal:
        form.show(refusal)
        return None
    except services.Conflict as conflict:
        # Having seen the differences, they may correct the saved version on purpose.
        form.data = request.POST.copy()
        form.data["based_on"] = form.data["compared"] = str(conflict.current.number)
        context |= _comparison(game, form, conflict.current)
        return None
    confirmed = saved.version.state == SheetState.CONFIRMED
    if change.is_preview and (change.entries or not confirmed):
        context |= {
            "mode": "read-back",
            "read_back": reading.read_back(game, form.seats, entry.results),
            "repairs": saved.repairs,
            "previewed": digest(saved.repairs),
            "went_on": confirmed and services.next_draw_is_made(game),
            "will_confirm": confirmed,
            "own_table": own_table,
            "duplicate": duplicate or entry.differs_from,
            "differs": not duplicate,
        }
        return None
    waits = _("Sheet %(sheet)s is saved, and waits for another official to confirm it.")
    done = _("Sheet %(sheet)s is saved.") if confirmed else waits
    messages.success(request, done % {"sheet": game.sheet_number})
    say_what_to_reprint(request, saved.repairs)
    response = to(request, "sheet", game.sheet_number)
    # `sheet.js` clears the phone's copy on this reply only, never on a login or portal page.
    return (
        JsonResponse({"saved": response["Location"]}) if "X-Sheet" in request.headers else response
    )


def _as_saved(game: Game, form: SheetForm) -> dict[str, Any]:
    versions = list(
        game.sheet.versions.select_related("submitter", "confirmer").order_by("-number")
    )
    rules = game.event.title.sheet
    current = versions[0]
    players = [seat.player for seat in form.seats if not seat.absent]
    may_queue = game.event.queue_is_open
    return {
        "mode": "saved",
        "current": current,
        "is_report": is_report(current),
        "is_claim": current.state == SheetState.DISPUTED and current.seats != versions[1].seats,
        "read_back": current.state != SheetState.VOID
        and reading.read_back(game, form.seats, current.results),
        "history": [
            (
                version,
                [
                    (seat, reading.in_words(r, rules))
                    for seat, r in zip(form.seats, version.results, strict=False)
                ],
                [seat.player for seat in form.seats if seat.agreed_version == version.number],
            )
            for version in versions
        ],
        "to_queue": [p for p in players if may_queue and not p.queued_at and not why_not_free(p)],
        "replay": game.eliminates
        and game.round
        and game.round.games.live()
        .filter(table_number=game.table_number)
        .exclude(pk=game.pk)
        .last(),
    }
