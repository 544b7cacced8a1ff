"""Each seat's worth, turn by turn. Dashes and numbers tell the lines apart in black and white."""

from collections.abc import Sequence
from math import ceil, floor, log10

from tournament.printing.paper import BLACK, CENTRE, DARK_GREY, MID_GREY, RIGHT, WHITE, Paper, Rect
from tournament.words import amount

MOST_POINTS = 400
LABEL, KEY = 4.4, 14
_DASHES = ((), (5, 2), (1, 1.5), (6, 1.5, 1, 1.5))


def draw(paper: Paper, area: Rect, *, history: Sequence[Sequence[int]], caption: str) -> None:
    paper.write(
        area.band(1, 7.5).strip(1.2, area.width - KEY * len(history[0])), caption, 13, bold=True
    )
    plot = Rect(area.x + 15, area.y + 11, area.width - 22, area.height - 17)
    turns, highest = max(1, len(history) - 1), max(1, *map(max, history))
    step = _round_step(highest)
    top = step * ceil(highest / step)

    def place(turn: int, worth: int) -> tuple[float, float]:
        return plot.x + plot.width * turn / turns, plot.bottom - plot.height * worth / top

    for level in range(0, top + 1, step):
        paper.stroke(place(0, level), place(turns, level), line=0.25)
        label = Rect(area.x, place(0, level)[1] - 2, 13.5, 4)
        paper.write(label, amount(level), 7.5, align=RIGHT, grey=DARK_GREY)
    for turn in range(0, turns + 1, _round_step(turns)):
        label = Rect(place(turn, 0)[0] - 8, plot.bottom + 1, 16, 4)
        paper.write(label, turn, 7.5, align=CENTRE, grey=DARK_GREY)
    shown = [*range(0, len(history) - 1, ceil(len(history) / MOST_POINTS)), len(history) - 1]
    ends = []
    for index in range(len(history[0])):
        points = [place(turn, history[turn][index]) for turn in shown]
        _draw_line(paper, index, *points)
        key = area.band(3, 4).strip(area.width - KEY * (len(history[0]) - index), KEY)
        _draw_line(paper, index, (key.x + 1, key.y + 2), (key.right - 4.5, key.y + 2))
        _draw_seat(paper, key.strip(KEY - 4), index + 1)
        ends.append((points[-1][1], index + 1))
    # Each line ends in its seat's number, moved up if another is in the way.
    ceiling = plot.bottom + LABEL
    for height, seat in sorted(ends, reverse=True):
        ceiling = min(height, ceiling - LABEL)
        _draw_seat(paper, Rect(plot.right + 2, ceiling - 2, 4, 4), seat)


def _draw_line(paper: Paper, index: int, *points: tuple[float, float]) -> None:
    grey = BLACK if index < len(_DASHES) else MID_GREY
    paper.stroke(*points, line=1.1, grey=grey, dash=_DASHES[index % len(_DASHES)])


def _draw_seat(paper: Paper, disc: Rect, seat: int) -> None:
    paper.rect(disc, line=0, fill=BLACK, radius=2)
    paper.write(disc, seat, 7.5, bold=True, align=CENTRE, grey=WHITE)


def _round_step(top: int) -> int:
    """1, 2 or 5 times a power of ten, giving at most six steps."""
    power: int = 10 ** floor(log10(max(top / 6, 1)))
    return power * next(times for times in (1, 2, 5, 10) if times * power >= top / 6)
