"""Who is in the game, whose move it is, and the places at the end (T4 to T6)."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from games.match.engine import Action, SeatOutcome
from games.match.errors import Illegal
from games.text import Text

SURVIVOR, BANKRUPT, LEFT, EXCLUDED = STATUSES = ("survivor", "bankrupt", "left", "excluded")
# The bank, where a seat is expected.
BANK = 0


class SeatedState(Protocol):
    # Seats out of the game, first out first.
    out: tuple[int, ...]

    def seat(self, value: object, field: str = "seat") -> int: ...


def check_seat(state: SeatedState, action: Action, seat: int, rule: int) -> None:
    """An action may name its seat, and must then name the right one."""
    if "seat" in action and state.seat(action["seat"]) != seat:
        raise Illegal(rule, Text("That is for {seat} to do."), seat=seat)


def check_playing(state: SeatedState, seat: int, rule: int) -> None:
    if seat in state.out:
        raise Illegal(rule, Text("{seat} is out of the game."), seat=seat)


def clockwise(seat: int, seats: int, out: Sequence[int]) -> list[int]:
    """The other survivors, from the next one on."""
    return [other for other in (*range(seat + 1, seats + 1), *range(1, seat)) if other not in out]


def ruin_in_sight(statuses: Mapping[int, str], worth: Callable[[int], int]) -> bool:
    """A bankruptcy has settled a place, or the leader is worth twice as much as the next."""
    if BANKRUPT in statuses.values():
        return True
    worths = sorted(worth(seat) for seat, status in statuses.items() if status == SURVIVOR)
    return len(worths) > 1 and worths[-1] >= 2 * worths[-2]


def results(
    statuses: Mapping[int, str],
    out: Sequence[int],
    figures: Callable[[int], dict[str, int]],
    measure: Callable[[int], Sequence[int]] | None = None,
) -> tuple[SeatOutcome, ...]:
    """Survivors by `measure`, or else by their figures in order; then the rest, last out first."""

    def standing(seat: int) -> tuple[int, ...]:
        if statuses[seat] == SURVIVOR:
            return 0, *(-n for n in (measure(seat) if measure else figures(seat).values()))
        return STATUSES.index(statuses[seat]), -out.index(seat)

    order = sorted(statuses, key=standing)
    standings = [standing(seat) for seat in order]
    bankrupt = [seat for seat in out if statuses[seat] == BANKRUPT]
    return tuple(
        SeatOutcome(
            seat,
            statuses[seat],
            standings.index(standing(seat)) + 1,
            bankrupt.index(seat) + 1 if seat in bankrupt else None,
            {} if seat in out else figures(seat),
        )
        for seat in order
    )
