"""How a game starts, the actions that it takes, and what follows them without a choice."""

from games.here_and_now import cards, ending, moves, position, sales
from games.here_and_now.box import Box
from games.here_and_now.passports import swap_partners
from games.here_and_now.state import FARE, Player, State, Task
from games.match.engine import Json
from games.match.leaving import time_caller
from games.match.rulebook import Actions, Rulebook, takes

RULES = 17


def start(seats: int, settings: Json, box: Box, given: Json | None) -> State:
    state = State(box, {n: Player(n, settings["starting_cash"]) for n in range(1, seats + 1)})
    return RULEBOOK.begin(state, given)


def _taken_late(state: State, name: str) -> bool:
    """The last move ends the game at once, so a referee may allow a card that was on its way."""
    return state.waived and state.ending == "time" and name in ("play", "play_together")


def _carry_on(state: State) -> str:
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
        # Also one who could not at first, and whom a card has since paid.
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
    "roll": takes(moves.roll, "seat", "dice"),
    "buy": takes(sales.buy, "seat"),
    "auction": takes(sales.auction, "winner", "price"),
    "decline": takes(sales.decline, "seat"),
    "swap": takes(moves.swap_stamps, "seat", "with"),
    "move": takes(moves.move_instead, "seat"),
    "fly": takes(moves.fly, "seat", "square"),
    "stay": takes(moves.stay, "seat"),
    "claim": takes(sales.claim, "seat"),
    "unclaimed": takes(sales.unclaimed, "square"),
    "card": takes(cards.draw_chance, "seat", "card"),
    "play": takes(cards.play, "seat", "card"),
    "play_together": takes(cards.play_together, "plays"),
    "target": takes(cards.choose_target, "seat", "target"),
    "pay_fine": takes(moves.pay_fine, "seat"),
    "use_card": takes(moves.use_card, "seat"),
    "trade": takes(sales.trade, "seat", "with", "give", "take"),
    "leave": takes(ending.leave, "seat", "excluded"),
    "call_time": takes(time_caller(None)),
}
RULEBOOK = Rulebook(
    _ACTIONS,
    rules=RULES,
    end_rule=15,
    keys=position.KEYS,
    set_position=position.set_position,
    carry_on=_carry_on,
    taken_late=_taken_late,
)
