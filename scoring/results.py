"""The facts on a score sheet: one result a seat, in playing order."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple

from games.sheets import MAX_AMOUNT, Figure, Figures, SheetRules
from games.text import Refusal, Text
from scoring.exact import Exact, exact, storable


class Status(StrEnum):
    """How a seat ended (T4), from best placed to unplaced."""

    SURVIVOR = "survivor"
    BANKRUPT = "bankrupt"
    LEFT = "left"
    EXCLUDED = "excluded"
    ABSENT = "absent"

    @property
    def label(self) -> Text:
        return _LABELS[self]

    def label_in(self, rules: SheetRules) -> Text:
        """Where nobody goes bankrupt, there are no survivors to speak of (F11)."""
        return PLAYED if self is Status.SURVIVOR and not rules.bankruptcies else self.label


PLAYED = Text("Played", context="status of a player")
_LABELS = {
    Status.SURVIVOR: Text("Survivor"),
    Status.BANKRUPT: Text("Bankrupt"),
    Status.LEFT: Text("Left"),
    Status.EXCLUDED: Text("Excluded"),
    Status.ABSENT: Text("Absent"),
}


class SeatResult(NamedTuple):
    status: Status
    figures: Figures = MappingProxyType({})
    # 1 went out first.
    out_order: int | None = None
    # Settles a tie that the figures leave. Higher wins.
    roll: int | None = None
    # Taken from the player's standings, whatever their status. Negative is a bonus (F5).
    penalty: Exact = 0

    def normalised(self) -> "SeatResult":
        """Drops the figures that this status ignores, so that equal sheets compare equal."""
        if self.status is Status.SURVIVOR:
            return SeatResult(self.status, dict(self.figures), None, self.roll, self.penalty)
        out_order = self.out_order if self.status is Status.BANKRUPT else None
        return SeatResult(self.status, {}, out_order, None, self.penalty)

    def to_json(self) -> dict[str, Any]:
        stored = {
            **self._asdict(),
            "status": self.status.value,
            "figures": {
                key: v if type(v) is int else storable(v) for key, v in self.figures.items()
            },
            "penalty": storable(self.penalty) if self.penalty else None,
        }
        return {key: value for key, value in stored.items() if value not in (None, {})}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "SeatResult":
        """Raises ValueError if it is not what `to_json` writes."""
        if not isinstance(stored, dict) or not isinstance(
            figures := stored.get("figures", {}), dict
        ):
            raise ValueError("A seat's result is damaged.")
        out_order, roll = stored.get("out_order"), stored.get("roll")
        if type(out_order or 0) is not int or type(roll or 0) is not int:
            raise ValueError("A seat's figure is damaged.")
        for key, value in figures.items():
            if type(value) is not int:
                figures = figures | {key: exact(value)}
                if type(figures[key]) is int:
                    raise ValueError("A seat's figure is damaged.")
        penalty = exact(stored["penalty"]) if "penalty" in stored else 0
        return cls(Status(stored.get("status", "")), figures, out_order, roll, penalty)


def penalty_figure(rules: SheetRules) -> Figure:
    """In a game scored in hundreds, 20,000 is not twenty."""
    step = 1 if rules.figures[0].step >= 100 else Fraction(1, 1000)
    return Figure(
        "penalty", Text("Penalty"), ("pénalités", "penalties"), step=step, least=-MAX_AMOUNT
    )


def stored_results(stored: object) -> list[SeatResult]:
    """Raises ValueError if they are damaged."""
    if not isinstance(stored, list):
        raise ValueError("A sheet's results are damaged.")
    return [SeatResult.from_json(seat) for seat in stored]


class Fault(NamedTuple):
    """What is wrong on a sheet. `seat` counts from 0, and is None for the sheet as a whole."""

    seat: int | None
    field: str
    reason: Text


class BadSheet(Refusal):
    code = "bad_sheet"

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[0].reason)
        self.faults = tuple(faults)
