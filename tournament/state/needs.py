"""Which results in a player's next game would reach the cut, if nobody else played again."""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from games.text import Text
from scoring.exact import Exact, simplest
from scoring.measures import NET_WORTH, POINTS, WINS, Measure
from scoring.records import NO_EXTRAS, Record
from scoring.results import SeatResult, Status
from scoring.scores import Score, Scoring
from tournament.rules.stages.base import Ranking
from tournament.rules.values import PlayerState, StageState
from tournament.state.event import EventState
from tournament.state.standings import counting_games

# Better than any real game, so that it counts where only the best games do.
_HUGE = 10**15


class Verdict(StrEnum):
    ENOUGH = "enough"
    # The tie-breaks would decide.
    LEVEL = "level"
    SHORT = "short"
    # On the game score.
    DEPENDS = "depends"


class Outlook(NamedTuple):
    place: int
    verdict: Verdict
    # Where the points depend on the survivors: the most with which the verdict holds.
    survivors: int | None = None
    # The game score to beat, where it depends on that.
    score: Exact | None = None


class Needs(NamedTuple):
    measure: Measure
    # The figure of the last who would be in without them. None while places are left over.
    bar: Exact | None
    # What the next game must add to draw level. None if any result would do.
    gain: Exact | None
    outlooks: tuple[Outlook, ...] = ()


def needs(state: EventState, player: PlayerState) -> Needs | None:
    """None with no game left before a cut, or where no single game can be said to decide."""
    stage = state.open_stage
    following = stage and state.format.after(stage.rules.key)
    if not (stage and following and stage.standings and (ranking := stage.rules.ranking)):
        return None
    measure = stage.order[0]
    adds_up = measure is POINTS or (
        measure.key in (WINS.key, NET_WORTH.key) and not ranking.counting.best_of
    )
    if not (adds_up and following.entry.goes_by_rank and _plays_again(state, stage, player)):
        return None
    record = stage.records.get(player)
    if not (
        places := following.entry.cut_for(stage.turnout + (not (record and record.counted))).most
    ):
        return None
    rivals = [s for s in stage.available[: places + 1] if s.player is not player]
    if len(rivals) < places:
        return Needs(measure, None, None)
    bar = rivals[places - 1].value(measure)
    return _to_reach(bar, state, stage, ranking, player)


def _plays_again(state: EventState, stage: StageState, player: PlayerState) -> bool:
    if not player.available:
        return False
    if stage.rules.has_queue:
        return state.may_queue(player)
    is_entered = not stage.before or player in stage.rounds[0].entrants
    due = (t for t, seat in state.games_of[player] if not (t.scored or t.void or seat.absent))
    return is_entered and bool(stage.rounds_left or any(due))


def _to_reach(
    bar: Exact, state: EventState, stage: StageState, ranking: Ranking, player: PlayerState
) -> Needs:
    measure, field = stage.order[0], stage.standings[0].field
    games = counting_games(state.games_of[player], stage.rules.key)
    scores = [seat.score for _, seat in games if seat.score]
    extras = stage.records[player].extras if player in stage.records else NO_EXTRAS

    def after(gain: int) -> Exact:
        game = Score(
            SeatResult(Status.SURVIVOR), 1, Text.verbatim(""), gain, gain, gain, False, gain, ()
        )
        return measure.value(
            Record.of(player.lot, [*scores, game], ranking.counting, extras), field
        )

    if after(-_HUGE) > bar:
        return Needs(measure, bar, None)
    # A bye that is worth their mean makes a game count for more than itself.
    weight = Fraction(after(2 * _HUGE) - after(_HUGE), _HUGE)
    gain = simplest(_HUGE - (after(_HUGE) - bar) / weight)
    if measure.key == NET_WORTH.key:
        return Needs(measure, bar, gain)
    table = state.seated.get(player)
    size = len(table.present) if table else stage.rules.table_size
    outlooks = tuple(_outlooks(stage.tables[-1].scoring, size, gain, by_wins=measure is not POINTS))
    is_safe = gain < 0 and all(o.verdict is Verdict.ENOUGH and not o.survivors for o in outlooks)
    return Needs(measure, bar, None) if is_safe else Needs(measure, bar, gain, outlooks)


def _outlooks(scoring: Scoring, size: int, gain: Exact, *, by_wins: bool) -> Iterator[Outlook]:
    """Each place is supposed to be held alone, and by somebody who finished the game."""
    grid = scoring.grid
    fewest = 1 if scoring.rules.bankruptcies else size
    rows = {
        survivors: scoring.row(
            [SeatResult(Status.SURVIVOR)] * survivors
            + [SeatResult(Status.BANKRUPT)] * (size - survivors)
        )
        for survivors in range(fewest, size + 1)
    }
    for place in range(1, size + 1):
        if by_wins or not grid:
            yield Outlook(place, _verdict(place == 1, gain))
            continue
        bonus = grid.win * (place == 1)
        paid = {n: sum(row[place - 1 : place]) + bonus for n, row in rows.items() if n >= place}
        if grid.score_coefficient > 0:
            score = simplest(Fraction(gain - min(paid.values())) / grid.score_coefficient)
            yield Outlook(place, Verdict.DEPENDS, score=score)
        elif not grid.score_coefficient:
            yield _by_survivors(place, {n: _verdict(points, gain) for n, points in paid.items()})


def _by_survivors(place: int, verdicts: dict[int, Verdict]) -> Outlook:
    """Gives the best that the place can bring, and up to how many survivors it does."""
    best = verdicts[min(verdicts)]
    worse = [survivors for survivors, verdict in verdicts.items() if verdict is not best]
    return Outlook(place, best, min(worse) - 1 if worse and best is not Verdict.SHORT else None)


def _verdict(added: Exact, gain: Exact) -> Verdict:
    return Verdict.ENOUGH if added > gain else Verdict.LEVEL if added == gain else Verdict.SHORT
