"""Remembers what `Scoring.score` said of each sheet, so that a new sheet is the only one scored."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from scoring.results import stored_results
from scoring.scores import Score, Scoring

# From a version's seats, as stored.
ScoreSheet = Callable[[str], Sequence[Score]]


class Scorer:
    """One for each event. It is keyed by a sheet's content, since a restore can reuse an id."""

    def __init__(self) -> None:
        self._rounds: dict[int | None, tuple[Scoring, ScoreSheet]] = {}

    def of_round(self, round_id: int | None, scoring: Scoring) -> ScoreSheet:
        known = self._rounds.get(round_id)
        if not known or known[0] != scoring:

            @cache
            def score(stored: str) -> Sequence[Score]:
                return scoring.score(stored_results(json.loads(stored)))

            self._rounds[round_id] = known = scoring, score
        return known[1]
