"""An import as the page does it: a preview, then the same file again to confirm."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.states import SheetState
from tournament.changes import Change
from tournament.jobs.work import JobInput, Outcome
from tournament.models import Event
from tournament.spreadsheets import (
    player_columns,
    player_import,
    player_plans,
    result_files,
    result_plans,
)
from tournament.spreadsheets.columns import IGNORE, Choices, FileLayout
from tournament.spreadsheets.decoding import OFFERED
from tournament.spreadsheets.faults import BadFile, listed
from tournament.spreadsheets.player_plans import PlayerPlan
from tournament.spreadsheets.reading import Spreadsheet
from tournament.spreadsheets.result_import import import_results
from tournament.spreadsheets.result_plans import ResultPlan

Plan = TypeVar("Plan", PlayerPlan, ResultPlan)

PREVIEWED = 60


def players(job_input: JobInput) -> Outcome:
    def write(change: Change, plan: PlayerPlan) -> str:
        done = player_import.import_players(change, plan)
        message = _("Players added: %(new)s. Already there: %(skipped)s.")
        if done.updates:
            message += " " + _("Public names changed: %(updates)s.")
        return message % {
            "new": len(done.new),
            "skipped": done.skipped,
            "updates": len(done.updates),
        }

    template = "spreadsheets/preview_players.html"
    return _import(job_input, player_columns.LAYOUT, player_plans.plan_spreadsheet, write, template)


def results(job_input: JobInput) -> Outcome:
    def write(change: Change, plan: ResultPlan) -> str:
        keep = job_input.arguments.get("keep_duplicates", False)
        done = import_results(change, plan, job_input.arguments["override"], keep_duplicates=keep)
        message = _("Sheets entered: %(new)s. Already in: %(skipped)s.")
        if done.unused:
            message += " " + _("Marked unused: %(unused)s.")
        return message % {"new": len(done.new), "skipped": done.skipped, "unused": len(done.unused)}

    layout = result_files.layout(job_input.event.title.sheet)
    template = "spreadsheets/preview_results.html"
    return _import(job_input, layout, result_plans.plan_spreadsheet, write, template)


def _import(
    job_input: JobInput,
    layout: FileLayout,
    plan_spreadsheet: Callable[[Event, Spreadsheet], Plan],
    write: Callable[[Change, Plan], str],
    template: str,
) -> Outcome:
    typed = job_input.arguments
    context: dict[str, Any] = {
        **typed,
        "void": SheetState.VOID.label,
        "fields": (IGNORE, *layout.columns),
        "encodings": OFFERED,
    }

    def confirm(plan: Plan, change: Change) -> Outcome:
        return Outcome(write(change, plan), to=reverse("files", args=[change.event.slug]))

    try:
        choices = Choices.parse(typed.get("encoding", ""), typed.get("columns", ()), on_page=True)
        spreadsheet = context["spreadsheet"] = Spreadsheet(job_input.upload, layout, choices)
        plan = plan_spreadsheet(job_input.event, spreadsheet)
        digest = _digest(job_input.upload, spreadsheet)
        context |= {"plan": plan, "digest": digest, "shown": plan.new[:PREVIEWED]}
        if isinstance(plan, ResultPlan):
            context["own_tables"] = plan.played_by(job_input.actor.user_id)
            context["duplicates"] = listed(plan.duplicates)
        if typed["confirm"] == digest:
            return job_input.write(partial(confirm, plan))
    except BadFile as bad:
        context |= {"bad": bad, "plan": None}
    except Refusal as refusal:
        context["refusal"] = refusal.reason
    return Outcome(html=render_to_string(template, context))


def _digest(upload: bytes, spreadsheet: Spreadsheet) -> str:
    """Ties a confirmation to the previewed file, its encoding and its chosen columns."""
    chosen = [
        f"{column.heading}={column.read_as.key}" for column in spreadsheet.columns if column.chosen
    ]
    encoding = spreadsheet.choices.encoding if spreadsheet.encoding else ""
    reading = encoding + "\n".join(chosen)
    return hashlib.sha256(upload + reading.encode()).hexdigest()
