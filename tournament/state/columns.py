"""Which figures the standings show."""

from collections.abc import Sequence

from scoring.measures import GAMES, LOT, PENALTY, Measure
from tournament.rules.values import Standing


def columns_of(standings: Sequence[Standing]) -> list[Measure]:
    """The measures in their order, then games, any penalties and the lot."""
    listed = [m for m in standings[0].order[:-1] if not m.among] if standings else []
    has_penalties = any(standing.record.extras.penalty for standing in standings)
    shown = {m.column: m for m in (*listed, GAMES, *[PENALTY] * has_penalties, LOT)}
    return list(shown.values())
