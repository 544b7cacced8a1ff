"""The sentences that the rules page and the paper sheets share."""

from collections.abc import Iterable
from typing import NamedTuple

from games.sheets import SheetRules
from games.text import Text
from scoring.exact import Exact, rounded
from scoring.measures import Measure
from scoring.scores import PointsGrid
from tournament.rules.rounds import RoundPlan


class StageSection(NamedTuple):
    title: Text
    lines: list[Text]
    grid: PointsGrid | None = None


def points_text(points: Exact) -> Text:
    """Whole points have no thousands separator."""
    number = rounded(points)
    return Text.verbatim(number) if isinstance(number, int) else Text.number(number)


def grid_notes(grid: PointsGrid, sheet: SheetRules) -> list[Text]:
    notes = [Text("Everybody else scores 0.")]
    if grid.outright is not None and sheet.outright:
        win, points = sheet.outright.label.capitalised(), points_text(grid.outright)
        outright = Text("{win}: {points} points instead for the winner.")
        notes.append(outright.fill(win=win, points=points))
    if grid.is_by_place:
        return notes
    if grid.empty_seats_survive:
        return [*notes, Text("An empty or absent seat counts as one more survivor, placed last.")]
    return [*notes, Text("At a short table, only the real survivors are counted.")]


def standings_order(order: Iterable[Measure]) -> Text:
    return _in_turn(measure.label for measure in order)


def advancing(plan: RoundPlan) -> Text:
    if plan.is_last:
        return Text("The winner is the champion.")
    return Text.plural(
        "The winner of each table goes through.",
        "The first {count} of each table go through.",
        plan.advance,
    ).fill(count=plan.advance)


def placing(sheet: SheetRules) -> Text:
    criteria = _in_turn(criterion.phrase for criterion in sheet.criteria)
    sentence = Text("Survivors are placed by {criteria}, then by a roll of the dice.")
    return sentence.fill(criteria=criteria)


def _in_turn(steps: Iterable[Text]) -> Text:
    return Text.join(Text(", then "), steps)
