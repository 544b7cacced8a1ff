"""The facts on a score sheet: one result a seat, in playing order."""

from collections.abc import Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from games.sheets import Figures
from games.text import Refusal, Text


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

    def normalised(self) -> "SeatResult":
        """Drops the figures that this status ignores, so that equal sheets compare equal."""
        if self.status is Status.SURVIVOR:
            return SeatResult(self.status, dict(self.figures), None, self.roll)
        return SeatResult(
            self.status, {}, self.out_order if self.status is Status.BANKRUPT else None
        )

    def to_json(self) -> dict[str, Any]:
        stored = {**self._asdict(), "status": self.status.value, "figures": dict(self.figures)}
        return {key: value for key, value in stored.items() if value not in (None, {})}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "SeatResult":
        """Raises ValueError if it is not what `to_json` writes."""
        if not isinstance(stored, dict) or not isinstance(stored.get("figures", {}), dict):
            raise ValueError("A seat's result is damaged.")
        figures, out_order, roll = (
            stored.get("figures", {}),
            stored.get("out_order"),
            stored.get("roll"),
        )
        if any(
            type(number) is not int for number in (*figures.values(), out_order or 0, roll or 0)
        ):
            raise ValueError("A seat's figure is damaged.")
        return cls(Status(stored.get("status", "")), figures, out_order, roll)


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
