"""The standings as a sortable, searchable, paged table."""

from operator import attrgetter
from typing import Any

import django_tables2 as tables
from django.utils.translation import gettext_lazy as _
from django_tables2.data import TableListData

from tournament.state import EventState
from tournament.web.access import EventRequest
from tournament.web.lookups import PAGE_SIZE, page_of
from tournament.words import say


def _figure(label: object, accessor: str, css: str = "") -> tables.Column:
    attrs = {"cell": {"class": f"figure {css}".strip()}}
    return tables.Column(label, accessor, attrs=attrs, initial_sort_descending=True)


class StandingsTable(tables.Table):  # type: ignore[misc]
    rank = tables.Column(_("Rank"), attrs={"cell": {"class": "rank"}})
    player = tables.Column(_("Player"), order_by=("player__alphabetical", "player__number"))
    points = _figure(_("Points"), "record__points", "points")
    net_worth = _figure(_("Net worth"), "record__net_worth")
    wins = _figure(_("Wins"), "record__wins", "roomy")
    games = _figure(_("Games"), "record__games")
    lot = _figure(_("Lot"), "record__lot", "roomy soft")

    class Meta:
        template_name = "public/standings_table.html"


class _Rows(TableListData):  # type: ignore[misc]
    def order_by(self, aliases: Any) -> None:
        """The library's own sort works in place, and takes seconds at 10,000 rows."""
        for alias in aliases:
            paths = (key.bare.replace("__", ".") for key in self.table.columns[alias.bare].order_by)
            self.data: list[Any] = sorted(
                self.data, key=attrgetter(*paths), reverse=alias.is_descending
            )


def standings_context(
    request: EventRequest, state: EventState, per_page: int = PAGE_SIZE
) -> dict[str, object]:
    query = request.GET.get("q", "")
    rows = state.standings
    if query.strip():
        found = set(state.search(query))
        rows = [standing for standing in rows if standing.player in found]
    table = StandingsTable(_Rows(rows))
    table.columns["net_worth"].column.verbose_name = say(request.event.title.sheet.worth_label)
    # Not RequestConfig, which would let anybody ask for 10,000 rows a page.
    table.order_by = request.GET.getlist("sort")[:1]
    table.paginate(per_page=per_page, page=page_of(request, rows).number)
    in_rank_order = tuple(table.order_by or ()) in ((), ("rank",)) and rows is state.standings
    cuts = in_rank_order and len(state.qualified) in range(1, len(rows))
    return {
        "state": state,
        "table": table,
        "last_qualifier": state.last_qualifier if cuts else None,
    }
