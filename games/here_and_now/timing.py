"""Who may act when, and why not."""

from games.here_and_now.state import Player, State, Task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.seats import check_seat
from games.text import Text

# For each kind of question: its rule, and what it is about.
_QUESTIONS = {
    "swap": (3, Text("the swap face")),
    "buy": (4, Text("a purchase")),
    "auction": (4, Text("an auction")),
    "fee": (5, Text("a visitor fee")),
    "airport": (8, Text("an airport")),
    "flight": (8, Text("a free flight")),
    "chance": (10, Text("a Chance card")),
    "card_roll": (10, Text("a card’s roll")),
    "effect": (9, Text("a card’s target")),
}


def rule_of(state: State, task: Task) -> int:
    if task.kind in ("buy", "auction") and task.square not in state.box.locations:
        return 7
    return _QUESTIONS[task.kind][0]


def must_come_first(state: State) -> Illegal:
    return Illegal(
        rule_of(state, state.task),
        Text("First settle the open question: {what}."),
        what=_QUESTIONS[state.task.kind][1],
    )


def answered_task(state: State, action: Action, *kinds: str) -> Task:
    """The open task, which must be of a kind that this action answers."""
    task = state.task
    if task.kind not in kinds:
        rule, what = _QUESTIONS[kinds[0]]
        raise Illegal(
            rule,
            Text("That answers {what}, which is not the question now."),
            what=what,
        )
    check_seat(state, action, task.seat, rule_of(state, task))
    return task


def player_to_roll(state: State, action: Action, rule: int) -> Player:
    """The player about to roll, provided that nothing else is open."""
    if state.tasks:
        raise must_come_first(state)
    check_seat(state, action, state.current, rule)
    return state.players[state.current]


def check_cash(player: Player, amount: int) -> None:
    if amount > player.cash:
        raise Illegal(
            17,
            Text("That takes {amount}, and {seat} has only {cash}. There is no credit."),
            amount=amount,
            seat=player.seat,
            cash=player.cash,
        )
