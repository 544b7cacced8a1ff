"""A season as a spreadsheet for its organisers, and as a PDF for the wall."""

from collections.abc import Sequence

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.text import Text
from scoring.exact import exact, for_json
from tournament.models import Event, Font
from tournament.printing.listing import ListColumn, Listing, ListPart, Row
from tournament.printing.paper import CENTRE, RIGHT, Paper
from tournament.printing.requests import PrintRequest
from tournament.printing.services import MAX_FONTS
from tournament.printing.typesetting import Typesetter, clean
from tournament.seasons import listings
from tournament.seasons.state import SeasonState, Standing
from tournament.spreadsheets.columns import Column
from tournament.spreadsheets.exports import as_file
from tournament.words import amount

_LABELS = (
    *(Text("Rank"), Text("Licence number"), Text("Name"), Text("Points"), Text("Events")),
    *(Text("Place in the final"), Text("Dropped")),
)
# With more events, their columns would not fit the page.
MOST_COLUMNS = 8


def spreadsheet(state: SeasonState, format_: str, language: str | None = None) -> bytes:
    """With real names, those who have too few events, and a column for each event."""
    keys = (*listings.KEYS, "place", "dropped")
    events = [entry.event for entry in state.entries]
    columns = [
        *map(Column, keys, _LABELS),
        *(Column(e.slug, Text.verbatim(e.name)) for e in events),
    ]
    places = {
        p.who: listings.why(state, p, public=False) for p in state.places if not p.is_declined
    }
    rows = []
    for standing, row in zip(state.everybody, listings.staff_rows(state.everybody), strict=True):
        results = standing.results
        points = {result.event: for_json(result.points) for result in results}
        dropped = " ".join(events[result.event].slug for result in results if not result.counts)
        rows.append((*row, places.get(standing.who), dropped, *map(points.get, range(len(events)))))
    return as_file(columns, rows, Text("Season"), format_, language)


def pdf(state: SeasonState) -> bytes:
    season, events = state.season, [entry.event for entry in state.entries]
    fonts = Font.objects.filter(event__in=events).values_list("data", flat=True)[:MAX_FONTS]
    paper = Paper(Typesetter(list(map(bytes, fonts))), clean(season.name), get_language())
    key: list[Row] = [
        (number, entry.event.name, f"× {amount(exact(entry.weight))}")
        for number, entry in enumerate(state.entries, 1)
    ]
    columns = [
        ListColumn("", 12, CENTRE, bold=True),
        ListColumn("", 150),
        ListColumn("", 20, RIGHT),
    ]
    parts = [
        _part(state, state.standings, ""),
        *(_part(state, state.of_category(name), name) for name in state.categories.values()),
        ListPart(columns, key, 9.5, 5.15, _("Events")),
    ]
    note = " ".join([*listings.rules_in_words(state), _("A result in brackets is dropped.")])
    zone = events[0].time_zone if events else "UTC"
    # Every printed page is headed by an event, so the season stands in as one.
    heading = PrintRequest(Event(name=season.name, time_zone=zone, made_up=state.made_up), "")
    Listing(_("Season standings"), "", parts, (), note).draw(paper, heading)
    return paper.finish()


def _part(state: SeasonState, standings: Sequence[Standing], title: str) -> ListPart:
    events = [entry.event for entry in state.entries] if len(state.entries) <= MOST_COLUMNS else []
    columns = [
        ListColumn(_("Rank"), 12, CENTRE, bold=True),
        ListColumn(_("Player"), 56),
        ListColumn(_("Points"), 22, RIGHT, bold=True),
        ListColumn(_("Events"), 22, RIGHT),
        *(ListColumn(str(n), 17, RIGHT, aside=True) for n in range(1, len(events) + 1)),
    ]
    rows: list[Row] = []
    for line in listings.public_lines(state, standings):
        cells = {
            c.event: ("{}" if c.counts else "({})").format(c.points) for c in line.contributions
        }
        rows.append(
            (
                line.rank,
                line.name,
                line.points,
                line.events,
                *(cells.get(e, "") for e in events),
            )
        )
    return ListPart(columns, rows or [_("No event is finished yet.")], 9.5, 5.15, title)
