"""The tables that need an official: calls, disputes, and reports that are stuck or missing."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.states import SheetState
from tournament.models import Event
from tournament.play.reports import open_reports
from tournament.state import EventState, GameState

# How long players are left to enter a result, or to agree with one.
PATIENCE = timedelta(minutes=3)


class Task(NamedTuple):
    table: GameState
    what: str
    is_call: bool = False
    # The page shows it from then on, since time passing gives the event no new stamp.
    due_at: datetime | None = None


def tasks(event: Event, state: EventState) -> Iterator[Task]:
    """The most urgent kinds first."""
    if not state.due:
        return
    due = {table.sheet_number: table for table in state.due}
    calls = event.games.exclude(called_at=None).order_by("called_at")
    for sheet in calls.values_list("sheet_number", flat=True):
        if sheet in due:
            yield Task(due[sheet], _("A player calls a referee."), is_call=True)
    for table in state.due:
        if table.state is SheetState.DISPUTED:
            yield Task(table, _("The result is disputed."))
    for sheet, report in open_reports(event, state).items():
        if report.lacking:
            yield Task(due[sheet], _("The table has not agreed yet."), due_at=report.at + PATIENCE)
        else:
            yield Task(due[sheet], _("The players’ report waits for a referee."))
    yield from _silent(event, state)


def _silent(event: Event, state: EventState) -> Iterator[Task]:
    reporting, round_ = event.terms.reports, state.round
    silent = [t for t in state.due if t.stage_key in reporting and not t.state.handed_in]
    # With no clock to go by, a table is late once three in four have finished.
    are_last = bool(round_ and len(silent) <= max(1, len(round_.tables) // 4) < len(round_.tables))
    for table in silent:
        clock, what = table.clock, _("No result has been reported.")
        if clock.running and clock.ends_at:
            yield Task(table, what, due_at=clock.ends_at + PATIENCE)
        elif not (clock.started_at or table.round_id):
            ends_at = table.seated_at + timedelta(minutes=clock.minutes)
            yield Task(table, what, due_at=ends_at + PATIENCE)
        elif not clock.started_at and are_last:
            yield Task(table, what)
