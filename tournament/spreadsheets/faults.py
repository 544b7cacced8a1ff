"""What is wrong with a file, or worth knowing about it, by row and column."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.text import Refusal, Text

MAX_FAULTS = 50
MAX_LISTED = 12

AT_ROW = Text("Row {row}: {reason}")
AT_CELL = Text("Row {row}, column “{column}”: {reason}")
NOTHING_IMPORTED = Text("Nothing was imported.")
MORE_FAULTS = Text("Only the first {limit} faults are listed.")
AND_MORE = Text("{listed} and {more} more")


class FileFault(NamedTuple):
    """`row` counts from 1, and `column` is the heading as the file spells it."""

    row: int
    column: Text
    reason: Text

    @property
    def sentence(self) -> Text:
        return (AT_CELL if self.column.en else AT_ROW).fill(**self._asdict())


def row_fault(row: int, reason: Text) -> "BadFile":
    """A fault that stops the reading there."""
    return BadFile([FileFault(row, Text.verbatim(""), reason)])


class BadFile(Refusal):
    code = "bad_file"

    def __init__(
        self, faults: Iterable[FileFault], *, more: bool = False, is_conflict: bool = False
    ) -> None:
        self.is_conflict = is_conflict
        self.faults = sorted(faults, key=lambda fault: fault.row)
        self.more = MORE_FAULTS.fill(limit=MAX_FAULTS) if more else None
        lines = [NOTHING_IMPORTED, *(fault.sentence for fault in self.faults)]
        super().__init__(Text.join("\n", [*lines, self.more] if self.more else lines))


@dataclass
class Report:
    """Faults stop an import. Notes do not."""

    faults: list[FileFault] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    # A fault is that a sheet is already in with another result.
    is_conflict: bool = False

    def fault(self, row: int, column: Text | str, reason: Text) -> None:
        if len(self.faults) == MAX_FAULTS:
            raise BadFile(self.faults, more=True)
        self.faults.append(FileFault(row, Text.verbatim(column), reason))

    def note(self, wording: Text, items: Sequence[object]) -> None:
        """Fills `{items}`. Says nothing when there are none."""
        if items:
            self.notes.append(wording.fill(items=listed(items)))

    def copy(self) -> "Report":
        return Report(list(self.faults), list(self.notes))

    def refuse_faults(self) -> None:
        if self.faults:
            raise BadFile(self.faults, is_conflict=self.is_conflict)


def listed(items: Sequence[object]) -> Text:
    first, more = Text.join(", ", items[:MAX_LISTED]), len(items) - MAX_LISTED
    return AND_MORE.fill(listed=first, more=more) if more > 0 else first


def shortened(typed: str) -> str:
    """For quoting a cell in a message: one short line, with nothing that drives a terminal."""
    line = "".join(char if char.isprintable() else " " for char in typed[:41])
    return f"{line[:40]}…" if len(line) > 40 else line
