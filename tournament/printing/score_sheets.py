"""Score sheets, filled in with a table's players and times, or left blank."""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.results import Status
from tournament.jobs.progress import counted
from tournament.models import Event
from tournament.printing import frame
from tournament.printing.paper import (
    CENTRE,
    DARK_GREY,
    TOP,
    Paper,
    Rect,
)
from tournament.printing.requests import PrintRequest
from tournament.printing.sheet_layout import (
    SheetLayout,
)
from tournament.rules.rounds import QUALIFYING
from tournament.state import GameState, SeatState
from tournament.words import name_of, say


def _draw_heading(
    paper: Paper,
    request: PrintRequest,
    layout: SheetLayout,
    number: int,
    stage: str,
    facts: Sequence[str],
) -> None:
    area = layout.area
    paper.draw_shared((area, layout.seats, layout.outcome), partial(layout.draw, paper))
    frame.draw_event_name(paper, request, area.band(0, 9).strip(0, 96))
    subtitle = " · ".join(filter(None, [stage, request.game_name]))
    paper.write(area.band(19.5, 6).strip(0, 96), subtitle, 11.5)
    if number:
        paper.write(
            layout.sheet_number_rect.band(6, 17).inset(2), number, 30, bold=True, align=CENTRE
        )
        paper.qr(area.right - 24.5, area.y + 1, 22, request.link("sheet", number))
        scan = Rect(area.right - 28.5, area.y + 25.4, 30, 3)
        paper.write(scan, _("Referee: scan to enter"), 6.5, align=CENTRE)
    for rect, fact in zip(layout.facts, facts, strict=True):
        paper.write(rect.band(4, 7.3), fact, 12, bold=True)


def _minutes(minutes: int) -> str:
    return _("%(minutes)s min") % {"minutes": minutes}


def _draw_seat(paper: Paper, layout: SheetLayout, index: int, seat: SeatState, banks: bool) -> None:
    cell = layout.cells(0)[index].inset(2, 1.6)
    roles = [_("Banker")] * banks + [_("Stand-in")] * seat.stand_in
    roles += filter(None, [seat.player.pair_names, seat.player.team])
    paper.write(cell.band(0, 5).strip(7), f"#{seat.player.number}", 11, bold=True)
    name = cell.band(5.6, cell.height - 5 - 3.4 * bool(roles))
    paper.write(name, name_of(seat.player), 12, bold=True, down=TOP)
    paper.write(cell.band(cell.height - 2.8, 3.6), " · ".join(roles), 8)
    # A bankruptcy noted on the floor is ticked in advance, unless the sheet is already in.
    out = None if seat.score or Status.BANKRUPT not in layout.statuses else seat.out_order
    if seat.absent or out:
        rect = layout.tick(index, Status.ABSENT if seat.absent else Status.BANKRUPT)
        paper.write(rect.inset(-1, -1), "✘", 13, align=CENTRE)
        paper.write(layout.out_order(index), out or "", 14, bold=True, align=CENTRE)


def none_in_play(event: Event) -> str:
    if event.queue_is_open:
        return _("No table is seated. Seat one, or print blank sheets.")
    return _("No round is drawn and waiting to be played.")


def tables_to_print(request: PrintRequest) -> list[GameState]:
    if request.sheet_number is None:
        tables, if_none = request.in_play, none_in_play(request.event)
    else:
        tables = [
            table for table in request.state.tables if table.sheet_number == request.sheet_number
        ]
        if_none = _("No game has sheet %(sheet)s.") % {"sheet": request.sheet_number}
    if not tables:
        raise Refusal(if_none, "none_in_play")
    numbers = request.chosen_tables(table.table_number or 0 for table in tables)
    return [table for table in tables if (table.table_number or 0) in numbers]


def sheets(paper: Paper, request: PrintRequest) -> None:
    rounds = {round_.id: round_ for round_ in request.state.rounds}
    for table in counted(tables_to_print(request)):
        round_ = rounds[table.round_id] if table.round_id else None
        notices = frame.unpublished(bool(round_ and not round_.draw_published))
        with frame.page(paper, request, notices) as area:
            layout = SheetLayout(
                area, table.scoring, len(table.seats), round_.plan if round_ else None
            )
            clock, banker = table.clock, table.banker
            official = _("An official") if round_ and round_.plan.official_banker else ""
            official *= table.scoring.rules.has_banker
            facts = (
                request.time(clock.started_at),
                _minutes(clock.minutes),
                request.time(clock.ends_at if clock.running else None),
                "" if banker else official,
            )
            _draw_heading(paper, request, layout, table.sheet_number, say(table.label), facts)
            number = layout.table_number_rect.band(6, 17).inset(2)
            paper.write(number, table.table_number or "", 30, bold=True, align=CENTRE)
            if banker:
                line = layout.facts[-1].band(4, 7.3)
                paper.write(line.strip(0, 13), f"#{banker.number}", 12, bold=True)
                paper.write(line.strip(14), banker.name, 12, bold=True)
            for index, seat in enumerate(table.seats):
                _draw_seat(paper, layout, index, seat, seat.player is banker)


def blank_sheets(paper: Paper, request: PrintRequest) -> None:
    """Numbered sheets for walk-in play. Other formats get unnumbered spares."""
    stage = request.event.queue_stage.rules
    layout = SheetLayout(frame.body(paper), request.event.scoring(None), stage.table_size)

    def prompts() -> None:
        for cell in layout.cells(0):
            number = cell.inset(2).band(1.6, 6).strip(6.5)
            name = cell.inset(2).band(8.5, cell.height - 13.5)
            paper.write(cell.inset(2).band(cell.height - 4.6, 4), "☐ " + _("New, and a minor"), 7.5)
            for rect, label in ((number, _("No.")), (name, _("Name"))):
                paper.write(rect, label, 7.5, grey=DARK_GREY, down=TOP)
                paper.underline(rect)

    for number in counted(request.blanks):
        with frame.page(paper, request):
            facts = "", _minutes(stage.minutes) if number else "", "", ""
            _draw_heading(paper, request, layout, number, say(QUALIFYING) if number else "", facts)
            paper.draw_shared("prompts", prompts)
