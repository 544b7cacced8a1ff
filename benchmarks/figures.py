"""A measured figure beside its target."""

from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = ("at most", self.at_most), ("at least", self.at_least)
        target = "".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)
        verdict = target and ("MISSED" if self.missed else "met")
        value = f"{self.value:.{1 if self.value % 1 and self.value < 100 else 0}f}"
        return f"  {self.label:<50}{value:>7} {self.unit:<6}{target:<14}{verdict}".rstrip()


def at_95(seconds: list[float]) -> float:
    return 1000 * sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
