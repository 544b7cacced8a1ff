"""The standings of a stage, and its cut (Q1, Q3, Q4)."""

from collections.abc import Container, Mapping, Sequence
from itertools import islice, pairwise

from scoring.measures import Measure, Record, sort_key
from tournament.rules.values import Played, PlayerState, Standing, Total


def add_up(
    games_of: Mapping[PlayerState, Played],
    rounds: Container[int | None],
    order: Sequence[Measure],
    best_of: int | None,
    known: dict[PlayerState, Total],
) -> dict[PlayerState, Total]:
    """Everybody with a game in these rounds, best first. `known` need no adding up again."""
    totals = dict(known)
    for player, games in games_of.items():
        if player in known:
            continue
        scores = [
            seat.score
            for table, seat in games
            if table.round_id in rounds and seat.score and not (seat.stand_in or seat.absent)
        ]
        if scores:
            record = Record.of(player.lot, scores, best_of)
            totals[player] = Total(sort_key(record, order), record)
    return dict(sorted(totals.items(), key=lambda item: item[1].key))


def standings_of(totals: Mapping[PlayerState, Total], order: Sequence[Measure]) -> list[Standing]:
    ranked = [player for player in totals if not player.excluded]
    standings = [
        Standing(rank, player, totals[player].record, order)
        for rank, player in enumerate(ranked, 1)
    ]
    for above, below in pairwise(standings):
        above.below, below.above = below.record, above.record
    return standings


def mark_qualified(
    standings: list[Standing], cut: int, drawn: Sequence[PlayerState] | None
) -> None:
    """Until the draw, the next player moves up for each who withdraws. Afterwards nobody does."""
    available = (standing.player for standing in standings if standing.player.available)
    qualified = set(islice(available, cut) if drawn is None else drawn)
    for standing in standings:
        standing.qualified = standing.player in qualified
