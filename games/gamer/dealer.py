"""Seeded dice, for practice and for the bots."""

from games.gamer.moves import prisoners
from games.gamer.state import State
from games.match.chance import SeededChance
from games.match.engine import Action


def deal(state: State, chance: SeededChance) -> Action | None:
    """In jail or against a boss, to ask for the die is to choose to roll it."""
    if state.ending:
        return None
    if state.tasks:
        kind = state.tasks[-1].kind
        return {"do": kind, "number": chance.die()} if kind in ("die", "fight") else None
    if prisoners(state):
        return {"do": "jail_roll", "number": chance.die()}
    return {"do": "roll", "number": chance.die(), "power": chance.pick(state.box.die)}
