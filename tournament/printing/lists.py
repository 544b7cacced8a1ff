"""The lists for the wall and the desk: standings, players, timetable, tables and prizes."""

from itertools import groupby

from django.utils.dateformat import format as date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.printing import frame
from tournament.printing.listing import ListColumn, Listing, ListPart, Row
from tournament.printing.paper import CENTRE, RIGHT, Paper
from tournament.printing.requests import Copy, PrintRequest, date_in_words
from tournament.rules.identity import prize_for
from tournament.rules.timetable import Slot
from tournament.rules.values import Rank
from tournament.rules.wording import standings_order
from tournament.state import PlayerState, Standing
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
    rows: list[Row] = [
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
    columns = [
        ListColumn(_("Rank"), 12, CENTRE, bold=True),
        ListColumn(_("Player"), 56),
        ListColumn(_("No."), max(12, 4 + 1.6 * digits), RIGHT, aside=True),
        ListColumn(_("Points"), 14, RIGHT, bold=True),
        ListColumn(say(request.event.title.sheet.worth_label), 20, RIGHT),
        ListColumn(_("Wins"), 16, RIGHT),
        ListColumn(_("Games"), 14, RIGHT),
        ListColumn(_("Lot"), 18, CENTRE, aside=True),
        ListColumn(_("Tie settled by"), 30, aside=True),
    ]
    Listing(
        _("Standings"),
        stage + " " + _("Confirmed games: %(count)s.") % {"count": games},
        [ListPart(columns, rows or [_("No game is confirmed yet.")], size=9.5, height=5.15)],
        frame.warnings(request),
        note % {"order": say(standings_order(state.ranked_stage.order))},
    ).draw(paper, request)


def _by_name(player: PlayerState) -> tuple[bool, str, int]:
    """Those who are shown by number alone come last."""
    return not player.name, player.alphabetical, player.number


def players(paper: Paper, request: PrintRequest) -> None:
    if not (everybody := sorted(request.state.players.values(), key=_by_name)):
        raise Refusal(_("Nobody is registered yet."), "no_players")
    columns = [
        ListColumn("", 9, CENTRE),
        ListColumn(_("Player"), 92),
        ListColumn(_("No."), 17, RIGHT, bold=True),
        ListColumn("", 4),
        ListColumn(_("Signature"), 64, aside=True),
    ]
    rows = [("☐", name_of(p), f"#{p.number}", "", _("withdrawn") * p.withdrawn) for p in everybody]
    Listing(
        _("List of players"),
        _("Registered: %(count)s.") % {"count": len(everybody)},
        [ListPart(columns, rows, size=11.5, height=8.8, is_ruled=True)],
        frame.warnings(request),
    ).draw(paper, request)


def timetable(paper: Paper, request: PrintRequest) -> None:
    if not (slots := request.event.slots):
        raise Refusal(_("This event has no timetable yet."), "no_timetable")
    columns = [
        ListColumn("", 52, bold=True),
        ListColumn("", 94),
        ListColumn("", 40, RIGHT, aside=True),
    ]

    def row(slot: Slot) -> Row:
        times = " – ".join(request.time(at) for at in (slot.starts, slot.ends) if at)
        was = _("was %(time)s") % {"time": request.time(slot.planned)}
        return times, say(slot.label), was * slot.is_moved

    days = [
        ListPart(
            columns,
            list(map(row, lines)),
            size=17,
            height=13,
            title=capfirst(f"{date_format(day, 'l')} {date_in_words(day)}") or "",
        )
        for day, lines in groupby(slots, lambda slot: slot.starts.date())
    ]
    later = _("Times may move. The public page has the latest: %(address)s")
    Listing(
        _("Timetable"), request.event.venue, days, [], later % {"address": request.link("public")}
    ).draw(paper, request)


def find_table(paper: Paper, request: PrintRequest) -> None:
    seats = [(seat, table) for table in request.in_play for seat in table.present]
    if not seats:
        raise Refusal(_("Nobody is seated, or the draw is not published yet."), "nobody_seated")
    seats.sort(key=lambda seat: _by_name(seat[0].player))
    columns = [
        ListColumn(_("Player"), 120),
        ListColumn(_("No."), 20, RIGHT, aside=True),
        ListColumn(_("Table"), 24, CENTRE, bold=True),
        ListColumn(_("Playing order"), 22, CENTRE, aside=True),
    ]
    rows = [
        (name_of(s.player), f"#{s.player.number}", t.table_number, s.position) for s, t in seats
    ]
    Listing(
        _("Find your table"),
        say(request.in_play[0].label),
        [ListPart(columns, rows, size=13, height=6.9)],
        frame.warnings(request, hidden=request.shows_hidden_draw),
    ).draw(paper, request)


def prize_winners(request: PrintRequest) -> list[Rank]:
    """The first `request.count` of the final ranking, or else as many as the event has prizes."""
    if not request.state.ranking:
        if request.copy is Copy.PUBLIC:
            raise Refusal(_("The final ranking is not published yet."), "ranking_hidden")
        raise Refusal(
            _("There is no final ranking until the final’s sheet is confirmed."), "no_ranking"
        )
    return request.state.ranking[: request.prize_count]


def round_reached(request: PrintRequest, rank: Rank) -> str:
    if rank.player is request.state.champion:
        return "★ " + _("Champion")
    return say(rank.label) if request.state.format.bracket else ""


def prizes(paper: Paper, request: PrintRequest) -> None:
    identity = request.event.identity
    named = 1 if identity.get("prizes") else 0
    columns = [
        ListColumn(_("Rank"), 14, CENTRE, bold=True),
        ListColumn(_("Player"), 70 if named else 94),
        ListColumn(_("No."), 18, CENTRE, aside=True),
        ListColumn(_("Reached") if request.state.format.bracket else "", 40),
        *[ListColumn(_("Prize"), 60, aside=True)] * named,
        ListColumn(_("Prize given"), 22, CENTRE),
    ]
    rows = [
        (
            *(r.rank, name_of(r.player), f"#{r.player.number}", round_reached(request, r)),
            *[prize_for(identity, r.rank)] * named,
            "☐",
        )
        for r in prize_winners(request)
    ]
    Listing(
        _("Prize list"),
        _("Final ranking"),
        [ListPart(columns, rows, size=12, height=6.9)],
        frame.warnings(request, hidden=request.shows_hidden_results),
    ).draw(paper, request)
