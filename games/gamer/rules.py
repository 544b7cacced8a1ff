"""How a game starts, the actions that it takes, and what follows them without a choice."""

from collections.abc import Callable

from games.gamer import coins, deeds, ending, fights, moves, position, powers, teams
from games.gamer.box import Box
from games.gamer.sheet import bosses_for
from games.gamer.state import CARD, Player, State, Task
from games.match.engine import Json
from games.match.leaving import time_caller
from games.match.rulebook import Actions, Rulebook, with_fields
from games.match.seats import BANK

RULES = 23
STARTING_COINS = 10


def start(seats: int, settings: Json, box: Box, given: Json | None) -> State:
    purse = STARTING_COINS * (2 if seats == 2 else 1)
    state = State(
        box,
        party=settings["variant"] == "party" and seats > 2,
        players={seat: Player(seat, purse) for seat in range(1, seats + 1)},
        coins=[0] * len(box.squares),
        stack=bosses_for(seats),
        cards=box.bosses,
        tasks=[Task("pick")],
    )
    return RULEBOOK.begin(state, given)


def _run_automatic_steps(state: State) -> str:
    tasks = state.tasks
    alone = len(state.out) == len(state.players) - 1
    if alone:
        tasks.clear()
        state.boss_due = False
        coins.pay(state, "pot", CARD, BANK, state.pot)
    while True:
        while tasks and _resolve(state, tasks[-1]):
            pass
        if tasks or not (state.boss_due and state.stack):
            break
        fights.wake_boss(state)
    if not tasks and (state.current in state.out or (state.rolled and not alone)):
        moves.pass_turn(state)
    if tasks:
        return ""
    if not state.stack:
        return "last_boss"
    time_is_up = state.time_called and not state.round_open
    return "last_survivor" if alone else "time" if time_is_up else ""


def _resolve(state: State, task: Task) -> bool:
    """Deal with the open task if it needs nobody's choice, and say whether it did."""
    kind, out = task.kind, state.out
    if out and kind not in ("fight", "auction") and (task.seat in out or task.other in out):
        state.tasks.pop()
        if kind == "buy":
            state.tasks.append(Task("auction", square=task.square, other=task.seat))
        return True
    if kind in _AUTOMATIC:
        return _AUTOMATIC[kind](state, task)
    if kind == "pick":
        moot = not teams.unpicked(state)
    else:
        moot = kind in ("buy", "auction") and task.square in state.owner
    if moot:
        state.tasks.pop()
    return moot


# Each deals with its task if that leaves nothing to choose.
_AUTOMATIC: dict[str, Callable[[State, Task], bool]] = {
    "move": moves.use_die,
    "power": moves.use_die,
    "target": powers.aim,
    "deed": powers.offer_deed,
    "debt": coins.collect_debt,
    "fight": fights.find_fighter,
}

# Each action's function, and the fields that it may carry.
_ACTIONS: Actions[State] = {
    "pick": with_fields(teams.pick, "seat", "characters"),
    "start": with_fields(teams.choose_starter, "seat"),
    "roll": with_fields(moves.roll, "seat", "number", "power", "first", "character"),
    "character": with_fields(moves.choose_character, "seat", "character"),
    "order": with_fields(moves.choose_order, "seat", "first"),
    "swap": with_fields(teams.swap, "seat", "character"),
    "go_on": with_fields(moves.go_on),
    "target": with_fields(powers.choose_target, "seat", "character"),
    "die": with_fields(powers.roll_for_coins, "seat", "number"),
    "deed": with_fields(powers.choose_deed, "seat", "square"),
    "pay_fine": with_fields(moves.pay_fine, "seat", "character"),
    "jail_roll": with_fields(moves.roll_in_jail, "seat", "number", "character"),
    "buy": with_fields(deeds.buy, "seat"),
    "decline": with_fields(deeds.decline, "seat"),
    "auction": with_fields(deeds.auction, "winner", "price"),
    "sell": with_fields(deeds.sell, "seat", "squares"),
    "trade": with_fields(deeds.trade, "seat", "with", "give", "take"),
    "fight": with_fields(fights.fight, "seat", "number"),
    "pass": with_fields(fights.pass_fight, "seat"),
    "boss_card": with_fields(fights.enter_card, "card"),
    "unclaimed": with_fields(coins.unclaimed, "what", "square"),
    "leave": with_fields(ending.leave, "seat", "excluded"),
    "call_time": with_fields(time_caller(18)),
}
RULEBOOK = Rulebook(
    _ACTIONS,
    rules=RULES,
    end_rule=18,
    keys=position.KEYS,
    set_position=position.set_position,
    run_automatic_steps=_run_automatic_steps,
)
