"""Leaving the table and calling time, which every game takes in the same form."""

from collections.abc import Callable
from typing import Protocol

from games.match.engine import Action, Event
from games.match.errors import Illegal
from games.match.fields import check_boolean
from games.match.seats import EXCLUDED, LEFT, SeatedState, check_playing
from games.text import Text

LAST_SURVIVOR = Text("One player is left in the game.")
TIME_IS_UP = Text("Time was called and the round is finished.")


class TimedState(SeatedState, Protocol):
    time_called: bool
    events: list[Event]


def announce_leaver(state: TimedState, action: Action, rule: int) -> tuple[int, str]:
    """The seat that leaves and its new status. The game deals with its holdings."""
    seat = state.seat(action.get("seat"))
    status = EXCLUDED if check_boolean(action.get("excluded", False), "excluded") else LEFT
    check_playing(state, seat, rule)
    state.events.append(("leaves", seat))
    return seat, status


def time_caller(rule: int | None) -> Callable[[TimedState, Action], None]:
    """The `call_time` action of a game in which `rule` provides for it."""

    def call_time(state: TimedState, action: Action) -> None:
        if state.time_called:
            raise Illegal(rule, Text("Time has already been called."))
        state.time_called = True
        state.events.append(("time_called",))

    return call_time
