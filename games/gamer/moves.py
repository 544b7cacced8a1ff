"""A turn: the two dice, their order, the move and the squares (rules 2, 3, 8 to 13, 21, 22)."""

from games.gamer import powers, teams
from games.gamer.coins import charge, pay, pick_up
from games.gamer.state import Pawn, State, Task, square_holder
from games.gamer.timing import answered_task, check_coins, check_roller
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_one_of
from games.match.seats import BANK
from games.text import Text

GO_COINS, THWOMP_COINS, JAIL_FINE, JAIL_TRIES = 2, 2, 5, 2
DICE = ("move", "power")
# Effects that only bring coins from the bank, whoever stands where.
_INCOME = ("collect", "roll", "nothing")


def roll(state: State, action: Action) -> None:
    number = check_integer(action.get("number"), "number", 1, 6)
    face = check_one_of(action.get("power"), "power", state.box.die)
    first = check_one_of(action["first"], "first", DICE) if "first" in action else ""
    check_roller(state, action, 2)
    if prisoners(state):
        raise Illegal(
            22 if state.duel else 13,
            Text("In jail, first pay {fine} or roll the number die for a 6."),
            fine=JAIL_FINE,
        )
    ready = movers(state)
    if "character" in action:
        ready = [_named(state, action, ready, 21)]
    _begin_turn(state)
    state.rolled, state.number, state.face = True, number, face
    state.events.append(("rolls", state.current, number, face))
    if len(ready) > 1:
        state.tasks.append(Task("character", state.current, what=first))
    else:
        _start_move(state, ready[0], first)


def _begin_turn(state: State) -> None:
    if not state.in_turn:
        state.turn += 1
        state.in_turn = state.round_open = True
        state.last, state.unboosted, state.number, state.face = 0, None, 0, ""
        # Only coins picked up on paying to leave jail belong to this turn already.
        state.claims = tuple(
            [c for c in state.claims if c.what == "coins" and c.payee == state.current]
        )


def pass_turn(state: State) -> None:
    seats, was = len(state.players), state.current
    state.current, state.last = state.others(was)[0], was if state.in_turn else 0
    if (state.current - state.first) % seats < (was - state.first) % seats:
        state.round_open = False
    state.players[state.current].swapped = False
    clear_turn(state)


def clear_turn(state: State) -> None:
    state.in_turn = state.jail_done = state.rolled = state.boss_due = False
    state.barred = None


def movers(state: State) -> list[Pawn]:
    """The characters of the player in turn that can take this roll."""
    return [
        pawn
        for index, pawn in enumerate(state.players[state.current].pawns)
        if pawn.tries is None and not pawn.face_down and index != state.barred
    ]


def _named(state: State, action: Action, allowed: list[Pawn], rule: int) -> Pawn:
    key = state.box.character(action.get("character"), "character")
    for pawn in allowed:
        if pawn.character == key:
            return pawn
    raise Illegal(
        rule,
        Text("This is not for {name} to do, but for {other}."),
        name=state.box.characters[key].name,
        other=" / ".join(state.box.characters[pawn.character].name for pawn in allowed),
    )


def choose_character(state: State, action: Action) -> None:
    task = answered_task(state, action, "character")
    pawn = _named(state, action, movers(state), 21)
    state.tasks.pop()
    _start_move(state, pawn, task.what)


def _start_move(state: State, pawn: Pawn, first: str) -> None:
    if state.duel:
        state.mover = state.players[pawn.seat].pawns.index(pawn)
        _turn_face_down(state, pawn)
    first = first or _order_if_no_choice(state, pawn)
    if first:
        _queue_dice(state, first)
    else:
        state.tasks.append(Task("order", pawn.seat))


def _turn_face_down(state: State, pawn: Pawn) -> None:
    pawn.face_down = True
    pawns = state.players[pawn.seat].pawns
    if all(each.face_down for each in pawns):
        for each in pawns:
            each.face_down = False


def choose_order(state: State, action: Action) -> None:
    first = check_one_of(action.get("first"), "first", DICE)
    answered_task(state, action, "order")
    state.tasks.pop()
    _queue_dice(state, first)


def _queue_dice(state: State, first: str) -> None:
    second = "power" if first == "move" else "move"
    state.tasks += (Task(second, state.current, 0, state.party), Task(first, state.current))


def route(state: State, pawn: Pawn) -> tuple[int, int]:
    """The square that the roll reaches, and the steps taken in all, through a pipe."""
    landing = (pawn.square + state.number) % len(state.coins)
    return landing, state.number + state.box.pipes.get(landing, 0)


def on_the_way(state: State, pawn: Pawn, others: list[Pawn]) -> bool:
    """Whether the roll takes a character over or onto any of the others."""
    steps, lap = route(state, pawn)[1], len(state.coins)
    return any((other.square - pawn.square - 1) % lap < steps for other in others)


def swap_matters(state: State, die: str) -> bool:
    """Whether a character that could still be swapped in would use this die differently."""
    pawn, bench = state.pawn, teams.bench(state, state.current)
    if die == "move":
        return bool(bench) and state.box.squares[route(state, pawn)[0]] == "super_star"
    effect = powers.power_of(state, pawn.character)
    return any(powers.power_of(state, other) != effect for other in bench)


def _order_if_no_choice(state: State, pawn: Pawn) -> str:
    """The die to use first if the order changes nothing, or "" if the player must say.

    Where both orders end alike, it picks the one that leaves everybody more coins to bid with.
    """
    box, seat = state.box, pawn.seat
    effect, (landing, steps) = powers.power_of(state, pawn.character), route(state, pawn)
    kind, owner = box.squares[landing], state.owner.get(landing)
    if kind == "go_to_jail" or (state.party and any(swap_matters(state, die) for die in DICE)):
        return ""
    due = THWOMP_COINS if kind == "thwomp" else state.rent(landing) if owner else 0
    short = owner != seat and due > state.players[seat].coins
    if effect.effect in _INCOME:
        return "" if short else "power"
    if effect.effect not in ("take", "drop"):
        return ""
    if kind == "super_star" and box.characters[pawn.character].star.effect not in _INCOME:
        return ""
    lap = len(box.squares)
    victims = powers.in_range(state, effect, seat, pawn.square)
    aimed = effect.target in ("ahead", "either")
    if aimed and victims != powers.in_range(state, effect, seat, (pawn.square + steps) % lap):
        return ""
    poor = [v.seat for v in victims if state.players[v.seat].coins < (effect.amount or 0)]
    if poor and (short or owner in poor or (kind == "deed" and not owner)):
        return ""
    if effect.effect == "take":
        return "" if short or (kind == "deed" and not owner) else "power"
    return "" if on_the_way(state, pawn, victims) else "move"


def use_die(state: State, task: Task) -> bool:
    """Use the die, unless a Party player may want to swap first, and say whether it was used."""
    if task.amount and swap_matters(state, task.kind):
        return False
    state.tasks.pop()
    if task.kind == "move":
        _move(state, state.pawn)
    else:
        powers.use_power_up(state)
    return True


def go_on(state: State, action: Action) -> None:
    """The answer of a Party player who does not swap between the dice."""
    task = state.task
    if task.kind not in DICE:
        raise Illegal(23, Text("No die is waiting for a swap."))
    state.tasks[-1] = task._replace(amount=0)


def _move(state: State, pawn: Pawn) -> None:
    box, seat = state.box, pawn.seat
    _walk(state, pawn, state.number, "lands")
    square = pawn.square
    kind = box.squares[square]
    if kind == "deed":
        owner = state.owner.get(square)
        if owner is None:
            state.tasks.append(Task("buy", seat, square))
        elif owner != seat:
            charge(state, "rent", seat, owner, state.rent(square), square)
    elif kind == "pipe":
        _walk(state, pawn, box.pipes[square], "piped")
    elif kind == "thwomp":
        charge(state, "thwomp", seat, square_holder(square), THWOMP_COINS)
    elif kind == "coin_block":
        state.tasks.append(Task("die", seat, what="coin_block"))
    elif kind == "super_star":
        state.events.append(("star", seat, pawn.character))
        powers.carry_out(state, box.characters[pawn.character].star, seat, square, "star")
    elif kind == "go_to_jail":
        powers.send_to_jail(state, pawn)
        if state.task.kind == "power":
            state.events.append(("power_lost", seat))
        end_move(state)


def end_move(state: State) -> None:
    """Drop what is left of the dice, and the boss that they would have woken."""
    state.boss_due = False
    state.tasks[:] = [t for t in state.tasks if t.kind not in (*DICE, "order", "character")]


def _walk(state: State, pawn: Pawn, steps: int, event: str) -> None:
    coins, start = state.coins, pawn.square
    lap = len(coins)
    pawn.square = (start + steps) % lap
    state.events.append((event, pawn.seat, pawn.character, pawn.square))
    for step in range(start + 1, start + steps + 1):
        if coins[step % lap]:
            pick_up(state, pawn.seat, step % lap)
    if start + steps >= lap:
        pay(state, "go", BANK, pawn.seat, GO_COINS)
        state.boss_due = True


def prisoners(state: State) -> list[Pawn]:
    """The characters for which the player in turn must still choose to pay or to roll."""
    jailed = [pawn for pawn in state.players[state.current].pawns if pawn.tries is not None]
    if not jailed or state.jail_done:
        return []
    # With nobody else to move, only a face-up character gains by getting out.
    return jailed if movers(state) else [pawn for pawn in jailed if not pawn.face_down]


def _prisoner(state: State, action: Action) -> Pawn:
    check_roller(state, action, 13)
    jailed = prisoners(state)
    if not jailed:
        raise Illegal(
            13,
            Text("Only a player in jail pays or rolls to leave, and once a turn."),
        )
    return _named(state, action, jailed, 22) if "character" in action else jailed[0]


def pay_fine(state: State, action: Action) -> None:
    pawn = _prisoner(state, action)
    check_coins(state, pawn.seat, JAIL_FINE, 13)
    # The turn before stays open to claims until a die is rolled.
    state.jail_done, state.round_open, state.last = True, True, 0
    pay(state, "fine", pawn.seat, BANK, JAIL_FINE)
    _release(state, pawn)


def roll_in_jail(state: State, action: Action) -> None:
    number = check_integer(action.get("number"), "number", 1, 6)
    pawn = _prisoner(state, action)
    _begin_turn(state)
    state.jail_done = True
    state.events.append(("rolls_die", pawn.seat, number))
    pawn.tries = (pawn.tries or 0) + 1
    if number == 6:
        _release(state, pawn)
    elif pawn.tries == JAIL_TRIES:
        state.barred = state.players[pawn.seat].pawns.index(pawn)
        _release(state, pawn)
    else:
        state.events.append(("stays", pawn.seat, pawn.character))
    if not movers(state):
        state.rolled = True
        _turn_face_down(state, pawn)


def _release(state: State, pawn: Pawn) -> None:
    pawn.tries = None
    state.events.append(("freed", pawn.seat, pawn.character))
    pick_up(state, pawn.seat, pawn.square)
