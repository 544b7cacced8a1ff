"""The lists for the wall and the desk: standings, players, timetable, tables and prizes."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.dateformat import format as date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.text import Refusal, Text
from tournament.printing import frame
from tournament.printing.listing import ListColumn, Listing, ListPart, Row
from tournament.printing.paper import CENTRE, RIGHT, Paper
from tournament.printing.requests import Copy, PrintRequest, date_in_words
from tournament.rules.identity import prize_for
from tournament.rules.timetable import Slot
from tournament.rules.values import Rank
from tournament.rules.wording import standings_order
from tournament.state import PlayerState, Standing
from tournament.state.awards import AwardList, award_lists
from tournament.state.columns import columns_of
from tournament.words import measured, name_of, say

_WEEKDAY = Text("{weekday} {date}", context="date")


def _remark(standing: Standing, *, is_team: bool) -> str:
    remarks = [_("withdrawn")] * (standing.player.withdrawn and not is_team)
    if standing.ahead_on:
        remarks.append(f"▲ {say(standing.ahead_on.label)}")
    if standing.behind_on and standing.behind_on != standing.ahead_on:
        remarks.append(f"▽ {say(standing.behind_on.label)}")
    return "  ".join(remarks)


def _standings_part(
    request: PrintRequest, standings: Sequence[Standing], names: Sequence[str] = (), title: str = ""
) -> ListPart:
    """With `names`, they are teams."""
    measures = columns_of(standings)
    digits = len(str(max(request.state.by_number, default=0)))
    widths = {"points": 14, "net_worth": 20, "wins": 16, "games": 14}
    if is_crowded := len(measures) > 5:
        widths = {"points": 16, "wins": 18, "games": 16}
    columns = [
        ListColumn(_("Rank"), 12, CENTRE, bold=True),
        ListColumn(_("Team") if names else _("Player"), 40 if is_crowded else 56),
        ListColumn("" if names else _("No."), max(12, 4 + 1.6 * digits), RIGHT, aside=True),
        *(
            ListColumn(say(m.heading), widths.get(m.column, 21), RIGHT, bold=m is measures[0])
            for m in measures[:-1]
        ),
        ListColumn(_("Lot"), 18, CENTRE, aside=True),
        ListColumn(_("Tie settled by"), 30, aside=True),
    ]
    rows: list[Row] = [
        (
            s.rank,
            *((names[at], "") if names else (name_of(s.player), f"#{s.player.number}")),
            *(measured(s, measure) for measure in measures),
            _remark(s, is_team=bool(names)),
        )
        for at, s in enumerate(standings)
    ]
    if standings is request.state.standings and (last := request.state.last_qualifier):
        cut = _("Cut line: %(count)s above it qualify") % {"count": len(request.state.qualified)}
        rows.insert(last.rank, cut)
    return ListPart(columns, rows or [_("No game is confirmed yet.")], 9.5, 5.15, title)


def standings(paper: Paper, request: PrintRequest) -> None:
    state = request.state
    if not state.ranked_stage:
        raise Refusal(_("This format has no standings: print the bracket."), "no_standings")
    parts = [_standings_part(request, state.standings)]
    if state.teams:
        names, _members, ranked = zip(*state.teams, strict=True)
        parts.append(_standings_part(request, ranked, names, _("Teams")))
    for category in state.categories:
        if own := category.standings(state.standings):
            parts.append(_standings_part(request, own, title=category.name))
    games = sum(table.scored and not table.scoring.eliminates for table in state.tables)
    stage = _("Qualifying is closed.") if state.qualifying_closed else _("Provisional.")
    note = _(
        "Order: %(order)s. In a tie, ▲ is what puts a player ahead of the next, and ▽ behind the "
        "one above. The higher lot wins."
    )
    Listing(
        _("Standings"),
        stage + " " + _("Confirmed games: %(count)s.") % {"count": games},
        parts,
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
            title=capfirst(
                say(_WEEKDAY.fill(weekday=date_format(day, "l"), date=date_in_words(day)))
            )
            or "",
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
    columns = [
        ListColumn(_("Player"), 120),
        ListColumn(_("No."), 20, RIGHT, aside=True),
        ListColumn(_("Table"), 24, CENTRE, bold=True),
        ListColumn(_("Playing order"), 22, CENTRE, aside=True),
    ]
    places: list[tuple[PlayerState, object, object]] = [
        (s.player, t.table_number, s.position) for s, t in seats
    ]
    places += [(p, _("Bye"), "") for p in (request.state.round.byes if request.state.round else ())]
    places.sort(key=lambda place: _by_name(place[0]))
    rows = [(name_of(player), f"#{player.number}", *place) for player, *place in places]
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


def _awards_part(listed: AwardList) -> ListPart:
    columns = [
        ListColumn(_("Rank"), 14, CENTRE, bold=True),
        ListColumn(_("Team") if listed.awards[0].team else _("Player"), 90),
        ListColumn(_("Prize") * any(award.prize for award in listed.awards), 60, aside=True),
        ListColumn(_("Prize given"), 22, CENTRE),
    ]
    rows = [
        (rank, team or f"{name_of(players[0])} #{players[0].number}", prize, "☐")
        for rank, team, players, prize in listed.awards
    ]
    return ListPart(columns, rows, 12, 6.9, say(listed.title))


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
        [
            ListPart(columns, rows, size=12, height=6.9),
            *map(_awards_part, award_lists(request.state, identity)),
        ],
        frame.warnings(request, hidden=request.shows_hidden_results),
    ).draw(paper, request)
