"""Seeded dice and cards, for practice and for the bots."""

from itertools import product

from games.match.chance import SeededChance
from games.match.engine import Action
from games.monopoly import decks
from games.monopoly.dice import FACES
from games.monopoly.state import State

# Every throw of three dice. Seeds depend on this order.
_THROWS = [throw[::-1] for throw in product(range(1, 7), repeat=3)]


def deal(state: State, chance: SeededChance) -> Action | None:
    if state.ending:
        return None
    if state.tasks:
        task = state.tasks[-1]
        if task.kind == "card":
            return {"do": "card", "card": chance.pick(decks.expected(state, task.what))}
        if task.kind != "rent_roll":
            return None
    first, second, third = _THROWS[chance.below(len(_THROWS))]
    if state.tasks or not state.uses_speed_die(state.players[state.current]):
        return {"do": "roll", "dice": [first, second]}
    speed = FACES[state.settings.speed_die][third - 1]
    return {"do": "roll", "dice": [first, second], "speed": speed}
