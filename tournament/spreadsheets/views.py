"""The pages that import and export. Confirming an import sends the file again."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.results import penalty_figure
from tournament import state
from tournament.jobs import queue
from tournament.jobs.views import ask, deliver, find, recent
from tournament.jobs.work import JobInput, Outcome, Work
from tournament.models import Role
from tournament.spreadsheets import importing, result_files
from tournament.spreadsheets.cells import MAX_BYTES
from tournament.spreadsheets.exports import EXPORTS, FORMATS
from tournament.spreadsheets.tasks import export_file
from tournament.web.access import EventRequest, event_page
from tournament.words import say

# Past these, an import or an export is a background job.
LARGE_UPLOAD = 50_000
MANY_PLAYERS = 500


@event_page(Role.ORGANISER)
def files(request: EventRequest) -> HttpResponse:
    format_, now = request.event.format, state.current(request.event)
    terms = request.event.terms
    is_used = {"teams": now.teams, "answers": terms.asks_more or terms.capacity}
    context = {
        "title": _("Files"),
        "exports": {key: one for key, one in EXPORTS.items() if is_used.get(key, True)},
        # A file cannot bring a draw with it.
        "imports_again": all(s.has_queue or s.eliminates for s in format_.stages)
        and format_.has_queue,
        "decided": now.decided,
        "recent_jobs": recent(request, "import-players", "import-results"),
    }
    return render(request, "spreadsheets/files.html", context)


@event_page(Role.ORGANISER)
def download(request: EventRequest) -> HttpResponse:
    what, format_ = request.GET.get("what", "players"), request.GET.get("format", "xlsx")
    if what not in EXPORTS or format_ not in FORMATS:
        raise Http404
    large = request.event.players.count() > MANY_PLAYERS
    arguments, title = {"what": what, "format": format_}, say(EXPORTS[what].label)
    return ask(request, export_file, arguments, large=large, title=title, back="files")


@event_page(Role.ORGANISER)
def import_players(request: EventRequest) -> HttpResponse:
    template = "spreadsheets/import_players.html"
    return _import_page(request, importing.players, template, title=_("Import players"))


@event_page(Role.ORGANISER)
def import_results(request: EventRequest) -> HttpResponse:
    rules = request.event.title.sheet
    figures = rules.figures
    return _import_page(
        request,
        importing.results,
        "spreadsheets/import_results.html",
        title=_("Import results"),
        required=[figure for figure in figures if not figure.tie_break],
        due=len([table for table in state.current(request.event).due if not table.scored]),
        optional=[
            *(figure for figure in figures if figure.tie_break),
            *result_files.OPTIONAL[not rules.bankruptcies : -1],
            penalty_figure(rules),
        ],
    )


def _import_page(request: EventRequest, work: Work, template: str, **context: Any) -> HttpResponse:
    """A job's bar is shown in this page, because the browser must keep the chosen file."""
    outcome, asked = Outcome(), request.GET.get("job", "")
    if request.method == "POST":
        try:
            job_input = JobInput(request.event, request.actor, _typed(request), _uploaded(request))
            if LARGE_UPLOAD < len(job_input.upload) <= MAX_BYTES:
                queued = queue.add(work, job_input, title=context["title"], back=request.path)
                return redirect(f"{request.path}?job={queued.pk}")
            outcome = work(job_input)
        except Refusal as refusal:
            context["refusal"] = refusal.reason
    elif asked.isdecimal() and len(asked) < 10:
        job = find(request, request.event, int(asked))
        outcome = Outcome(**job.outcome) if job else outcome
        context |= {"job": job, "has_job": True}
    if outcome.to:
        return deliver(request, outcome)
    return render(request, template, context | {"preview": outcome.html})


def _typed(request: EventRequest) -> dict[str, Any]:
    def storable(typed: str) -> str:
        """PostgreSQL cannot store a null character."""
        return typed.replace("\x00", "")

    sent = request.POST
    return {
        **{key: storable(sent.get(key, "")) for key in ("confirm", "override", "encoding")},
        "columns": [storable(choice) for choice in sent.getlist("column") if choice],
        "keep_duplicates": "keep_duplicates" in sent,
        "by_script": bool(request.headers.get("HX-Request")),
    }


def _uploaded(request: EventRequest) -> bytes:
    if not (uploads := request.FILES.getlist("file")):
        raise Refusal(_("Choose a file first."), "no_file")
    data: bytes = uploads[0].read(MAX_BYTES + 1)
    return data
