"""Who sits down next in walk-in play (Q2)."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

# How many of those behind the first in the queue may become their tablemates.
LOOK_AHEAD = 7


class Waiting(NamedTuple):
    id: int
    # Their family or club, or empty.
    group: str
    # The ids of the others at their last game.
    last_opponents: Collection[int]
    was_passed_over: bool


class NextTable(NamedTuple):
    """Both are lists of ids."""

    called: list[int]
    passed_over: list[int]


def calling_order(arrivals: Sequence[int], games: Mapping[int, int], free_seats: int) -> list[int]:
    """By arrival; but when seats are short, those who have played least go first."""
    if len(arrivals) <= free_seats:
        return list(arrivals)
    return sorted(arrivals, key=lambda player: games.get(player, 0))


def mixed_table(queue: Sequence[Waiting], size: int) -> NextTable:
    """`queue` is in calling order, and can fill a table. Of equal mixes, the earliest is taken."""
    window = queue[: 1 + LOOK_AHEAD]

    def left_behind(places: Sequence[int]) -> list[Waiting]:
        return [player for at, player in enumerate(window[: places[-1]]) if at not in places]

    def cost(places: Sequence[int]) -> tuple[int, int, int]:
        pairs = list(combinations([window[at] for at in places], 2))
        return (
            sum(bool(one.group) and one.group == other.group for one, other in pairs),
            sum(
                one.id in other.last_opponents or other.id in one.last_opponents
                for one, other in pairs
            ),
            places[-1],
        )

    tables = ((0, *mates) for mates in combinations(range(1, len(window)), size - 1))
    fair = (t for t in tables if not any(player.was_passed_over for player in left_behind(t)))
    best = min(fair, key=cost)
    return NextTable([window[at].id for at in best], [player.id for player in left_behind(best)])
