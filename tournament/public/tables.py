"""The standings as a sortable, searchable, paged table."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

import django_tables2 as tables
from django.utils.translation import gettext_lazy as _
from django_tables2.data import TableListData

from scoring.measures import GAMES, LOT, PENALTY, Measure
from tournament.state import EventState, Standing
from tournament.state.categories import Category
from tournament.state.columns import columns_of
from tournament.web.access import EventRequest
from tournament.web.lookups import PAGE_SIZE, page_of
from tournament.words import say


def styled(columns: Sequence[Measure]) -> list[tuple[Measure, str]]:
    """Each column with its classes. A phone has room for the first, games, and one more."""
    on_a_phone = [*columns[:1], PENALTY] if PENALTY in columns else columns[:2]

    def classes(index: int, measure: Measure) -> str:
        if measure is LOT:
            return "figure roomy soft"
        is_kept = measure in on_a_phone or measure.column == GAMES.column
        return "figure points" if index == 0 else "figure" if is_kept else "figure roomy"

    return [(measure, classes(index, measure)) for index, measure in enumerate(columns)]


class StandingsTable(tables.Table):  # type: ignore[misc]
    rank = tables.Column(_("Rank"), attrs={"cell": {"class": "rank"}})
    player = tables.Column(_("Player"))

    class Meta:
        template_name = "public/standings_table.html"


class _Rows(TableListData):  # type: ignore[misc]
    def __init__(self, rows: Sequence[Standing], columns: Sequence[Measure]) -> None:
        super().__init__(rows)
        self.keys: dict[str, Callable[[Standing], Any]] = {
            "rank": attrgetter("rank"),
            "player": attrgetter("player.alphabetical", "player.number"),
            **{measure.column: partial(Standing.value, measure=measure) for measure in columns},
        }

    def order_by(self, aliases: Any) -> None:
        """The library's own sort works in place, and takes seconds at 10,000 rows."""
        for alias in aliases:
            self.data: list[Any] = sorted(
                self.data, key=self.keys[alias.bare], reverse=alias.is_descending
            )


def standings_context(
    request: EventRequest,
    state: EventState,
    category: Category | None = None,
    per_page: int = PAGE_SIZE,
) -> dict[str, object]:
    query = request.GET.get("q", "")
    rows = everybody = category.standings(state.standings) if category else state.standings
    if query.strip():
        found = set(state.search(query))
        rows = [standing for standing in rows if standing.player in found]
    columns = styled(state.columns)
    figures = [
        (
            m.column,
            tables.Column(
                say(m.heading), attrs={"cell": {"class": css}}, initial_sort_descending=True
            ),
        )
        for m, css in columns
    ]
    table = StandingsTable(_Rows(rows, state.columns), extra_columns=figures)
    # Not RequestConfig, which would let anybody ask for 10,000 rows a page.
    table.order_by = request.GET.getlist("sort")[:1]
    table.paginate(per_page=per_page, page=page_of(request, rows).number)
    in_rank_order = tuple(table.order_by or ()) in ((), ("rank",)) and rows is state.standings
    cuts = in_rank_order and len(state.qualified) in range(1, len(rows))
    return {
        "state": state,
        "table": table,
        "columns": columns,
        "category": category,
        "is_empty": not everybody,
        "last_qualifier": state.last_qualifier if cuts else None,
    }


def teams_context(state: EventState) -> dict[str, object]:
    return {"state": state, "columns": styled(columns_of([team.standing for team in state.teams]))}
