"""The official report to sign, and its copy for the press."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from scoring.results import Status
from scoring.states import SheetState
from tournament.models import Role, Sanction
from tournament.printing import frame
from tournament.printing.listing import ListColumn, Listing, ListPart, Row
from tournament.printing.lists import round_reached
from tournament.printing.paper import CENTRE, RIGHT, Paper
from tournament.printing.requests import Copy, PrintRequest, date_in_words
from tournament.state import GameState, RoundState, SeatState
from tournament.state.awards import AwardList, award_lists
from tournament.words import amount, measured, name_of, say, signed

SIZE, HEIGHT = 9.5, 5.4


def report(paper: Paper, request: PrintRequest) -> None:
    state, is_official = request.state, request.copy is Copy.STAFF
    parts = [
        _officials(request, is_official),
        _turnout(request),
        *(_round(request, round_, is_official) for round_ in state.bracket_rounds),
        _ranking(request),
        *map(_awards, award_lists(state, request.event.identity)),
        *((_sanctions(request), _signatures(request)) if is_official else ()),
    ]
    facts = [request.game_name, request.event.venue]
    if not state.decided:
        facts.append(_("Provisional: the event is not over."))
    notices = frame.warnings(
        request, hidden=request.shows_hidden_results or request.shows_hidden_draw
    )
    title = _("Official report") if is_official else _("Report for the press")
    Listing(title, " · ".join(filter(None, facts)), parts, notices).draw(paper, request)


def _facts(title: str, rows: list[Row]) -> ListPart:
    return ListPart([ListColumn("", 60), ListColumn("", 126, bold=True)], rows, SIZE, HEIGHT, title)


def _officials(request: PrintRequest, is_official: bool) -> ListPart:
    """The press gets only those who are named on the public page."""
    signatories = request.event.identity.get("signatories", ())
    rows: list[Row] = [(s["role"], s["name"]) for s in signatories if s["name"]]
    staff = request.event.staff.order_by("role", "user__name").values_list("role", "user__name")
    if is_official:
        rows += [(str(Role(role).label), name) for role, name in staff]
    return _facts(_("Officials"), rows)


def _turnout(request: PrintRequest) -> ListPart:
    state = request.state
    games = [table for table in state.tables if table.scored]
    played = {seat.player for table in games for seat in table.present if not seat.stand_in}
    rows: list[Row] = [
        (_("Players registered"), amount(len(state.players))),
        (_("Players with a game"), amount(len(played))),
        (_("Games played"), amount(len(games))),
    ]
    if state.champion:
        rows.append((_("Champion"), f"{name_of(state.champion)} #{state.champion.number}"))
    return _facts(_("Turnout"), rows)


def _round(request: PrintRequest, round_: RoundState, is_official: bool) -> ListPart:
    sheet = request.event.title.sheet
    figures = [figure for figure in sheet.figures if not figure.tick]
    shows_worth = sheet.worth_label not in [figure.label for figure in figures]
    labels = [*(figure.label for figure in figures), *[sheet.worth_label] * shows_worth]
    columns = [
        ListColumn(_("Table"), 12, CENTRE, bold=True),
        ListColumn(_("Place"), 12, CENTRE),
        ListColumn(_("Player"), 62),
        ListColumn(_("No."), 13, RIGHT, aside=True),
        *(ListColumn(say(label), 21, RIGHT) for label in labels),
        ListColumn("", 2),
        ListColumn("", 36, aside=True),
    ]

    def lines(table: GameState) -> Iterator[Row]:
        for index, seat in enumerate(table.by_place):
            written = seat.score.result.figures if seat.score else {}
            worth = [seat.score.worth if seat.score and written else None] * shows_worth
            amounts = [*(written.get(figure.key) for figure in figures), *worth]
            yield (
                "" if index else table.table_number,
                (seat.score and seat.score.place) or "–",
                name_of(seat.player),
                f"#{seat.player.number}",
                *("" if value is None else amount(value) for value in amounts),
                "",
                " · ".join(_remarks(request, round_, table, seat, is_official)),
            )

    rows = [row for table in round_.tables for row in lines(table)]
    return ListPart(columns, rows, SIZE, HEIGHT, say(round_.plan.label))


def _remarks(
    request: PrintRequest, round_: RoundState, table: GameState, seat: SeatState, is_official: bool
) -> Iterator[str]:
    if not seat.score:
        return
    result = seat.score.result
    if result.status in (Status.LEFT, Status.EXCLUDED) and not is_official:
        # Both read alike, since an exclusion is a sanction.
        yield _("Did not finish")
    elif result.status is not Status.SURVIVOR:
        yield say(result.status.label)
    ticks = (figure for figure in request.event.title.sheet.figures if figure.tick)
    yield from (say(figure.label) for figure in ticks if result.figures.get(figure.key))
    if result.roll is not None:
        yield f"{_('Dice roll')} {result.roll}"
    if seat.score.advances:
        yield _("Winner") if round_.plan.is_last else _("Advances")
    if is_official and table.state is SheetState.DISPUTED:
        yield say(table.state.label)


def _ranking(request: PrintRequest) -> ListPart:
    state = request.state
    columns = [
        ListColumn(_("Rank"), 14, CENTRE, bold=True),
        ListColumn(_("Player"), 76),
        ListColumn(_("No."), 14, RIGHT, aside=True),
        ListColumn("", 2),
        ListColumn(_("Reached") * bool(state.ranking and state.format.bracket), 36),
        ListColumn(_("Qualifying rank") * bool(state.standings), 28, RIGHT),
        ListColumn(say(state.columns[0].heading) if state.standings else "", 16, RIGHT),
    ]
    ranked = [(r.rank, r.player, round_reached(request, r)) for r in state.ranking]
    rows = [
        (
            *(rank, name_of(player), f"#{player.number}", "", reached),
            *((s.rank, measured(s, state.columns[0])) if s else ("", "")),
        )
        for rank, player, reached in ranked or [(s.rank, s.player, "") for s in state.standings]
        for s in [state.standing_of.get(player)]
    ]
    return ListPart(columns, rows, SIZE, HEIGHT, _("Final ranking") if ranked else _("Standings"))


def _awards(listed: AwardList) -> ListPart:
    rows: list[Row] = [
        (f"{_('Rank')} {rank}", team or f"{name_of(players[0])} #{players[0].number}")
        for rank, team, players, _prize in listed.awards
    ]
    return _facts(say(listed.title), rows)


def _sanctions(request: PrintRequest) -> ListPart:
    columns = [
        ListColumn(_("Time"), 38, aside=True),
        ListColumn(_("Player"), 50),
        ListColumn(_("Sanction"), 30),
        ListColumn(_("Reason"), 68, aside=True),
    ]
    zone = request.event.zone
    given = Sanction.objects.filter(player__event=request.event).select_related("player", "game")
    rows: list[Row] = [
        (
            f"{date_in_words(s.given_at.astimezone(zone))} {request.time(s.given_at)}",
            str(s.player),
            " · ".join(
                [
                    s.get_kind_display(),
                    *[signed(s.points_given)] * bool(s.points),
                    *[_("lifted")] * bool(s.lifted_at),
                ]
            ),
            s.reason or (_("Sheet %(sheet)s") % {"sheet": s.game.sheet_number} if s.game else ""),
        )
        for s in given.order_by("given_at", "id")
    ]
    return ListPart(columns, rows or [_("No sanction was given.")], SIZE, HEIGHT, _("Sanctions"))


def _signatures(request: PrintRequest) -> ListPart:
    columns = [
        ListColumn(_("Role"), 50),
        ListColumn(_("Name"), 66),
        ListColumn(_("Date and signature"), 70),
    ]
    rows = [(signatory["role"], signatory["name"], "") for signatory in request.signatories]
    return ListPart(columns, rows, SIZE, 17, _("Signatures"), is_ruled=True)
