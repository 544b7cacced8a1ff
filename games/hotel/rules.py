"""How a game starts, the actions that it takes, and what follows them without a choice."""

from games.hotel import ending, money, moves, offers, position, works
from games.hotel.box import Box
from games.hotel.state import Player, Settings, State
from games.match.engine import Json
from games.match.leaving import time_caller
from games.match.rulebook import Actions, Rulebook, with_fields
from games.match.seats import BANK

RULES = 19


def start(seats: int, settings: Json, box: Box, given: Json | None) -> State:
    chosen = Settings(**settings)
    players = {seat: Player(seat, chosen.starting_cash) for seat in range(1, seats + 1)}
    state = State(box, chosen, players, dict.fromkeys(box.sites, BANK), dict.fromkeys(box.sites, 0))
    return RULEBOOK.begin(state, given)


def _run_automatic_steps(state: State) -> str:
    tasks = state.tasks
    while tasks:
        task = tasks[-1]
        # A last survivor has won, whatever is still open.
        if len(state.out) == len(state.players) - 1 or not offers.is_open(state, task):
            tasks.pop()
        elif task.kind != "debt" or not money.settle(state, task):
            break
    if not tasks:
        if state.again:
            # A 6 gives another turn, in which what is new may be built on.
            state.fresh = ()
        elif state.in_turn or state.current in state.out:
            moves.pass_turn(state)
    return ending.reason(state)


_ACTIONS: Actions[State] = {
    "roll": with_fields(moves.roll, "seat", "die"),
    "pass": with_fields(moves.decline, "seat"),
    "buy": with_fields(works.buy, "seat", "site"),
    "permit": with_fields(works.declare, "seat", "site", "buildings"),
    "permit_die": with_fields(works.roll_permit, "seat", "face"),
    "free_building": with_fields(works.build_free, "seat", "site"),
    "base": with_fields(works.buy_base, "seat", "site"),
    "entrance": with_fields(works.buy_entrance, "seat", "site", "square"),
    "free_entrance": with_fields(works.place_free_entrance, "seat", "site", "square"),
    "nights": with_fields(moves.stay, "seat", "die"),
    "unclaimed": with_fields(moves.unclaimed, "what"),
    "auction": with_fields(money.auction, "seat", "site", "winner", "price"),
    "leave": with_fields(ending.leave, "seat", "excluded"),
    "call_time": with_fields(time_caller(19)),
}
RULEBOOK = Rulebook(
    _ACTIONS,
    rules=RULES,
    end_rule=19,
    keys=position.KEYS,
    set_position=position.set_position,
    run_automatic_steps=_run_automatic_steps,
)
