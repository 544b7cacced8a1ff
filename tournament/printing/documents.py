"""Everything that can be printed. The page and the command both render through here."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_noop as _

from tournament.models import Event
from tournament.printing import (
    bracket,
    checklist,
    frame,
    handouts,
    lists,
    notices,
    poster,
    report,
    score_sheets,
)
from tournament.printing.paper import A4, Paper
from tournament.printing.requests import Copy, PrintRequest
from tournament.printing.typesetting import Typesetter, clean
from tournament.rules.identity import logos_of


class Document(NamedTuple):
    title: str
    draw: Callable[[Paper, PrintRequest], None]
    # The command's flags that apply to it, besides the copy.
    options: tuple[str, ...] = ()
    staff_only: bool = False
    landscape: bool = False
    # False for what is written on, cut up or measured.
    has_sponsors: bool = True


# Past these, a document takes more than about a second.
MANY_PAGES, MANY_PLAYERS = 40, 300

BLANKS = "blank-sheets"
DOCUMENTS = {
    "sheets": Document(
        _("Score sheets"), score_sheets.sheets, ("sheet",), staff_only=True, has_sponsors=False
    ),
    BLANKS: Document(_("Blank sheets"), score_sheets.blank_sheets, ("count",), has_sponsors=False),
    "checklist": Document(_("Counting checklist"), checklist.checklist, has_sponsors=False),
    "players": Document(_("List of players"), lists.players),
    "poster": Document(_("Poster"), poster.poster),
    "timetable": Document(_("Timetable"), lists.timetable),
    "standings": Document(_("Standings"), lists.standings),
    "find-table": Document(_("Find your table"), lists.find_table),
    "table-signs": Document(_("Table signs"), handouts.table_signs),
    "bracket": Document(_("Bracket"), bracket.bracket),
    "player-cards": Document(
        _("Player cards"), handouts.player_cards, ("from_player",), has_sponsors=False
    ),
    "prizes": Document(_("Prize list"), lists.prizes, ("count",)),
    "certificates": Document(_("Certificates"), handouts.certificates, ("count",), landscape=True),
    "report": Document(_("Report"), report.report),
    "rules": Document(_("Rules"), notices.rules),
    "test-page": Document(_("Printer test page"), notices.printer_test, has_sponsors=False),
}


class Printed(NamedTuple):
    pdf: bytes
    # By text, the letters in it that no font can draw.
    gaps: dict[str, list[str]]


def typesetter(event: Event) -> Typesetter:
    return Typesetter([bytes(data) for data in event.fonts.values_list("data", flat=True)])


def new_paper(request: PrintRequest, title: str, size: tuple[float, float] = A4) -> Paper:
    event = request.event
    return Paper(typesetter(event), clean(f"{title} · {event.name}"), get_language(), size)


def is_large(name: str, request: PrintRequest) -> bool:
    """Whether to print it as a background job. In doubt, yes."""
    if request.blanks:
        return len(request.blanks) > MANY_PAGES
    if name == "sheets":
        return (
            not request.sheet_number
            and len(score_sheets.tables_to_print(replace(request, copy=Copy.STAFF))) > MANY_PAGES
        )
    if name == "table-signs" and request.tables:
        return len(handouts.signs(request)) > MANY_PAGES
    if name in ("checklist", "poster", "timetable", "rules", "test-page"):
        return False
    pages = {"table-signs": request.event.tables, "certificates": request.count or 0}.get(name, 0)
    return pages > MANY_PAGES or request.event.players.count() > MANY_PLAYERS


def render(name: str, request: PrintRequest) -> Printed:
    """In the active language. Refuses when there is nothing to print."""
    document = DOCUMENTS[name]
    if document.staff_only:
        request = replace(request, copy=Copy.STAFF)
    paper = new_paper(request, gettext(document.title), A4[::-1] if document.landscape else A4)
    if document.has_sponsors and logos_of(request.event.identity, sponsors=True):
        paper.sponsors_height = frame.SPONSORS
    document.draw(paper, request)
    return Printed(paper.finish(), paper.gaps)


def unprintable(event: Event) -> dict[str, list[str]]:
    """By name or title, the letters that no font can draw, to warn before printing."""
    texts = {event.name: event.name, event.venue: event.venue}
    for number, *names in event.players.listed().values_list("number", "name", "alias"):
        texts |= {f"{name} #{number}": name for name in names if name}
    setter = typesetter(event)
    return {label: gaps for label, text in texts.items() if (gaps := setter.missing(text))}
