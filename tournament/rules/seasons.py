"""A season's points, its ranking and the places in its final (S2 to S4)."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from scoring.exact import Exact, exact, ratio

Who = TypeVar("Who", bound=Hashable)

TOP_POINTS = 1000
MAX_EVENTS = 500


class Points(StrEnum):
    BY_FIELD = "by_field"
    BY_LIST = "by_list"
    OWN = "own"


@dataclass(frozen=True)
class SeasonRules:
    points: str = Points.BY_FIELD
    # Exact numbers, for the first rank onwards. Later ranks get nothing.
    by_rank: list[int | str] = field(default_factory=list)
    # How many of a person's results count. None for all.
    best: int | None = None
    # How many events it takes to be ranked.
    minimum: int = 1
    # In the final, for the season's best.
    places: int = 0


class EventPoints(NamedTuple):
    """Whole numbers of 1/`unit`, since adding 100,000 fractions would take seconds."""

    points: list[int]
    unit: int


def event_points(
    rules: SeasonRules, ranks: Sequence[int], own: Sequence[Exact], weight: Exact
) -> EventPoints:
    """For each ranked player of one event (S2)."""
    size = len(ranks)
    if rules.points == Points.BY_FIELD:
        points = [TOP_POINTS * (size - rank) for rank in ranks] if size > 1 else [TOP_POINTS] * size
        unit = max(1, size - 1)
    else:
        listed = dict(enumerate(map(exact, rules.by_rank), 1))
        values = own if rules.points == Points.OWN else [listed.get(rank, 0) for rank in ranks]
        unit = lcm(*{value.denominator for value in values})
        points = [value.numerator * (unit // value.denominator) for value in values]
    return EventPoints([each * weight.numerator for each in points], unit * weight.denominator)


class Result(NamedTuple):
    points: Exact
    # Its position among the season's events.
    event: int
    rank: int
    counts: bool


@dataclass(slots=True)
class SeasonStanding(Generic[Who]):
    # None with too few events.
    rank: int | None
    who: Who
    unit: int
    # In units: the total, then the best single result.
    merit: tuple[int, int]
    # Best first: points in units, the event's position negated, and the rank there.
    scored: list[tuple[int, int, int]]
    counted: int

    @property
    def points(self) -> Exact:
        return ratio(self.merit[0], self.unit)

    @property
    def results(self) -> list[Result]:
        """In the order of the events."""
        results = (
            Result(ratio(points, self.unit), -event, rank, index < self.counted)
            for index, (points, event, rank) in enumerate(self.scored)
        )
        return sorted(results, key=lambda result: result.event)


class RankedEvent(NamedTuple, Generic[Who]):
    # Best first.
    people: Sequence[Who]
    ranks: Sequence[int]
    points: EventPoints
    places: int


def season_standings(
    rules: SeasonRules, events: Sequence[RankedEvent[Who]]
) -> list[SeasonStanding[Who]]:
    """Best first, then those with too few events (S3)."""
    unit = lcm(*(event.points.unit for event in events))
    scored = defaultdict(list)
    for position, (people, ranks, (points, own_unit), _) in enumerate(events):
        scale = unit // own_unit
        for who, rank, each in zip(people, ranks, points, strict=True):
            scored[who].append((each * scale, -position, rank))
    standings = []
    for who, results in scored.items():
        results.sort(reverse=True)
        counted = [result[0] for result in results[: rules.best]]
        merit = sum(counted), counted[0]
        standings.append(SeasonStanding(None, who, unit, merit, results, len(counted)))
    standings.sort(key=lambda s: (len(s.scored) >= rules.minimum, s.merit), reverse=True)
    ranked = [standing for standing in standings if len(standing.scored) >= rules.minimum]
    for standing, rank in zip(ranked, shared_ranks(s.merit for s in ranked), strict=True):
        standing.rank = rank
    return standings


def shared_ranks(merits: Iterable[object]) -> Iterator[int]:
    """For a list in order: 1, 2, 2, 4."""
    rank, last = 0, None
    for position, merit in enumerate(merits, 1):
        rank, last = (rank if merit == last else position), merit
        yield rank


class Place(NamedTuple, Generic[Who]):
    who: Who
    # The position of the event that gives it. None for the season's ranking.
    event: int | None
    # In that list.
    rank: int
    # From somebody above them, who declined it or already had one.
    is_passed_down: bool
    # It was offered, and went on down the list.
    is_declined: bool


def final_places(
    rules: SeasonRules,
    events: Sequence[RankedEvent[Who]],
    standings: Sequence[SeasonStanding[Who]],
    declining: Container[Who],
) -> list[Place[Who]]:
    """Each event in turn, then the season. All who are level for a last place get one (S4)."""
    lists: list[tuple[int | None, int, Iterable[tuple[Who, int]]]] = [
        (position, event.places, zip(event.people, event.ranks, strict=True))
        for position, event in enumerate(events)
    ]
    lists.append((None, rules.places, ((s.who, s.rank) for s in standings if s.rank)))
    places: dict[Who, Place[Who]] = {}
    for event, count, ranked in lists:
        given = last_rank = 0
        for who, rank in ranked:
            if given >= count and rank != last_rank:
                break
            if who not in places:
                places[who] = Place(who, event, rank, rank > count, who in declining)
                if who not in declining:
                    given, last_rank = given + 1, rank
    return list(places.values())
