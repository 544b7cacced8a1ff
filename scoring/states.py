"""The states that a sheet goes through."""

from enum import StrEnum

from games.text import Text


class SheetState(StrEnum):
    # A sheet that has no version yet.
    BLANK = "blank"
    DRAFT = "draft"
    SUBMITTED = "submitted"
    CONFIRMED = "confirmed"
    DISPUTED = "disputed"
    VOID = "void"

    @property
    def decided(self) -> bool:
        """The last decided version stands until another is decided, even through a dispute."""
        return self in (SheetState.CONFIRMED, SheetState.VOID)

    @property
    def handed_in(self) -> bool:
        return self not in (SheetState.BLANK, SheetState.DRAFT)

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    SheetState.BLANK: Text("Sheet due"),
    SheetState.DRAFT: Text("Draft"),
    SheetState.SUBMITTED: Text("To confirm"),
    SheetState.CONFIRMED: Text("Confirmed"),
    SheetState.DISPUTED: Text("Disputed"),
    SheetState.VOID: Text("Void"),
}
