"""What a roll does, wherever the player stands (rules 17 to 28)."""

from functools import cache
from typing import NamedTuple

from games.match.errors import Illegal
from games.match.fields import listed, one_of, whole
from games.text import Text

MR_MONOPOLY = "mr_monopoly"
BUS = "bus"
Face = int | str | None

# The six sides of the third die, by the speed-die setting.
FACES: dict[str, tuple[int | str, ...]] = {
    "on": (1, 2, 3, MR_MONOPOLY, MR_MONOPOLY, BUS),
    "stand-in": (1, 2, 3, 4, 5, 6),
}
_MEANS: dict[object, Face] = {
    **{face: face for face in FACES["on"]},
    **dict(zip(FACES["stand-in"], FACES["on"], strict=True)),
}


class Roll(NamedTuple):
    kind: str
    rule: int
    # The move, and what a utility multiplies: both dice and a numeric speed face.
    total: int
    again: bool = False


def read_dice(value: object) -> tuple[int, int]:
    first, second = (
        value if type(value) is list and len(value) == 2 else listed(value, "dice", 2, 2)
    )
    if type(first) is type(second) is int and 1 <= first <= 6 and 1 <= second <= 6:
        return first, second
    return whole(first, "dice", 1, 6), whole(second, "dice", 1, 6)


def read_face(value: object) -> Face:
    """The third die as rolled. An ordinary die's 4, 5 and 6 become their symbols (rule 28)."""
    if value is None:
        return None
    if type(value) not in (int, str) or value not in _MEANS:
        one_of(value, "speed", _MEANS)
    return _MEANS[value]


@cache
def meaning(first: int, second: int, face: Face, doubles: int, tries: int | None) -> Roll:
    """`doubles` were rolled before in this turn. `tries` have failed in jail, or is None."""
    double = first == second
    total = first + second + (face if isinstance(face, int) else 0)
    if tries is not None:
        if face is not None:
            raise Illegal(
                19,
                Text("In jail, a try for a double uses two dice, without the speed die."),
            )
        if double:
            return Roll("freed", 19, total)
        return Roll("fined", 20, total) if tries == 2 else Roll("stay", 19, total)
    if double and face == first:
        return Roll("triple", 24, total)
    if double and doubles == 2:
        return Roll("third_double", 17, total)
    if isinstance(face, str):
        return Roll(face, 27 if face == BUS else 25, total, double)
    return Roll("move", 17 if face is None else 23, total, double)


def bus_moves(first: int, second: int) -> tuple[int, ...]:
    return tuple(sorted({first, second, first + second}))
