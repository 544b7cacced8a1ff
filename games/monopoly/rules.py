"""How a game starts, the actions that it takes, and what follows them without a choice."""

from dataclasses import replace

from games.match.engine import Json
from games.match.leaving import time_caller
from games.match.rulebook import Actions, Rulebook, with_fields
from games.match.seats import BANK
from games.monopoly import auctions, buildings, cards, ending, money, moves, position, trades
from games.monopoly.box import DECKS, Box
from games.monopoly.deeds import Deeds
from games.monopoly.state import Player, Settings, State, Task

RULES = 34


def start(seats: int, settings: Json, box: Box, given: Json | None) -> State:
    chosen = Settings(**settings)
    players = {seat: Player(seat, chosen.starting_cash) for seat in range(1, seats + 1)}
    state = State(box, chosen, players, Deeds(box), dict.fromkeys(DECKS, ()))
    return RULEBOOK.begin(state, given)


def _run_automatic_steps(state: State) -> str:
    tasks = state.tasks
    alone = len(state.out) == len(state.players) - 1
    if alone:
        # The last survivor has won, whatever is still open (rule 33).
        tasks.clear()
    while tasks and _resolve(state, tasks[-1]):
        pass
    if not tasks and (not state.again if state.in_turn else state.current in state.out):
        moves.pass_turn(state)
    time_is_up = state.time_called and not state.round_open and not tasks
    return "last_survivor" if alone else "time" if time_is_up else ""


def _resolve(state: State, task: Task) -> bool:
    """Deal with the open task if it needs nobody's choice, and say whether it did."""
    kind, tasks, deeds = task.kind, state.tasks, state.deeds
    if task.seat in state.out:
        tasks.pop()
        if kind == "buy" or task.what in money.PURCHASES:
            tasks.append(Task("auction", square=task.square))
        return True
    if kind == "debt":
        return money.collect_debt(state, task)
    if kind == "mr_monopoly":
        tasks.pop()
        moves.follow_mr_monopoly(state, state.players[task.seat])
        return True
    if kind == "advance":
        tasks.pop()
        moves.advance(state, state.players[task.seat], task.amount)
        return True
    if kind in ("buy", "auction"):
        moot = deeds.owner[task.square] != BANK
    elif kind == "rent_roll":
        moot = not deeds.charges(task.square, task.seat)
    elif kind == "mortgages":
        left = tuple(i for i in task.items if deeds.mortgaged[i] and deeds.owner[i] == task.seat)
        tasks[-1], moot = replace(task, items=left), not left
    elif kind == "shortage":
        left = auctions.remaining_wants(state, task)
        tasks[-1], moot = replace(task, items=left), not left
    else:
        moot = False
    if moot:
        tasks.pop()
    return moot


# Each action's function, and the fields that it may carry.
_ACTIONS: Actions[State] = {
    "roll": with_fields(moves.roll, "seat", "dice", "speed"),
    "bus": with_fields(moves.ride_bus, "seat", "steps"),
    "triple": with_fields(moves.use_triple, "seat", "square"),
    "pay_fine": with_fields(moves.pay_fine, "seat"),
    "use_card": with_fields(moves.use_card, "seat", "deck"),
    "card": with_fields(cards.draw_card, "seat", "card"),
    "choose": with_fields(cards.choose, "seat", "option"),
    "buy": with_fields(auctions.buy, "seat"),
    "decline": with_fields(auctions.decline, "seat"),
    "auction": with_fields(auctions.auction, "winner", "price", "square"),
    "shortage": with_fields(auctions.declare_shortage, "building", "wants"),
    "unclaimed": with_fields(money.unclaimed, "square"),
    "build": with_fields(buildings.build, "seat", "squares"),
    "sell": with_fields(buildings.sell, "seat", "squares"),
    "mortgage": with_fields(buildings.mortgage, "seat", "squares"),
    "unmortgage": with_fields(buildings.unmortgage, "seat", "squares"),
    "keep_mortgages": with_fields(buildings.keep_mortgages, "seat"),
    "trade": with_fields(trades.trade, "seat", "with", "give", "take"),
    "bankrupt": with_fields(ending.go_bankrupt, "seat"),
    "leave": with_fields(ending.leave, "seat", "excluded"),
    "call_time": with_fields(time_caller(34)),
}
RULEBOOK = Rulebook(
    _ACTIONS,
    rules=RULES,
    end_rule=34,
    keys=position.KEYS,
    set_position=position.set_position,
    run_automatic_steps=_run_automatic_steps,
)
