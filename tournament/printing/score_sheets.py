"""The paper score sheet: a column a player, in playing order, and the screen's rows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.sheets import Figure, SheetRules
from games.text import Refusal
from scoring.results import Status
from scoring.scores import Scoring
from tournament.jobs.progress import counted
from tournament.models import Event
from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, RIGHT, RULE, SOFT, TOP, WASH, Box, Paper
from tournament.printing.requests import Job
from tournament.printing.rules import grid_rows
from tournament.rules.rounds import QUALIFYING
from tournament.rules.wording import advancing, grid_notes, placing
from tournament.state import GameState, SeatState
from tournament.words import name_of, say

LABELS = 44.0
TICK = 4.0


class Row(NamedTuple):
    kind: str
    weight: float
    label: str = ""
    hint: str = ""


def _figure_rows(rules: SheetRules, figure: Figure) -> list[Row]:
    if figure.tick:
        return [Row("tick", 9.5, say(figure.label), _("Tick if so."))]
    lines = rules.count_lines if figure.key == (rules.count_of or rules.figures[0].key) else ()
    return [
        *(Row("count", 10.5, say(line), "+" if index else "") for index, line in enumerate(lines)),
        Row("figure", 13, say(figure.label), "=" * bool(lines)),
    ]


def _rows(rules: SheetRules, knockout: bool) -> list[Row]:
    counted = [figure for figure in rules.figures if not figure.tie_break]
    worked = [say(criterion.label) for criterion in rules.criteria if rules.formula]
    formula = say(rules.formula) if rules.formula else ""
    order = _("Required if several are bankrupt.") if knockout else _("Bankrupt players only.")
    return [
        Row("players", 25, _("Players"), _("In playing order")),
        Row("status", 31, _("Status"), _("Tick one box for each player.")),
        *[Row("order", 13, _("Order out"), _("1 went out first.") + " " + order)]
        * rules.bankruptcies,
        Row("band", 6.5, _("Survivors only"), _("Fill in every box. Write 0 if it is 0.")),
        *(row for figure in counted for row in _figure_rows(rules, figure)),
        *(Row("plain", 14, label, formula) for label in worked[:1]),
        Row("band", 6.5, _("Only for a tie"), _("Go down these rows until the tie is settled.")),
        *(Row("plain", 9.5, label) for label in worked[1:]),
        *(Row("plain", 9.5, say(figure.label)) for figure in rules.figures if figure.tie_break),
        Row("plain", 9.5, _("Dice roll"), _("Higher wins.")),
        Row("band", 6.5, _("Every player"), _("Read the sheet, and initial it if you agree.")),
        Row("plain", 11, _("Initials")),
    ]


class Form:
    """Where everything goes on a sheet of that many seats."""

    def __init__(self, area: Box, scoring: Scoring, seats: int, outcome: str = "") -> None:
        self.area, self.scoring, self.seats, self.outcome = area, scoring, seats, outcome
        self.rows = _rows(scoring.rules, scoring.eliminates)
        self.statuses = [s for s in Status if scoring.rules.bankruptcies or s != Status.BANKRUPT]
        self.foot = area.band(area.height - 39, 39)
        self.grid = area.band(44, area.height - 44 - 43)
        self.bands = self.grid.rows([row.weight for row in self.rows])
        self.table, self.sheet = (Box(area.right - x, area.y, 27, 25) for x in (87, 57))
        self.facts = area.band(29, 11.5).columns([2, 2, 2, 6.4])

    def cells(self, row: int) -> list[Box]:
        return self.bands[row].strip(LABELS).columns([1] * self.seats)

    def tick(self, seat: int, status: Status) -> Box:
        line = (
            self.cells(1)[seat]
            .inset(2.2, 1)
            .rows([1] * len(self.statuses))[self.statuses.index(status)]
        )
        side = min(TICK, line.height - 0.8)
        return Box(line.x, line.y + (line.height - side) / 2, side, side)

    def draw(self, paper: Paper) -> None:
        paper.write(self.area.band(9.5, 10).strip(0, 96), _("Score sheet"), 23, bold=True)
        for box, label in ((self.table, _("Table")), (self.sheet, _("Sheet no."))):
            paper.box(box, line=1.2, radius=2)
            paper.write(box.band(1.2, 4.5), label, 9, align=CENTRE)
        labels = _("Kick-off"), _("Duration"), _("Time is called at"), _("Banker")
        for box, label in zip(self.facts, labels, strict=True):
            paper.write(box.band(0, 4), label, 8, grey=SOFT)
            paper.underline(box.strip(0, box.width - (0 if box is self.facts[-1] else 4)))
        for index in range(len(self.rows)):
            self._draw_row(paper, index)
        paper.box(self.grid, line=1.2)
        self._draw_foot(paper)

    def _draw_row(self, paper: Paper, index: int) -> None:
        (kind, _weight, label, hint), band = self.rows[index], self.bands[index]
        words = band.strip(0, LABELS).inset(2, 0.7)
        if kind == "band":
            paper.box(band, fill=WASH)
            paper.write(words, label, 9.5, bold=True)
            paper.write(band.strip(LABELS).inset(2.2), hint, 8.5)
            return
        paper.box(band, line=0.6 if kind != "count" else 0.3)
        if kind in ("count", "figure"):
            total = kind == "figure"
            paper.write(words.strip(0, 36), label, 12 if total else 8.5, bold=total)
            paper.write(words, hint, 12, bold=True, align=RIGHT)
        elif hint:
            height = min(words.height, 11.6)
            above, below = words.band((words.height - height) / 2, height).rows([1, 1.2])
            paper.write(above, label, 10, bold=True, down=1)
            paper.write(below, hint, 7.2, grey=SOFT, down=TOP)
        else:
            paper.write(words, label, 10, bold=True)
        for seat, cell in enumerate(self.cells(index)):
            paper.stroke((cell.x, cell.y), (cell.x, cell.bottom), line=0.8, grey=BLACK)
            if kind == "players":
                badge = Box(cell.x + 2, cell.y + 1.6, 5, 5)
                paper.box(badge, line=0.8, radius=2.5)
                paper.write(badge, seat + 1, 9, bold=True, align=CENTRE)
            elif kind == "status":
                for status in self.statuses:
                    tick = self.tick(seat, status)
                    paper.box(tick, line=0.8, radius=0.5)
                    name = Box(tick.right + 1.6, tick.y, cell.width - 9, tick.height)
                    paper.write(name, say(status.label), 9.5)
            elif kind == "order":
                paper.box(self.order(seat), line=0.8, radius=1)
            elif kind == "tick":
                box = cell.inset(2.2, (cell.height - TICK) / 2).strip(0, TICK)
                paper.box(box, line=0.8, radius=0.5)
            elif kind == "figure":
                paper.box(cell.inset(1.2, 1.2), line=1.6, radius=1)

    def order(self, seat: int) -> Box:
        return self.cells(2)[seat].inset(2.2, 1.6).strip(0, 12)

    def _draw_foot(self, paper: Paper) -> None:
        worth, _gap, signed = self.foot.columns([104, 5, 77])
        grid = self.scoring.grid
        if grid:
            rows = grid_rows(grid)
            height = min(30, 7 * len(rows))
            draw_grid(paper, worth.band(0, height), rows)
            notes = [say(note) for note in grid_notes(grid, self.scoring.rules)]
            # A grid of one row leaves room to say how the places are found.
            note = " ".join([say(placing(self.scoring.rules))] * grid.is_by_place + notes)
            size = 8.5 if grid.is_by_place else 7.5
            paper.write(worth.band(height + 1, 38 - height), note, size, down=TOP, grey=SOFT)
        else:
            paper.box(worth, line=0, fill=WASH, radius=2)
            words = worth.inset(4, 3)
            paper.write(words.band(0, 12), self.outcome, 13, bold=True)
            places = _(
                "Survivors come first, then the bankrupt, the last one out ahead. A player who "
                "left, was excluded or was absent never goes through."
            )
            if not self.scoring.rules.bankruptcies:
                never = _("A player who left, was excluded or was absent never goes through.")
                places = f"{say(placing(self.scoring.rules))} {never}"
            paper.write(words.band(13 if self.outcome else 0, 20), places, 9, down=TOP)
        paper.box(signed, radius=2)
        remarks, name, entered = signed.inset(2.5, 1.5).rows([15, 14, 7])
        for box, label in ((remarks, _("Remarks")), (name, _("Referee’s name and signature"))):
            paper.write(box.inset(0, 0.6), label, 8, grey=SOFT, down=TOP)
            paper.underline(box)
        paper.box(Box(entered.x, entered.y + 2, TICK, TICK), line=0.8, radius=0.5)
        paper.write(entered.band(2, TICK).strip(6), _("Entered and confirmed in Fourtop"), 8.5)


def draw_grid(paper: Paper, box: Box, rows: list[list[str]]) -> None:
    bands = box.rows([1] * len(rows))
    paper.box(bands[0], line=0, fill=WASH)
    for band, row in zip(bands, rows, strict=True):
        first, *cells = band.columns([2.4] + [1] * (len(row) - 1))
        head = band is bands[0]
        paper.write(first.inset(2), row[0], 9, bold=head)
        for cell, points in zip(cells, row[1:], strict=True):
            paper.write(cell.inset(0.5), points, 8.5 if head else 10, bold=True, align=CENTRE)
        paper.underline(band)
    paper.box(box, grey=RULE)


def _start(
    paper: Paper, job: Job, form: Form, number: int, stage: str, facts: Sequence[str]
) -> None:
    area = form.area
    paper.repeat((area, form.seats, form.outcome), partial(form.draw, paper))
    frame.masthead(paper, job, area.band(0, 9).strip(0, 96))
    subtitle = " · ".join(filter(None, [stage, job.game]))
    paper.write(area.band(19.5, 6).strip(0, 96), subtitle, 11.5)
    if number:
        paper.write(form.sheet.band(6, 17).inset(2), number, 30, bold=True, align=CENTRE)
        paper.qr(area.right - 24.5, area.y + 1, 22, job.link("sheet", number))
        scan = Box(area.right - 28.5, area.y + 25.4, 30, 3)
        paper.write(scan, _("Referee: scan to enter"), 6.5, align=CENTRE)
    for box, fact in zip(form.facts, facts, strict=True):
        paper.write(box.band(4, 7.3), fact, 12, bold=True)


def _minutes(minutes: int) -> str:
    return _("%(minutes)s min") % {"minutes": minutes}


def _draw_seat(paper: Paper, form: Form, index: int, seat: SeatState, banks: bool) -> None:
    cell = form.cells(0)[index].inset(2, 1.6)
    roles = [_("Banker")] * banks + [_("Stand-in")] * seat.stand_in
    paper.write(cell.band(0, 5).strip(7), f"#{seat.player.number}", 11, bold=True)
    name = cell.band(5.6, cell.height - 5 - 3.4 * bool(roles))
    paper.write(name, name_of(seat.player), 12, bold=True, down=TOP)
    paper.write(cell.band(cell.height - 2.8, 3.6), " · ".join(roles), 8)
    # What was noted on the floor. Once a sheet is in, that has the last word instead.
    out = None if seat.score or Status.BANKRUPT not in form.statuses else seat.out_order
    if seat.absent or out:
        box = form.tick(index, Status.ABSENT if seat.absent else Status.BANKRUPT)
        paper.write(box.inset(-1, -1), "✘", 13, align=CENTRE)
        paper.write(form.order(index), out or "", 14, bold=True, align=CENTRE)


def none_in_play(event: Event) -> str:
    if event.queue_is_open:
        return _("No table is seated. Seat one, or print blank sheets.")
    return _("No round is drawn and waiting to be played.")


def wanted(job: Job) -> list[GameState]:
    if job.sheet is None:
        tables, lacking = job.in_play, none_in_play(job.event)
    else:
        tables = [table for table in job.state.tables if table.sheet_number == job.sheet]
        lacking = _("No game has sheet %(sheet)s.") % {"sheet": job.sheet}
    if not tables:
        raise Refusal(lacking, "none_in_play")
    numbers = job.chosen(table.table_number or 0 for table in tables)
    return [table for table in tables if (table.table_number or 0) in numbers]


def sheets(paper: Paper, job: Job) -> None:
    rounds = {round_.id: round_ for round_ in job.state.rounds}
    for table in counted(wanted(job)):
        round_ = rounds[table.round_id] if table.round_id else None
        notices = frame.unpublished(bool(round_ and not round_.draw_published))
        with frame.page(paper, job, notices) as area:
            outcome = say(advancing(round_.plan)) if round_ and round_.plan.eliminates else ""
            form = Form(area, table.scoring, len(table.seats), outcome)
            clock, banker = table.clock, table.banker
            official = _("An official") if round_ and round_.plan.official_banker else ""
            facts = (
                job.time(clock.started_at),
                _minutes(clock.minutes),
                job.time(clock.ends_at if clock.running else None),
                "" if banker else official,
            )
            _start(paper, job, form, table.sheet_number, say(table.label), facts)
            number = form.table.band(6, 17).inset(2)
            paper.write(number, table.table_number or "", 30, bold=True, align=CENTRE)
            if banker:
                line = form.facts[-1].band(4, 7.3)
                paper.write(line.strip(0, 13), f"#{banker.number}", 12, bold=True)
                paper.write(line.strip(14), banker.name, 12, bold=True)
            for index, seat in enumerate(table.seats):
                _draw_seat(paper, form, index, seat, seat.player is banker)


def blank_sheets(paper: Paper, job: Job) -> None:
    """For walk-in play; without it, spares on which a drawn table's number is written."""
    stage = job.event.first_stage.rules
    form = Form(frame.body(paper), job.event.scoring(None), stage.table_size)

    def prompts() -> None:
        for cell in form.cells(0):
            number = cell.inset(2).band(1.6, 6).strip(6.5)
            name = cell.inset(2).band(8.5, cell.height - 10.5)
            for box, label in ((number, _("No.")), (name, _("Name"))):
                paper.write(box, label, 7.5, grey=SOFT, down=TOP)
                paper.underline(box)

    for number in counted(job.blanks):
        with frame.page(paper, job):
            facts = "", _minutes(stage.minutes) if number else "", "", ""
            _start(paper, job, form, number, say(QUALIFYING) if number else "", facts)
            paper.repeat("prompts", prompts)
