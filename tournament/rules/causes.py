"""Why a draw was replaced or changed, in words that name nobody (K7)."""

from enum import StrEnum

from games.text import Text


class Cause(StrEnum):
    PLAYERS = "players"
    RESULT = "result"
    MISTAKE = "mistake"
    WRONG_SEAT = "wrong_seat"
    HALL = "hall"
    OTHER = "other"

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    Cause.PLAYERS: Text("A player left or arrived"),
    Cause.RESULT: Text("A result was corrected"),
    Cause.MISTAKE: Text("The draw was set up wrongly"),
    Cause.WRONG_SEAT: Text("A player sat at another table"),
    Cause.HALL: Text("Arrangements in the hall"),
    Cause.OTHER: Text("Decision of the organisers"),
}
