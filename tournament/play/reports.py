"""Where the sheets that players have reported stand."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.changes import LinkHolder
from tournament.models import Event, Game, Seat
from tournament.rules.participation import Reporting
from tournament.state import EventState


class Report(NamedTuple):
    """A player's version of a sheet, which does not count yet."""

    version: int
    at: datetime
    # Player numbers. The author agrees too.
    author: int
    agreeing: frozenset[int]
    # How many more must agree.
    lacking: int
    needs_referee: bool


def reporting_for(game: Game) -> Reporting | None:
    return game.event.terms.reports.get(game.stage.key)


def is_report(version: SheetVersion | None) -> bool:
    by_player = bool(version and version.submitter_kind == LinkHolder.kind)
    return bool(version and by_player and version.state == SheetState.SUBMITTED)


def open_reports(event: Event, state: EventState) -> dict[int, Report]:
    """By sheet number."""
    submitted = [table.sheet_number for table in state.due if table.state is SheetState.SUBMITTED]
    return reports_of(event, submitted) if submitted else {}


def reports_of(event: Event, sheets: Iterable[int]) -> dict[int, Report]:
    games = event.games.filter(sheet_number__in=sheets)
    versions = SheetVersion.objects.filter(sheet__in=games.values("sheet")).order_by("number")
    current = {version.sheet_id: version for version in versions.defer("seats")}
    seats = defaultdict(list)
    for sheet, player, absent, agreed in Seat.objects.filter(game__in=games).values_list(
        "game__sheet", "player__number", "absent", "agreed_version"
    ):
        seats[sheet].append((player, absent, agreed))
    reports, terms = {}, event.terms
    for sheet, number, stage in games.values_list("sheet", "sheet_number", "stage__key"):
        if not is_report(version := current.get(sheet)) or not version:
            continue
        # With reports turned off since, only a referee can make it count.
        rule = terms.reports.get(stage, Reporting(1, needs_referee=True))
        agreeing = frozenset(
            player for player, _, agreed in seats[sheet] if agreed == version.number
        )
        # Absent on the floor, not on the report: its author must not lower what it needs.
        present = sum(not absent for _, absent, _ in seats[sheet])
        reports[number] = Report(
            version.number,
            version.created_at,
            int(version.submitter_label),
            agreeing,
            max(0, min(rule.agreeing, present) - len(agreeing)),
            rule.needs_referee or event.second_official,
        )
    return reports
