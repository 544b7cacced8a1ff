"""The sentences that every game's log has."""

from collections.abc import Iterable

from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.text import Text

THE_BANK = Text("the bank")

# The names of an event's values, then its sentence.
COMMON_EVENTS = {
    "leaves": ("seat", Text("{seat} leaves the game.")),
    "time_called": (
        "",
        Text("Time is called: the round will be finished."),
    ),
    "ends": ("ending", Text("The game is over. {ending}")),
    "resumes": ("", Text("The game goes on.")),
    "corrected": ("", Text("The board says otherwise.")),
    "ruled": ("", Text("The referee gives a ruling.")),
    "ruled_on": (
        "n",
        Text("The referee gives a ruling on rule {n}."),
    ),
    "reason": ("reason", Text("Reason: {reason}")),
    "skipped": ("", Text("The open question is dropped.")),
    "round_ended": (
        "",
        Text("The last round is finished."),
    ),
    "set_turn": ("seat", Text("{seat} is to play.")),
    "set_cash": (
        "seat n was",
        Text("{seat} has {n} in cash (was {was})."),
    ),
}


def seat_or_bank(seat: int, names: Names) -> Text:
    return THE_BANK if seat == BANK else seat_name(seat, names)


def join_with_and(items: Iterable[object]) -> Text:
    """Items joined by commas and a last “and”."""
    *first, last = items
    if not first:
        return Text.verbatim(last)
    return Text("{first} and {last}").fill(first=Text.join(", ", first), last=last)
