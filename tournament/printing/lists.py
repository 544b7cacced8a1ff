"""The lists for the wall: standings, find your table, and prizes."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.printing import frame
from tournament.printing.listing import ListColumn, Listing
from tournament.printing.paper import CENTRE, RIGHT, Paper
from tournament.printing.requests import Copy, PrintRequest
from tournament.rules.names import fold
from tournament.rules.values import Rank
from tournament.rules.wording import standings_order
from tournament.state import Standing
from tournament.words import amount, name_of, points, say


def _remark(standing: Standing) -> str:
    remarks = [_("withdrawn")] * standing.player.withdrawn
    if standing.ahead_on:
        remarks.append(f"▲ {say(standing.ahead_on.label)}")
    if standing.behind_on and standing.behind_on != standing.ahead_on:
        remarks.append(f"▽ {say(standing.behind_on.label)}")
    return "  ".join(remarks)


def standings(paper: Paper, request: PrintRequest) -> None:
    state = request.state
    if not state.ranked_stage:
        raise Refusal(_("This format has no standings: print the bracket."), "no_standings")
    rows: list[Sequence[object] | str] = [
        (
            *(s.rank, name_of(s.player), f"#{s.player.number}", points(s.record.points)),
            *(
                amount(s.record.net_worth),
                s.record.wins,
                s.record.games,
                s.record.lot,
                _remark(s),
            ),
        )
        for s in state.standings
    ]
    if state.last_qualifier:
        cut = _("Cut line: %(count)s above it qualify") % {"count": len(state.qualified)}
        rows.insert(state.last_qualifier.rank, cut)
    digits = len(str(max(state.by_number, default=0)))
    games = sum(table.scored and not table.scoring.eliminates for table in state.tables)
    stage = _("Qualifying is closed.") if state.qualifying_closed else _("Provisional.")
    note = _(
        "Order: %(order)s. On equal points, ▲ is what puts a player ahead of the next, and ▽ "
        "behind the one above. The higher lot wins."
    )
    Listing(
        _("Standings"),
        stage + " " + _("Confirmed games: %(count)s.") % {"count": games},
        [
            ListColumn(_("Rank"), 12, CENTRE, bold=True),
            ListColumn(_("Player"), 56),
            ListColumn(_("No."), max(12, 4 + 1.6 * digits), RIGHT, aside=True),
            ListColumn(_("Points"), 14, RIGHT, bold=True),
            ListColumn(say(request.event.title.sheet.worth_label), 20, RIGHT),
            ListColumn(_("Wins"), 16, RIGHT),
            ListColumn(_("Games"), 14, RIGHT),
            ListColumn(_("Lot"), 18, CENTRE, aside=True),
            ListColumn(_("Tie settled by"), 30, aside=True),
        ],
        rows or [_("No game is confirmed yet.")],
        frame.warnings(request),
        note % {"order": say(standings_order(state.ranked_stage.order))},
        size=9.5,
        height=5.15,
    ).draw(paper, request)


def find_table(paper: Paper, request: PrintRequest) -> None:
    seats = [(seat, table) for table in request.in_play for seat in table.present]
    if not seats:
        raise Refusal(_("Nobody is seated, or the draw is not published yet."), "nobody_seated")
    # Those who are shown by number alone come last.
    seats.sort(key=lambda s: (not s[0].player.name, fold(s[0].player.name), s[0].player.number))
    Listing(
        _("Find your table"),
        say(request.in_play[0].label),
        [
            ListColumn(_("Player"), 120),
            ListColumn(_("No."), 20, RIGHT, aside=True),
            ListColumn(_("Table"), 24, CENTRE, bold=True),
            ListColumn(_("Playing order"), 22, CENTRE, aside=True),
        ],
        [(name_of(s.player), f"#{s.player.number}", t.table_number, s.position) for s, t in seats],
        frame.warnings(request, hidden=request.shows_hidden_draw),
        size=13,
        height=6.9,
    ).draw(paper, request)


def prize_winners(request: PrintRequest) -> list[Rank]:
    """The first `request.count` of the final ranking, or else as many as the event has prizes."""
    if not request.state.ranking:
        if request.copy is Copy.PUBLIC:
            raise Refusal(_("The final ranking is not published yet."), "ranking_hidden")
        raise Refusal(
            _("There is no final ranking until the final’s sheet is confirmed."), "no_ranking"
        )
    return request.state.ranking[: request.count or request.state.prizes]


def _round_reached(request: PrintRequest, rank: Rank) -> str:
    if rank.player is request.state.champion:
        return "★ " + _("Champion")
    return say(rank.label) if request.state.format.bracket else ""


def prizes(paper: Paper, request: PrintRequest) -> None:
    Listing(
        _("Prize list"),
        _("Final ranking"),
        [
            ListColumn(_("Rank"), 14, CENTRE, bold=True),
            ListColumn(_("Player"), 94),
            ListColumn(_("No."), 18, CENTRE, aside=True),
            ListColumn(_("Reached") if request.state.format.bracket else "", 40),
            ListColumn(_("Prize given"), 22, CENTRE),
        ],
        [
            (r.rank, name_of(r.player), f"#{r.player.number}", _round_reached(request, r), "☐")
            for r in prize_winners(request)
        ],
        frame.warnings(request, hidden=request.shows_hidden_results),
        size=12,
        height=6.9,
    ).draw(paper, request)
