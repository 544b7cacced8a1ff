"""Who may act when, and why not."""

from games.gamer.state import State, Task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.questions import check_answer, refusal_for
from games.match.seats import check_seat
from games.text import Text

_DICE = (2, Text("Both dice must first be used."))
_FIRST = {
    "pick": (
        1,
        Text("Every player must first choose a character."),
    ),
    "character": (
        21,
        Text("The character that moves must first be chosen."),
    ),
    "order": _DICE,
    "move": _DICE,
    "power": _DICE,
    "target": (5, Text("The target must first be chosen.")),
    "die": (
        9,
        Text("The die must first be rolled for the coins."),
    ),
    "deed": (15, Text("The deed must first be chosen.")),
    "buy": (
        7,
        Text("The deed must first be bought or auctioned."),
    ),
    "auction": (
        7,
        Text("The auction must be settled first."),
    ),
    "debt": (
        17,
        Text("Coins are owed: deeds must first be sold to pay them."),
    ),
    "fight": (
        14,
        Text("The boss fight must end first."),
    ),
}
_NOT_NOW = {
    "character": (
        21,
        Text("There is no choice of character now."),
    ),
    "order": (
        2,
        Text("No dice are waiting to be put in order."),
    ),
    "target": (5, Text("There is no target to choose now.")),
    "die": (9, Text("No roll for coins is due now.")),
    "deed": (15, Text("There is no deed to choose now.")),
    "buy": (7, Text("No deed is on offer now.")),
    "fight": (14, Text("No boss is being fought now.")),
}


def must_come_first(task: Task) -> Illegal:
    return refusal_for(_FIRST, task.kind)


def answered_task(state: State, action: Action, kind: str) -> Task:
    return check_answer(state, action, state.task, kind, _NOT_NOW)


def check_roller(state: State, action: Action, rule: int) -> None:
    if state.tasks:
        raise must_come_first(state.tasks[-1])
    check_seat(state, action, state.current, rule)


def own_turn(state: State, seat: int) -> bool:
    """A turn has no action to end it, so it lasts until the next player acts."""
    return state.waived or seat in (state.current, state.last)


def check_coins(state: State, seat: int, amount: int, rule: int) -> None:
    if amount > (coins := state.players[seat].coins):
        raise Illegal(
            rule,
            Text("That costs {amount}, and {seat} has {coins} in coins."),
            amount=amount,
            seat=seat,
            coins=coins,
        )
