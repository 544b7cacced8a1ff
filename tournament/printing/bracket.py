"""The bracket: a column of tables for each round. Rounds to come are left to fill in by pen."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.jobs.progress import counted
from tournament.printing import frame
from tournament.printing.paper import BLACK, CENTRE, RIGHT, RULE, SOFT, WASH, WHITE, Box, Paper
from tournament.printing.requests import Job
from tournament.rules.rounds import RoundPlan
from tournament.rules.wording import advancing
from tournament.state import EventState, SeatState
from tournament.words import name_of, say

# Seats and table headings in one column of a page.
LINES = 40
GAP = 7.0
# Side by side: the tables of an early round, and the last rounds. More would shrink the names.
COLUMNS, LAST_ROUNDS = 3, 4


class Slot(NamedTuple):
    number: int
    seats: Sequence[SeatState | None]


_Column = tuple[RoundPlan, list[Slot]]


def _rounds(state: EventState) -> list[_Column]:
    rounds = [
        (round_.plan, [Slot(table.table_number or 0, table.by_place) for table in round_.tables])
        for round_ in state.bracket_rounds
        if round_.tables
    ]
    for plan, sizes in state.rounds_ahead:
        rounds.append((plan, [Slot(n, [None] * size) for n, size in enumerate(sizes, 1)]))
    return rounds


def _pages(rounds: list[_Column]) -> list[list[_Column]]:
    """The last rounds share the last page. An earlier one has pages of its own."""
    shared = 0
    for _plan, slots in reversed(rounds[-LAST_ROUNDS:]):
        if len(slots) > _room_for(slots):
            break
        shared += 1
    early = len(rounds) - shared
    pages = []
    for plan, slots in rounds[:early]:
        count = ceil(len(slots) / _room_for(slots) / COLUMNS) * COLUMNS
        share = ceil(len(slots) / count)
        columns = [(plan, slots[at : at + share]) for at in range(0, len(slots), share)]
        pages += [columns[at : at + COLUMNS] for at in range(0, len(columns), COLUMNS)]
    return [*pages, rounds[early:]]


def _lines(slots: list[Slot]) -> int:
    return max(len(slot.seats) for slot in slots) + 1


def _room_for(slots: list[Slot]) -> int:
    return LINES // _lines(slots)


def bracket(paper: Paper, job: Job) -> None:
    if not (rules := job.state.format.bracket):
        raise Refusal(_("This format has no knock-out: the standings decide."), "no_bracket")
    pages = _pages(_rounds(job.state))
    notices = frame.warnings(job, hidden=job.shows_hidden_draw or job.shows_hidden_results)
    legend = _("In bold: who goes through. T3: came from table 3.")
    if not rules.is_seeded:
        legend = _("Each round is a new draw.") + " " + legend
    for number, rounds in enumerate(counted(pages), 1):
        with frame.page(paper, job, notices, f"{number} / {len(pages)}") as area:
            area = frame.heading(paper, job, area, _("Bracket"), legend)
            last = number == len(pages)
            boxes = area.inset(-GAP / 2).columns([1] * (max(len(rounds), 2) if last else COLUMNS))
            columns = [box.inset(GAP / 2) for box in boxes]
            tallest = (((area.height - 13) / len(s) - 2.5) / _lines(s) for _plan, s in rounds)
            line = min([8.0, *tallest])
            for (plan, slots), column in zip(rounds, columns, strict=False):
                # The tables of one round line up, even where its last column is short.
                rows = len(slots if last else rounds[0][1])
                _draw_round(paper, column, (plan, slots), line, rows, feeds=last)
            if last:
                final = columns[max(len(rounds) - 1, 0)]
                _draw_champion(paper, job, final.band(final.height * 0.72, 32))


def _draw_round(
    paper: Paper, column: Box, round_: _Column, line: float, rows: int, *, feeds: bool
) -> None:
    plan, slots = round_
    title = column.band(0, 7)
    paper.box(title, line=0, fill=BLACK, radius=1.2)
    paper.write(title.inset(2), say(plan.label), 11, bold=True, align=CENTRE, grey=WHITE)
    paper.write(column.band(7.5, 5), say(advancing(plan)), 7.5, align=CENTRE, grey=SOFT)
    room = column.band(13, column.height - 13)
    middles = []
    for slot, space in zip(slots, room.rows([1] * rows), strict=False):
        height = line * (len(slot.seats) + 1)
        _draw_table(paper, space.band((space.height - height) / 2, height), slot)
        middles.append(space.y + space.height / 2)
    if feeds and not plan.is_last:
        # All tables feed one hat, so they join one line rather than pair off.
        spine, middle = column.right + GAP / 3, room.y + room.height / 2
        for y in middles:
            paper.stroke((column.right, y), (spine, y), line=0.8)
        paper.stroke((spine, middles[0]), (spine, middles[-1]), line=0.8)
        tip = column.right + GAP - 1
        paper.stroke((spine, middle), (tip, middle), line=0.8)
        paper.stroke((tip - 1.5, middle - 1.5), (tip, middle), (tip - 1.5, middle + 1.5), line=0.8)


def _draw_table(paper: Paper, box: Box, slot: Slot) -> None:
    # A long name borrows height from its neighbours.
    weights = [1.8 if seat and len(seat.player.name) > 50 else 1 for seat in slot.seats]
    head, *rows = box.rows([1, *weights])
    paper.box(head, line=0, fill=WASH)
    paper.write(head.inset(2), _("Table %(table)s") % {"table": slot.number}, 9, bold=True)
    for seat, row in zip(slot.seats, rows, strict=True):
        paper.underline(row, line=0.3, grey=RULE)
        if seat is None:
            continue
        place, name, number = row.inset(1.2, 0.2).columns([4, 38, 13])
        through = bool(seat.score and seat.score.advances)
        shown = "–" if seat.absent else seat.score.place if seat.score else ""
        paper.write(place, shown, 8.5, bold=through, align=CENTRE)
        paper.write(name.inset(0.5), name_of(seat.player), 9.5, bold=through)
        former = f" · T{seat.former_table}" if seat.former_table else ""
        paper.write(number, f"#{seat.player.number}{former}", 7, align=RIGHT, grey=SOFT)
    paper.box(box, line=0.8)


def _draw_champion(paper: Paper, job: Job, box: Box) -> None:
    paper.box(box, line=2, radius=2.5)
    paper.write(box.band(2, 7), "★ " + _("Champion") + " ★", 12, bold=True, align=CENTRE)
    if champion := job.state.champion:
        paper.write(box.band(9, 16).inset(2), name_of(champion), 15, bold=True, align=CENTRE)
        paper.write(box.band(25, 5), f"#{champion.number}", 9, align=CENTRE, grey=SOFT)
