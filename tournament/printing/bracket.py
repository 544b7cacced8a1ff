"""The bracket: a column of tables for each round. Rounds to come are left to fill in by pen."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.text import Refusal
from tournament.jobs.progress import counted
from tournament.printing import frame
from tournament.printing.paper import (
    BLACK,
    CENTRE,
    DARK_GREY,
    MID_GREY,
    PALE_GREY,
    RIGHT,
    WHITE,
    Paper,
    Rect,
)
from tournament.printing.requests import PrintRequest
from tournament.rules.rounds import RoundPlan
from tournament.rules.wording import advancing
from tournament.state import EventState, SeatState
from tournament.words import name_of, say

# How many lines, seats and table headings alike, fit in one column.
LINES = 42
GAP = 7.0
# Columns on a page of an early round, and on the last page. More would shrink the names.
COLUMNS, LAST_ROUNDS = 3, 4


class BracketTable(NamedTuple):
    table_number: int
    seats: Sequence[SeatState | None]


_RoundColumn = tuple[RoundPlan, list[BracketTable]]


def _rounds(state: EventState) -> list[_RoundColumn]:
    rounds = [
        (
            round_.plan,
            [BracketTable(table.table_number or 0, table.by_place) for table in round_.tables],
        )
        for round_ in state.bracket_rounds
        if round_.tables
    ]
    for plan, sizes in state.rounds_ahead:
        rounds.append((plan, [BracketTable(n, [None] * size) for n, size in enumerate(sizes, 1)]))
    return rounds


def _pages(rounds: list[_RoundColumn]) -> list[list[_RoundColumn]]:
    """The last rounds share the last page. An earlier one has pages of its own."""
    shared = 0
    for _plan, tables in reversed(rounds[-LAST_ROUNDS:]):
        if len(tables) > _tables_per_column(tables):
            break
        shared += 1
    early = len(rounds) - shared
    pages = []
    for plan, tables in rounds[:early]:
        count = ceil(len(tables) / _tables_per_column(tables) / COLUMNS) * COLUMNS
        share = ceil(len(tables) / count)
        columns = [(plan, tables[at : at + share]) for at in range(0, len(tables), share)]
        pages += [columns[at : at + COLUMNS] for at in range(0, len(columns), COLUMNS)]
    return [*pages, rounds[early:]]


def _lines(tables: list[BracketTable]) -> int:
    return max(len(table.seats) for table in tables) + 1


def _tables_per_column(tables: list[BracketTable]) -> int:
    return LINES // _lines(tables)


def bracket(paper: Paper, request: PrintRequest, *, last_page_only: bool = False) -> None:
    if not (rules := request.state.format.bracket):
        raise Refusal(_("This format has no knock-out: the standings decide."), "no_bracket")
    pages = _pages(_rounds(request.state))[-1 if last_page_only else 0 :]
    notices = frame.warnings(
        request, hidden=request.shows_hidden_draw or request.shows_hidden_results
    )
    legend = _("In bold: who goes through. T3: came from table 3.")
    if not rules.is_seeded:
        legend = _("Each round is a new draw.") + " " + legend
    for number, rounds in enumerate(counted(pages), 1):
        with frame.page(paper, request, notices, f"{number} / {len(pages)}") as area:
            area = frame.heading(paper, request, area, _("Bracket"), legend)
            last = number == len(pages)
            rects = area.inset(-GAP / 2).columns([1] * (max(len(rounds), 2) if last else COLUMNS))
            columns = [rect.inset(GAP / 2) for rect in rects]
            tallest = (((area.height - 13) / len(s) - 2.5) / _lines(s) for _plan, s in rounds)
            line = min([8.0, *tallest])
            for (plan, tables), column in zip(rounds, columns, strict=False):
                # The tables of one round line up, even where its last column is short.
                rows = len(tables if last else rounds[0][1])
                _draw_round(paper, column, (plan, tables), line, rows, joins_next=last)
            if last:
                final = columns[max(len(rounds) - 1, 0)]
                _draw_champion(paper, request, final.band(final.height * 0.72, 32))


def _draw_round(
    paper: Paper, column: Rect, round_: _RoundColumn, line: float, rows: int, *, joins_next: bool
) -> None:
    plan, tables = round_
    title = column.band(0, 7)
    paper.rect(title, line=0, fill=BLACK, radius=1.2)
    paper.write(title.inset(2), say(plan.label), 11, bold=True, align=CENTRE, grey=WHITE)
    paper.write(column.band(7.5, 5), say(advancing(plan)), 7.5, align=CENTRE, grey=DARK_GREY)
    room = column.band(13, column.height - 13)
    middles = []
    for table, space in zip(tables, room.rows([1] * rows), strict=False):
        height = line * (len(table.seats) + 1)
        _draw_table(paper, space.band((space.height - height) / 2, height), table)
        middles.append(space.y + space.height / 2)
    if joins_next and not plan.is_last:
        # The next round is drawn among all who advance, so every table joins the same line.
        spine, middle = column.right + GAP / 3, room.y + room.height / 2
        for y in middles:
            paper.stroke((column.right, y), (spine, y), line=0.8)
        paper.stroke((spine, middles[0]), (spine, middles[-1]), line=0.8)
        tip = column.right + GAP - 1
        paper.stroke((spine, middle), (tip, middle), line=0.8)
        paper.stroke((tip - 1.5, middle - 1.5), (tip, middle), (tip - 1.5, middle + 1.5), line=0.8)


def _draw_table(paper: Paper, rect: Rect, table: BracketTable) -> None:
    # A long name gets a taller row.
    weights = [1.8 if seat and len(seat.player.name) > 50 else 1 for seat in table.seats]
    head, *rows = rect.rows([1, *weights])
    paper.rect(head, line=0, fill=PALE_GREY)
    paper.write(head.inset(2), _("Table %(table)s") % {"table": table.table_number}, 9, bold=True)
    for seat, row in zip(table.seats, rows, strict=True):
        paper.underline(row, line=0.3, grey=MID_GREY)
        if seat is None:
            continue
        place, name, number = row.inset(1.2, 0.2).columns([4, 38, 13])
        advances = bool(seat.score and seat.score.advances)
        shown = "–" if seat.absent else seat.score.place if seat.score else ""
        paper.write(place, shown, 8.5, bold=advances, align=CENTRE)
        paper.write(name.inset(0.5), name_of(seat.player), 9.5, bold=advances)
        former = f" · {_former_table(seat.former_table)}" if seat.former_table else ""
        paper.write(number, f"#{seat.player.number}{former}", 7, align=RIGHT, grey=DARK_GREY)
    paper.rect(rect, line=0.8)


def _draw_champion(paper: Paper, request: PrintRequest, rect: Rect) -> None:
    paper.rect(rect, line=2, radius=2.5)
    paper.write(rect.band(2, 7), "★ " + _("Champion") + " ★", 12, bold=True, align=CENTRE)
    if champion := request.state.champion:
        paper.write(rect.band(9, 16).inset(2), name_of(champion), 15, bold=True, align=CENTRE)
        paper.write(rect.band(25, 5), f"#{champion.number}", 9, align=CENTRE, grey=DARK_GREY)


def _former_table(number: int) -> str:
    return pgettext("short for a table", "T%(number)s") % {"number": number}
