"""Reads the result of an auction. Who may bid, and how much, is each game's own rule."""

from typing import NamedTuple

from games.match.engine import Action
from games.match.errors import Malformed
from games.match.fields import check_integer
from games.match.seats import SeatedState
from games.text import Text


class Bid(NamedTuple):
    winner: int
    price: int


def read_bid(state: SeatedState, action: Action) -> Bid | None:
    """None if nobody bid, which the action says with `"winner": null`."""
    if "winner" in action and action["winner"] is None:
        if action.get("price") is not None:
            raise Malformed("winner", Text("is needed with a price."))
        return None
    return Bid(
        state.seat(action.get("winner"), "winner"), check_integer(action.get("price"), "price")
    )
