"""Building the choices that a prompt or the options offer."""

from collections.abc import Iterable
from typing import Any

from games.match.engine import Choice
from games.text import Text


def choice(seat: int | None, label: Text, do: str, *needs: str, **fields: Any) -> Choice:
    """With no seat, it is the table's to make."""
    return Choice(seat, label, {"do": do, **({"seat": seat} if seat else {}), **fields}, needs)


def closing_choices(time_called: bool, survivors: Iterable[int]) -> list[Choice]:
    """Calling time and leaving, which end every game's options."""
    call_time = [] if time_called else [choice(None, Text("Call time"), "call_time")]
    return call_time + [choice(seat, Text("Leave the game"), "leave") for seat in survivors]
