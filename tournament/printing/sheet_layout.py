"""The empty paper score sheet: a column a player, and the same rows as on the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.sheets import Figure, SheetRules
from scoring.results import Status
from scoring.scores import Scoring
from tournament.printing.paper import (
    BLACK,
    CENTRE,
    DARK_GREY,
    MID_GREY,
    PALE_GREY,
    RIGHT,
    TOP,
    Paper,
    Rect,
)
from tournament.printing.rules import grid_rows
from tournament.rules.rounds import RoundPlan
from tournament.rules.wording import advancing, grid_notes, placing
from tournament.words import amount, say

LABEL_WIDTH = 44.0
TICK_SIDE = 4.0


class PaperRow(NamedTuple):
    kind: str
    weight: float
    label: str = ""
    hint: str = ""


def _figure_rows(rules: SheetRules, figure: Figure) -> list[PaperRow]:
    if figure.tick:
        return [PaperRow("tick", 9.5, say(figure.label), _("Tick if so."))]
    lines = rules.count_lines if figure is rules.counted else ()
    return [
        *(
            PaperRow("count", 10.5, say(line), "+" if index else "")
            for index, line in enumerate(lines)
        ),
        PaperRow("figure", 13, say(figure.label), "=" * bool(lines)),
    ]


def _rows(scoring: Scoring, is_final: bool) -> list[PaperRow]:
    rules, knockout = scoring.rules, scoring.eliminates
    counted = [figure for figure in rules.figures if not figure.tie_break]
    criteria = [say(criterion.label) for criterion in rules.criteria if rules.formula]
    formula = say(rules.formula) if rules.formula else ""
    order = _("Required if several are bankrupt.") if knockout else _("Bankrupt players only.")
    tie_breaks = [figure for figure in rules.figures if figure.tie_break]
    above = [say(rules.count_lines[f.count_line]) for f in tie_breaks if f.count_line is not None]
    tie = _("Go down these rows until the tie is settled.")
    if above:
        tie = _("First compare the line “%(line)s” above. Higher wins.") % {
            "line": ", ".join(above)
        }
    outcome = PaperRow("plain", 11, _("Points"))
    if knockout:
        outcome = PaperRow(
            "tick", 11, _("Wins the final") if is_final else _("Goes through"), _("Tick if so.")
        )
    ties = [
        # A format's own tie-breaks are figures, which have their rows already.
        *(PaperRow("plain", 9.5, label) for label in criteria[1:] if not rules.with_table),
        *(PaperRow("plain", 9.5, say(f.label)) for f in tie_breaks if f.count_line is None),
        *[PaperRow("plain", 9.5, _("Dice roll"), _("Higher wins."))] * scoring.may_roll,
    ]
    fill_in = _("Fill in every box. Write 0 if it is 0.")
    if rules.table_total is not None:
        total = _("The table should add up to %(total)s.") % {"total": amount(rules.table_total)}
        fill_in = f"{fill_in} {total}"
    usual = _("Usually %(points)s.") % {"points": amount(rules.usual_penalty or 0)}
    return [
        PaperRow("players", 25, _("Players"), _("In playing order")),
        PaperRow("status", 31, _("Status"), _("Tick one box for each player.")),
        *[PaperRow("order", 13, _("Order out"), _("1 went out first.") + " " + order)]
        * rules.bankruptcies,
        PaperRow(
            "band",
            6.5,
            _("Survivors only") if rules.bankruptcies else _("Those who played"),
            fill_in,
        ),
        *(row for figure in counted for row in _figure_rows(rules, figure)),
        *(PaperRow("plain", 14, label, formula * (not rules.with_table)) for label in criteria[:1]),
        *[PaperRow("band", 6.5, _("Only for a tie"), tie)] * bool(ties),
        *ties,
        PaperRow(
            "band", 6.5, _("Result"), _("Every player reads it, and initials it if they agree.")
        ),
        PaperRow("plain", 11, _("Place")),
        outcome,
        *[PaperRow("plain", 11, _("Penalty"), usual * bool(rules.usual_penalty))]
        * scoring.has_penalties,
        PaperRow("plain", 11, _("Initials")),
    ]


class SheetLayout:
    """Where everything goes on a sheet of that many seats."""

    def __init__(
        self, area: Rect, scoring: Scoring, seats: int, plan: RoundPlan | None = None
    ) -> None:
        self.area, self.scoring, self.seats = area, scoring, seats
        self.outcome = say(advancing(plan)) if plan and plan.eliminates else ""
        self.rows = _rows(scoring, bool(plan and plan.is_last))
        self.statuses = [s for s in Status if scoring.rules.bankruptcies or s != Status.BANKRUPT]
        self.foot = area.band(area.height - 39, 39)
        self.grid = area.band(44, area.height - 44 - 43)
        self.bands = self.grid.rows([row.weight for row in self.rows])
        self.table_number_rect, self.sheet_number_rect = (
            Rect(area.right - x, area.y, 27, 25) for x in (87, 57)
        )
        self.facts = area.band(29, 11.5).columns([2, 2, 2, 6.4])

    def cells(self, row: int) -> list[Rect]:
        return self.bands[row].strip(LABEL_WIDTH).columns([1] * self.seats)

    def tick(self, seat: int, status: Status) -> Rect:
        line = (
            self.cells(1)[seat]
            .inset(2.2, 1)
            .rows([1] * len(self.statuses))[self.statuses.index(status)]
        )
        side = min(TICK_SIDE, line.height - 0.8)
        return Rect(line.x, line.y + (line.height - side) / 2, side, side)

    def draw(self, paper: Paper) -> None:
        paper.write(self.area.band(9.5, 10).strip(0, 96), _("Score sheet"), 23, bold=True)
        for rect, label in (
            (self.table_number_rect, _("Table")),
            (self.sheet_number_rect, _("Sheet no.")),
        ):
            paper.rect(rect, line=1.2, radius=2)
            paper.write(rect.band(1.2, 4.5), label, 9, align=CENTRE)
        labels = _("Kick-off"), _("Duration"), _("Time is called at"), _("Banker")
        for rect, label in zip(
            self.facts, labels[: 3 + self.scoring.rules.has_banker], strict=False
        ):
            paper.write(rect.band(0, 4), label, 8, grey=DARK_GREY)
            paper.underline(rect.strip(0, rect.width - (0 if rect is self.facts[-1] else 4)))
        for index in range(len(self.rows)):
            self._draw_row(paper, index)
        paper.rect(self.grid, line=1.2)
        self._draw_foot(paper)

    def _draw_row(self, paper: Paper, index: int) -> None:
        (kind, _weight, label, hint), band = self.rows[index], self.bands[index]
        words = band.strip(0, LABEL_WIDTH).inset(2, 0.7)
        if kind == "band":
            paper.rect(band, fill=PALE_GREY)
            paper.write(words, label, 9.5, bold=True)
            paper.write(band.strip(LABEL_WIDTH).inset(2.2), hint, 8.5)
            return
        paper.rect(band, line=0.6 if kind != "count" else 0.3)
        if kind in ("count", "figure"):
            total = kind == "figure"
            paper.write(words.strip(0, 36), label, 12 if total else 8.5, bold=total)
            paper.write(words, hint, 12, bold=True, align=RIGHT)
        elif hint:
            height = min(words.height, 11.6)
            above, below = words.band((words.height - height) / 2, height).rows([1, 1.2])
            paper.write(above, label, 10, bold=True, down=1)
            paper.write(below, hint, 7.2, grey=DARK_GREY, down=TOP)
        else:
            paper.write(words, label, 10, bold=True)
        for seat, cell in enumerate(self.cells(index)):
            paper.stroke((cell.x, cell.y), (cell.x, cell.bottom), line=0.8, grey=BLACK)
            if kind == "players":
                badge = Rect(cell.x + 2, cell.y + 1.6, 5, 5)
                paper.rect(badge, line=0.8, radius=2.5)
                paper.write(badge, seat + 1, 9, bold=True, align=CENTRE)
            elif kind == "status":
                for status in self.statuses:
                    tick = self.tick(seat, status)
                    paper.rect(tick, line=0.8, radius=0.5)
                    name = Rect(tick.right + 1.6, tick.y, cell.width - 9, tick.height)
                    paper.write(name, say(status.label_in(self.scoring.rules)), 9.5)
            elif kind == "order":
                paper.rect(self.out_order(seat), line=0.8, radius=1)
            elif kind == "tick":
                rect = cell.inset(2.2, (cell.height - TICK_SIDE) / 2).strip(0, TICK_SIDE)
                paper.rect(rect, line=0.8, radius=0.5)
            elif kind == "figure":
                paper.rect(cell.inset(1.2, 1.2), line=1.6, radius=1)

    def out_order(self, seat: int) -> Rect:
        return self.cells(2)[seat].inset(2.2, 1.6).strip(0, 12)

    def _draw_foot(self, paper: Paper) -> None:
        worth, _gap, signed = self.foot.columns([104, 5, 77])
        grid = self.scoring.grid
        if grid:
            rows = grid_rows(grid, self.scoring.rules)
            height = min(30 if not grid.is_by_place else 20, 7 * len(rows))
            if rows:
                draw_grid(paper, worth.band(0, height), rows)
            notes = [say(note) for note in grid_notes(grid, self.scoring.rules)]
            # A grid of one row leaves room to say how the places are found.
            rules = self.scoring.rules
            if rules.with_table and rules.formula:
                notes.insert(0, f"{say(rules.worth_label)} = {say(rules.formula)}.")
            note = " ".join([say(placing(rules))] * grid.is_by_place + notes)
            size = 8.5 if grid.is_by_place else 7.5
            paper.write(worth.band(height + 1, 38 - height), note, size, down=TOP, grey=DARK_GREY)
        else:
            paper.rect(worth, line=0, fill=PALE_GREY, radius=2)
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
        paper.rect(signed, radius=2)
        remarks, name, entered = signed.inset(2.5, 1.5).rows([15, 14, 7])
        for rect, label in ((remarks, _("Remarks")), (name, _("Referee’s name and signature"))):
            paper.write(rect.inset(0, 0.6), label, 8, grey=DARK_GREY, down=TOP)
            paper.underline(rect)
        paper.rect(Rect(entered.x, entered.y + 2, TICK_SIDE, TICK_SIDE), line=0.8, radius=0.5)
        paper.write(entered.band(2, TICK_SIDE).strip(6), _("Entered and confirmed in Fourtop"), 8.5)


def draw_grid(paper: Paper, rect: Rect, rows: Sequence[Sequence[str]]) -> None:
    bands = rect.rows([1] * len(rows))
    paper.rect(bands[0], line=0, fill=PALE_GREY)
    for band, row in zip(bands, rows, strict=True):
        first, *cells = band.columns([2.4] + [1] * (len(row) - 1))
        head = band is bands[0]
        paper.write(first.inset(2), row[0], 9, bold=head)
        for cell, points in zip(cells, row[1:], strict=True):
            paper.write(cell.inset(0.5), points, 8.5 if head else 10, bold=True, align=CENTRE)
        paper.underline(band)
    paper.rect(rect, grey=MID_GREY)
