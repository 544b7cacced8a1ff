"""Puts records in order by a list of measures, and notes what parts each from the next."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scoring.exact import Exact
from scoring.measures import PLAY_OFF, Field, Measure
from scoring.records import Record


class Parting(NamedTuple):
    """The first measure on which two neighbours differ, and their values."""

    measure: Measure
    above: Exact
    below: Exact


def with_play_off(order: Sequence[Measure]) -> Sequence[Measure]:
    """Where the format does not place it, a play-off that was entered comes before the lot."""
    return order if PLAY_OFF in order else [*order[:-1], PLAY_OFF, order[-1]]


def in_order(
    records: Sequence[Record], order: Sequence[Measure], field: Field
) -> tuple[list[Record], list[Parting]]:
    """Best first. A measure is worked out only for those whom the ones before it leave level."""
    ranked: list[Record] = []
    partings: list[Parting] = []

    def split(level: Sequence[Record], step: int) -> None:
        measure = order[step]
        values = (
            measure.among(level, field)
            if measure.among
            else [measure.value(r, field) for r in level]
        )
        tiers = defaultdict(list)
        for value, record in zip(values, level, strict=True):
            tiers[value].append(record)
        above = None
        for value, tier in sorted(tiers.items(), key=_quick, reverse=not measure.lower_wins):
            if above is not None:
                partings.append(Parting(measure, above, value))
            above = value
            if len(tier) == 1:
                ranked.append(tier[0])
            else:
                split(tier, step + 1)

    split(records, 0)
    return ranked, partings


def _quick(tier: tuple[Exact, object]) -> tuple[float, Exact]:
    """Fractions are slow to compare. Floats never reverse two, and where they tie, it is exact."""
    return float(tier[0]), tier[0]
