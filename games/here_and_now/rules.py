"""How a game starts, the actions that it takes, and what follows them without a choice."""

from games.here_and_now import cards, ending, moves, position, sales
from games.here_and_now.box import Box
from games.here_and_now.passports import swap_partners
from games.here_and_now.state import FARE, Player, State, Task
from games.match.engine import Json
from games.match.leaving import time_caller
from games.match.rulebook import Actions, Rulebook, with_fields

RULES = 17


def start(seats: int, settings: Json, box: Box, given: Json | None) -> State:
    state = State(box, {n: Player(n, settings["starting_cash"]) for n in range(1, seats + 1)})
    return RULEBOOK.begin(state, given)


def _taken_late(state: State, name: str) -> bool:
    """Time ends the game with the last move, so a ruling may allow a card played just then."""
    return state.waived and state.ending == "time" and name in ("play", "play_together")


def _run_automatic_steps(state: State) -> str:
    """A win leaves the open questions as they are, in case a correction takes it back."""
    tasks, alone = state.tasks, len(state.out) == len(state.players) - 1
    while tasks and not (state.winner or alone) and _resolve(state, tasks[-1]):
        pass
    if state.winner or alone:
        return "full_passport" if state.winner else "last_survivor"
    if not tasks and (not state.again if state.in_turn else state.current in state.out):
        moves.pass_turn(state)
    return "time" if state.time_called and not (state.round_open or tasks) else ""


def _resolve(state: State, task: Task) -> bool:
    """Deal with the open task if it needs nobody's choice, and say whether it did."""
    if task.kind in ("buy", "auction"):
        return _resolve_sale(state, task)
    player, kind = state.players[task.seat], task.kind
    # Somebody's card may have sent them to jail meanwhile.
    grounded = player.tries is not None and kind in ("swap", "airport", "flight")
    if grounded or task.seat in state.out or (kind == "airport" and player.cash < FARE):
        state.tasks.pop()
        return True
    if kind == "swap" and not swap_partners(state, task.seat):
        state.events.append(("no_swap",))
        moves.move_instead(state, {})
        return True
    if kind == "fee":
        return sales.collect_fee(state, task)
    return kind == "effect" and cards.resolve(state, task)


def _resolve_sale(state: State, task: Task) -> bool:
    stamp = state.box.stamp_at(task.square)
    if not state.for_sale(stamp):
        state.tasks.pop()
    elif task.seat and sales.can_buy(state, task.seat, stamp):
        # A card may since have paid a player who could not buy at first.
        state.tasks[-1] = task._replace(kind="buy")
        return False
    elif task.kind == "buy":
        state.tasks[-1] = task._replace(kind="auction")
        state.events.append(("cannot_buy", task.seat, task.square))
    elif sales.bidders(state):
        return False
    else:
        sales.no_bid(state)
    return True


# Each action's function, and the fields that it may carry.
_ACTIONS: Actions[State] = {
    "roll": with_fields(moves.roll, "seat", "dice"),
    "buy": with_fields(sales.buy, "seat"),
    "auction": with_fields(sales.auction, "winner", "price"),
    "decline": with_fields(sales.decline, "seat"),
    "swap": with_fields(moves.swap_stamps, "seat", "with"),
    "move": with_fields(moves.move_instead, "seat"),
    "fly": with_fields(moves.fly, "seat", "square"),
    "stay": with_fields(moves.stay, "seat"),
    "claim": with_fields(sales.claim, "seat"),
    "unclaimed": with_fields(sales.unclaimed, "square"),
    "card": with_fields(cards.draw_chance, "seat", "card"),
    "play": with_fields(cards.play, "seat", "card"),
    "play_together": with_fields(cards.play_together, "plays"),
    "target": with_fields(cards.choose_target, "seat", "target"),
    "pay_fine": with_fields(moves.pay_fine, "seat"),
    "use_card": with_fields(moves.use_card, "seat"),
    "trade": with_fields(sales.trade, "seat", "with", "give", "take"),
    "leave": with_fields(ending.leave, "seat", "excluded"),
    "call_time": with_fields(time_caller(None)),
}
RULEBOOK = Rulebook(
    _ACTIONS,
    rules=RULES,
    end_rule=15,
    keys=position.KEYS,
    set_position=position.set_position,
    run_automatic_steps=_run_automatic_steps,
    taken_late=_taken_late,
)
