"""The categories of an event, whose standings are taken from the overall order (F10)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from scoring.ordering import Parting, with_play_off
from tournament.rules.groupings import by_key, category_code, label_key
from tournament.rules.values import PlayerState, Rank, Standing


@dataclass(frozen=True, eq=False)
class Category:
    name: str
    players: frozenset[PlayerState]

    @property
    def code(self) -> str:
        return category_code(self.name)

    def standings(self, overall: Sequence[Standing]) -> list[Standing]:
        own: list[Standing] = []
        last = 0
        for standing in (standing for standing in overall if standing.player in self.players):
            above = _parting(overall[last - 1 : standing.rank - 1]) if own else None
            if own:
                own[-1].below = above
            own.append(replace(standing, rank=len(own) + 1, above=above, below=None))
            last = standing.rank
        return own

    def ranking(self, overall: Sequence[Rank]) -> list[Rank]:
        """Those who share a rank overall share one here."""
        own = [rank for rank in overall if rank.player in self.players]
        first_at: dict[int, int] = {}
        return [r._replace(rank=first_at.setdefault(r.rank, at)) for at, r in enumerate(own, 1)]


def _parting(between: Sequence[Standing]) -> Parting | None:
    """What parts the first of these from the one who follows the last."""
    order, partings = with_play_off(between[0].order), [s.below for s in between if s.below]
    if len(partings) < len(between) or between[-1].order is not between[0].order:
        return None
    return min(partings, key=lambda parting: order.index(parting.measure))


def categories(players: Iterable[PlayerState]) -> list[Category]:
    """By name."""
    listed = [(name, player) for player in players for name in player.categories]
    members = defaultdict(list)
    for name, player in listed:
        members[label_key(name)].append(player)
    names = by_key(name for name, _ in listed)
    return [Category(names[key], frozenset(members[key])) for key in sorted(names)]
