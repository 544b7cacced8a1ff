"""A whole event as plain values, with places, points and ranks worked out.

`published` is all that any public output may read: hidden results and private names never
enter it. Staff read `current`. Under the event's lock use only `fresh`, which sees the writes so
far: the others would keep writes that may yet be rolled back.
"""

from tournament.rules.values import (
    GameState,
    PlayerState,
    RoundState,
    SeatState,
    StageState,
    Standing,
)
from tournament.state.cache import current, fresh, published
from tournament.state.event import EventState
from tournament.state.header import header_label

__all__ = [
    "EventState",
    "GameState",
    "PlayerState",
    "RoundState",
    "SeatState",
    "StageState",
    "Standing",
    "current",
    "fresh",
    "header_label",
    "published",
]
