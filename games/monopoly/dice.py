"""What a roll does, wherever the player stands (rules 17 to 28)."""

from functools import cache
from typing import NamedTuple

from games.match.errors import Illegal
from games.match.fields import check_integer, check_list, check_one_of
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


class RollEffect(NamedTuple):
    kind: str
    rule: int
    # The move, and what a utility multiplies: both dice and a numeric speed face.
    total: int
    again: bool = False


def read_dice(value: object) -> tuple[int, int]:
    first, second = (
        value if type(value) is list and len(value) == 2 else check_list(value, "dice", 2, 2)
    )
    if type(first) is type(second) is int and 1 <= first <= 6 and 1 <= second <= 6:
        return first, second
    return check_integer(first, "dice", 1, 6), check_integer(second, "dice", 1, 6)


def read_face(value: object) -> Face:
    """The third die as rolled. An ordinary die's 4, 5 and 6 become their symbols (rule 28)."""
    if value is None:
        return None
    if type(value) not in (int, str) or value not in _MEANS:
        check_one_of(value, "speed", _MEANS)
    return _MEANS[value]


@cache
def roll_effect(first: int, second: int, face: Face, doubles: int, tries: int | None) -> RollEffect:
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
            return RollEffect("freed", 19, total)
        return RollEffect("fined", 20, total) if tries == 2 else RollEffect("stay", 19, total)
    if double and face == first:
        return RollEffect("triple", 24, total)
    if double and doubles == 2:
        return RollEffect("third_double", 17, total)
    if isinstance(face, str):
        return RollEffect(face, 27 if face == BUS else 25, total, double)
    return RollEffect("move", 17 if face is None else 23, total, double)


def bus_moves(first: int, second: int) -> tuple[int, ...]:
    return tuple(sorted({first, second, first + second}))
