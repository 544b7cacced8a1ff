"""The sentences that the rules page and the paper sheets share."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from games.sheets import Level, SheetRules
from games.text import Text
from scoring.exact import Exact, rounded
from scoring.measures import Measure
from scoring.points import PointsGrid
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
    others = Text("A player who does not finish scores 0.")
    notes = [Text("Everybody else scores 0.") if sheet.bankruptcies else others]
    if grid.outright is not None and sheet.outright:
        win, points = sheet.outright.label.capitalised(), points_text(grid.outright)
        outright = Text("{win}: {points} points instead for the winner.")
        notes.append(outright.fill(win=win, points=points))
    if grid.score_coefficient:
        times = Text("Each player gets their game score times {times} in points.")
        plain = Text("Each player gets their game score in points.")
        notes.append(
            plain
            if grid.score_coefficient == 1
            else times.fill(times=points_text(grid.score_coefficient))
        )
    if grid.win:
        notes.append(Text("Points for a win: {points}.").fill(points=points_text(grid.win)))
    if grid.drawn is not None:
        notes.append(
            Text("Points each if all are level: {points}.").fill(points=points_text(grid.drawn))
        )
    if grid.lines and sheet.level is Level.SHARE:
        notes.append(Text("Level players get the mean of the places that they fill."))
    if grid.is_by_place:
        return notes
    if grid.empty_seats_survive:
        return [*notes, Text("An empty or absent seat counts as one more survivor, placed last.")]
    return [*notes, Text("At a short table, only the real survivors are counted.")]


def standings_order(order: Iterable[Measure]) -> Text:
    return _in_turn(measure.label for measure in order)


def allowed_tables(sizes: Collection[int]) -> Text:
    if len(sizes) > 2 and len(sizes) > max(sizes) - min(sizes):
        return Text("A table has {least} to {most} players.").fill(
            least=min(sizes), most=max(sizes)
        )
    return Text("A table has {sizes} players.").fill(sizes=Text.join(Text(" or "), sorted(sizes)))


def advancing(plan: RoundPlan) -> Text:
    if plan.is_parallel:
        return Text("Each table plays for its own ranks.")
    if plan.is_last:
        return Text("The winner is the champion.")
    return Text.plural(
        "The winner of each table goes through.",
        "The first {count} of each table go through.",
        plan.advance,
    ).fill(count=plan.advance)


def placing(sheet: SheetRules) -> Text:
    criteria = _in_turn(criterion.phrase for criterion in sheet.criteria)
    if sheet.bankruptcies:
        sentence = Text("Survivors are placed by {criteria}, then by a roll of the dice.")
        return sentence.fill(criteria=criteria)
    sentence = {
        Level.ROLL: Text("Players are placed by {criteria}, then by a roll of the dice."),
        Level.SHARE: Text("Players are placed by {criteria}. Level players share a place."),
        Level.EARLIER: Text("Players are placed by {criteria}, then the earlier to play."),
        Level.LATER: Text("Players are placed by {criteria}, then the later to play."),
    }[sheet.level].fill(criteria=criteria)
    return (
        Text.join(" ", [sentence, Text("The lowest score wins.")])
        if sheet.lowest_wins
        else sentence
    )


def _in_turn(steps: Iterable[Text]) -> Text:
    return Text.join(Text(", then "), steps)
