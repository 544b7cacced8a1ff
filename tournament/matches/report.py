"""A match's report as a PDF, for the staff: result, chart, times, trades and rulings."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from games.console import evidence, store
from games.console.evidence import Evidence, TradeRow, name_at
from games.console.host import Host
from games.console.reports import box_notices
from games.match import Match
from scoring.results import Status
from tournament.matches.hosts import seated_now
from tournament.models import TableMatch
from tournament.printing import chart
from tournament.printing.documents import new_paper
from tournament.printing.listing import Figure, ListColumn, Listing, ListPart, Row
from tournament.printing.paper import CENTRE, RIGHT
from tournament.printing.requests import Copy, PrintRequest
from tournament.state import GameState
from tournament.words import amount, say

CHART_HEIGHT = 78
_part = partial(ListPart, size=9.5, height=5.8)


def match_report(table_match: TableMatch, host: Host) -> bytes:
    stored, game = table_match.match, table_match.game
    request = PrintRequest(game.event, "", Copy.STAFF)
    table = next((t for t in request.state.tables if t.sheet_number == game.sheet_number), None)
    match, found = store.load(stored), evidence.gather(stored, host)
    outcome, worth_label = match.outcome(), say(stored.title.sheet.worth_label)
    facts = [
        *(notice.text for notice in box_notices(stored.provenance)),
        say(outcome.text) if outcome else _("The log stops before the end of the game."),
        _("The result is the score sheet’s, counted at the table."),
    ]
    parts = [
        _result(match, host, table, table_match.lineup, worth_label),
        _sentences(facts),
        *_times(found),
        *_trades(found),
        *_interventions(found),
    ]
    sheet = _("Sheet %(sheet)s") % {"sheet": game.sheet_number}
    caption = _("%(worth)s, turn by turn") % {"worth": worth_label}
    draw_chart = partial(chart.draw, history=match.worth_history(), caption=caption)
    listing = Listing(
        _("Match report"),
        " · ".join(dict.fromkeys([request.game_name, host.subtitle, host.title, sheet])),
        parts,
        [_("STAFF COPY with real names. Do not post it.")],
        figure=Figure(CHART_HEIGHT, draw_chart),
    )
    paper = new_paper(request, f"{listing.title} · {sheet}")
    listing.draw(paper, request)
    return paper.finish()


def _result(
    match: Match, host: Host, table: GameState | None, lineup: list[int], worth_label: str
) -> ListPart:
    present = {seat.player.number: seat for seat in table.present} if table else {}
    lineup = seated_now(lineup, list(present))
    outcome, worths = match.outcome(), match.engine.worths(match.state)
    logged = {result.seat: result for result in outcome.results} if outcome else {}
    rows: list[Row] = []
    for seat, number in enumerate(lineup, 1):
        score = present[number].score if number in present else None
        result = logged.get(seat)
        status = score.result.status if score else Status(result.status) if result else None
        rows.append(
            (
                seat,
                name_at(seat, host),
                say(status.label) if status and status is not Status.SURVIVOR else "",
                amount(worths[seat - 1]),
                result.place if result else "–",
                amount(score.worth) if score and score.result.figures else "–",
                (score and score.place) or "–",
            )
        )
    columns = [
        ListColumn(_("Seat"), 12, CENTRE),
        ListColumn(_("Player"), 56, bold=True),
        ListColumn("", 22, aside=True),
        ListColumn(_("%(label)s in the log") % {"label": worth_label}, 30, RIGHT),
        ListColumn(_("Place"), 16, CENTRE),
        ListColumn(_("%(label)s on the sheet") % {"label": worth_label}, 34, RIGHT, bold=True),
        ListColumn(_("Place"), 16, CENTRE, bold=True),
    ]
    return _part(columns, rows, title=_("Result"))


def _sentences(sentences: list[str]) -> ListPart:
    rows = [(sentence,) for sentence in sentences]
    return ListPart([ListColumn("", 1)], rows, size=8.5, height=5, is_plain=True)


def _times(found: Evidence) -> Iterator[ListPart]:
    if not found.times:
        return
    figures = (ListColumn(label, 25, RIGHT) for label in evidence.time_labels())
    rows = [(row.name, *row.figures) for row in found.times]
    yield _part([ListColumn(_("Player"), 61), *figures], rows, title=_("Time taken"))
    yield _sentences([*(row.slow for row in found.times if row.slow), evidence.times_note()])


def _trades(found: Evidence) -> Iterator[ListPart]:
    if found.trades is None:
        return
    if not found.trades:
        yield _nothing(_("Trades"))
        return
    columns = [
        ListColumn("", 30, bold=True, aside=True),
        ListColumn(_("Player"), 36),
        ListColumn(_("Gave"), 64),
        ListColumn(_("List price"), 18, RIGHT),
        ListColumn("", 2),
        ListColumn("", 36, aside=True),
    ]
    rows = [row for trade in found.trades for row in _trade_rows(trade)]
    yield _part(columns, rows, title=_("Trades"), is_ruled=True)


def _trade_rows(trade: TradeRow) -> Iterator[Row]:
    one, other = trade.shares
    yield trade.when, one.name, one.gave, one.value, "", one.completed
    yield "", other.name, other.gave, other.value, "", other.completed
    if trade.flag:
        yield trade.flag


def _interventions(found: Evidence) -> Iterator[ListPart]:
    columns = [ListColumn("", 30, aside=True), ListColumn("", 156)]
    for title, entries in found.interventions:
        yield _part(columns, entries, title=title) if entries else _nothing(title)


def _nothing(title: str) -> ListPart:
    return _sentences([_("None in this match.")])._replace(title=title)
