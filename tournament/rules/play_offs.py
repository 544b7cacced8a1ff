"""Which ties call for a play-off (F6)."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.measures import PLAY_OFF
from scoring.ordering import with_play_off
from tournament.rules.values import StageState, Standing

# Where an event lists no prize, its podium counts as three.
PODIUM = 3


class Tie(NamedTuple):
    # Best first, as they stand now.
    level: list[Standing]
    is_played: bool

    @property
    def numbers(self) -> list[int]:
        return [standing.player.number for standing in self.level]


def deciding_ties(stage: StageState, last_prize: int | None) -> list[Tie]:
    """Those across the cut or, given a `last_prize` because no stage follows, for a prize."""
    return [
        tie
        for tie in _ties(stage)
        if (
            tie.level[0].rank <= last_prize
            if last_prize
            else len({s.qualified for s in tie.level if s.player.available}) > 1
        )
    ]


def _ties(stage: StageState) -> Iterator[Tie]:
    """Those whom every measure before the play-off leaves level."""
    order = with_play_off(stage.order) if stage.order else [PLAY_OFF]
    later = {measure.key for measure in order[order.index(PLAY_OFF) :]}
    level: list[Standing] = []
    for standing in stage.standings:
        level.append(standing)
        if not (standing.below and standing.below.measure.key in later):
            if len(level) > 1:
                yield Tie(level, any(s.below and s.below.measure is PLAY_OFF for s in level))
            level = []
