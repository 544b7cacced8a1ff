"""What a seat is called. A match stores no names: they are passed in when words are wanted."""

from collections.abc import Mapping

from games.text import Text

Names = Mapping[int, str]


def seat_name(seat: int, names: Names) -> Text:
    if seat in names:
        return Text.verbatim(names[seat])
    return Text("Seat {seat}").fill(seat=seat)
