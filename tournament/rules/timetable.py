"""An event's timetable. Times are stored as the hall's clock shows them, with no time zone."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import Any, NamedTuple

from games.text import Text
from tournament.rules.rounds import QUALIFYING, round_label

# What a line can be, besides a round. The last has only its own title.
OCCASIONS = {
    "qualifying": QUALIFYING,
    "check-in": Text("Check-in"),
    "break": Text("Break", context="timetable"),
    "semi-finalists": Text("Semi-finalists announced"),
    "finalists": Text("Finalists announced"),
    "prizes": Text("Prize-giving"),
    "other": Text("Something else"),
}


class Slot(NamedTuple):
    """One line of the timetable."""

    # Stays the same when the line moves, so that a calendar updates it rather than adds one.
    number: int
    # A key of `OCCASIONS`, or a round's name.
    what: str
    title: str
    starts: datetime
    ends: datetime | None
    # Its start before the day ran late.
    planned: datetime
    revision: int = 0

    @property
    def label(self) -> Text:
        if self.what == "other":
            return Text.verbatim(self.title)
        name = OCCASIONS.get(self.what) or round_label(self.what)
        return Text.join(" · ", [name, self.title]) if self.title else name

    @property
    def is_moved(self) -> bool:
        return self.starts != self.planned

    def moved(self, by: timedelta) -> "Slot":
        ends = self.ends and self.ends + by
        return self._replace(starts=self.starts + by, ends=ends, revision=self.revision + 1)


_TIMES = ("starts", "ends", "planned")


def read_timetable(stored: Iterable[Mapping[str, Any]], zone: tzinfo) -> list[Slot]:
    def times(line: Mapping[str, Any]) -> dict[str, Any]:
        return {k: line[k] and datetime.fromisoformat(line[k]).replace(tzinfo=zone) for k in _TIMES}

    return [Slot(**{**line, **times(line)}) for line in stored]


def stored_timetable(slots: Iterable[Slot]) -> list[dict[str, Any]]:
    """Earliest first."""
    return [
        slot._asdict() | {k: (at := getattr(slot, k)) and f"{at:%Y-%m-%dT%H:%M}" for k in _TIMES}
        for slot in sorted(slots, key=lambda slot: (slot.starts, slot.number))
    ]


def shifted(slots: Sequence[Slot], first: Slot, by: timedelta) -> list[Slot]:
    """Moves `first` and the rest of its day. A line that ran up to it still does."""

    def follow(slot: Slot) -> Slot:
        if slot.starts >= first.starts and slot.planned.date() == first.planned.date():
            return slot.moved(by)
        if slot.ends == first.starts and slot.starts < first.starts + by:
            return slot._replace(ends=first.starts + by, revision=slot.revision + 1)
        return slot

    return [follow(slot) for slot in slots]


def end_of(slot: Slot, slots: Iterable[Slot]) -> datetime | None:
    """With no end of its own, it lasts until the next line of its day."""
    later = (
        s.starts for s in slots if s.starts > slot.starts and s.starts.date() == slot.starts.date()
    )
    return slot.ends or min(later, default=None)
