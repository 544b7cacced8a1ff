"""Who may act when (rules 4 and 9), and why not."""

from games.match.engine import Action
from games.match.errors import Illegal
from games.match.questions import check_answer, refusal_for
from games.match.seats import check_seat
from games.monopoly.state import Player, State, Task
from games.text import Text

_FIRST = {
    "buy": (
        3,
        Text("The deed must first be bought or auctioned."),
    ),
    "auction": (
        3,
        Text("The auction must be settled first."),
    ),
    "card": (21, Text("The card must be drawn first.")),
    "pay_or_chance": (
        21,
        Text("The card must be obeyed first."),
    ),
    "rent_roll": (
        7,
        Text("The dice must first be rolled for the rent."),
    ),
    "bus": (
        27,
        Text("The Bus move must be chosen first."),
    ),
    "triple": (
        24,
        Text("The triple’s square must be chosen first."),
    ),
    "debt": (
        4,
        Text("A debt is open, and must be paid at once."),
    ),
    "mortgages": (
        32,
        Text("The mortgages received must first be lifted or kept."),
    ),
    "shortage": (
        15,
        Text("The buildings in short supply must be auctioned first."),
    ),
}
_NOT_NOW = {
    "buy": (3, Text("No deed is on offer now.")),
    "card": (21, Text("No card is to be drawn now.")),
    "pay_or_chance": (
        21,
        Text("No card offers a choice now."),
    ),
    "bus": (27, Text("No Bus was rolled.")),
    "triple": (24, Text("No triple was rolled.")),
    "debt": (
        31,
        Text("Only a player who cannot pay a debt goes bankrupt."),
    ),
    "mortgages": (
        32,
        Text("No mortgaged deed has just changed hands."),
    ),
}
# While one of these is open, nobody does anything else but raise the money for it.
_URGENT = ("debt", "mortgages", "shortage", "rent_roll")


def must_come_first(task: Task) -> Illegal:
    return refusal_for(_FIRST, task.kind)


def answered_task(state: State, action: Action, kind: str) -> Task:
    return check_answer(state, action, state.task, kind, _NOT_NOW)


def player_to_roll(state: State, action: Action, rule: int) -> Player:
    """The player about to roll, provided that nothing else is open."""
    if state.tasks:
        raise must_come_first(state.tasks[-1])
    if "seat" in action:
        check_seat(state, action, state.current, rule)
    return state.players[state.current]


def check_timing(state: State, seat: int, *, raising: bool = False) -> None:
    """Refuse a player's dealings with the bank out of turn. Raising money has more leeway."""
    if state.waived or not (state.tasks or state.in_turn):
        return
    task = state.task
    if raising and task.kind in ("debt", "mortgages") and seat == task.seat:
        return
    if raising and task.kind == "shortage" and seat in task.items:
        return
    if state.in_turn and seat != state.current and seat != task.seat:
        raise Illegal(
            9,
            Text("Not during another player’s turn, even between their doubles."),
        )
    if task.kind in _URGENT:
        raise must_come_first(task)


def check_cash(state: State, seat: int, amount: int) -> None:
    if amount > (cash := state.players[seat].cash):
        raise Illegal(
            4,
            Text("That takes {amount}, and {seat} has {cash} in cash. There is no credit."),
            amount=amount,
            seat=seat,
            cash=cash,
        )


def check_can_raise(state: State, seat: int, amount: int, rule: int) -> None:
    if amount > state.players[seat].cash or len(state.tasks) > 1:
        limit = state.bid_limit(seat)
        if amount > limit:
            raise Illegal(
                rule,
                Text("That takes {amount}, and {seat} can raise only {limit}."),
                amount=amount,
                seat=seat,
                limit=limit,
            )
