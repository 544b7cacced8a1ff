"""Rolling, moving, landing and jail (rules 2 and 17 to 28)."""

from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_one_of
from games.match.seats import BANK, check_seat
from games.monopoly import decks
from games.monopoly.box import DECKS, SQUARES
from games.monopoly.dice import BUS, MR_MONOPOLY, Face, bus_moves, read_dice, read_face, roll_effect
from games.monopoly.money import charge, pay
from games.monopoly.state import Player, State, Task
from games.monopoly.timing import answered_task, check_can_raise, player_to_roll
from games.text import Text

# What is left of a player's move. Going to jail cancels it (rules 18 and 26).
MOVE_TASKS = ("buy", "card", "pay_or_chance", "rent_roll", BUS, "triple", "advance", MR_MONOPOLY)


def roll(state: State, action: Action) -> None:
    first, second = read_dice(action.get("dice"))
    rolled = action.get("speed")
    face = read_face(rolled)
    if state.tasks and state.tasks[-1].kind == "rent_roll":
        _roll_for_rent(state, action, first, second)
        return
    player = player_to_roll(state, action, 17)
    if not state.waived:
        _check_third_die(state, player, rolled, face)
    kind, _, total, again = roll_effect(first, second, face, state.doubles, player.tries)

    seat = player.seat
    if not state.doubles:
        state.turn += 1
    state.in_turn = state.round_open = True
    state.again = again
    state.doubles += again
    state.claims = ()
    state.dice = (first, second) if face is None else (first, second, face)
    state.dice_total = total
    state.events.append(("rolls", seat, state.dice))
    if kind == "move":
        advance(state, player, total)
    elif kind == MR_MONOPOLY:
        state.tasks.append(Task(MR_MONOPOLY, seat))
        advance(state, player, total)
    elif kind == BUS:
        state.tasks.append(Task(BUS, seat, items=bus_moves(first, second)))
    elif kind == "triple":
        state.tasks.append(Task("triple", seat))
    elif kind == "third_double":
        state.events.append(("third_double", seat))
        send_to_jail(state, player)
    else:
        _try_for_double(state, player, kind, total)


def _check_third_die(state: State, player: Player, rolled: Face, face: Face) -> None:
    if face is None:
        if state.uses_speed_die(player):
            raise Illegal(
                22,
                Text("This player has passed GO, and rolls the speed die too."),
            )
    elif state.settings.speed_die == "off":
        raise Illegal(22, Text("This match has no speed die."))
    elif not player.passed_go and player.tries is None:
        raise Illegal(
            22,
            Text("The speed die is used only after first passing GO."),
        )
    elif face != rolled and state.settings.speed_die != "stand-in":
        raise Illegal(
            28,
            Text("The speed die has no 4, 5 or 6: only an ordinary die standing in for it has."),
        )


def _try_for_double(state: State, player: Player, kind: str, total: int) -> None:
    if kind == "stay":
        player.tries = (player.tries or 0) + 1
        state.events.append(("stays_in_jail", player.seat, player.tries))
        return
    player.tries = None
    state.events.append((kind, player.seat))
    state.tasks.append(Task("advance", player.seat, amount=total))
    if kind == "fined":
        charge(state, "fine", player.seat, (BANK,), state.box.jail_fine)


def _roll_for_rent(state: State, action: Action, first: int, second: int) -> None:
    task = state.task
    check_seat(state, action, task.seat, 7)
    if action.get("speed") is not None:
        raise Illegal(
            7,
            Text("The fresh roll for a utility’s rent uses two dice."),
        )
    state.tasks.pop()
    state.events.append(("rolls", task.seat, (first, second)))
    _charge_rent(state, task.seat, task.square, first + second, task.amount)


def ride_bus(state: State, action: Action) -> None:
    steps = check_integer(action.get("steps"), "steps", 1, 12)
    task = answered_task(state, action, BUS)
    if steps not in task.items:
        raise Illegal(
            27,
            Text("The Bus moves by either die or by their sum: {moves}."),
            moves=", ".join(map(str, task.items)),
        )
    state.tasks.pop()
    advance(state, state.players[task.seat], steps)


def use_triple(state: State, action: Action) -> None:
    square = check_integer(action.get("square"), "square", 0, SQUARES - 1)
    player = state.players[answered_task(state, action, "triple").seat]
    if square == player.square:
        raise Illegal(24, Text("A triple goes to another square."))
    state.tasks.pop()
    advance(state, player, (square - player.square) % SQUARES)


def follow_mr_monopoly(state: State, player: Player) -> None:
    deeds, squares = state.deeds, state.box.squares
    unsold = deeds.owner.count(BANK) > SQUARES - len(state.box.deeds)
    for steps in range(1, SQUARES):
        index = (player.square + steps) % SQUARES
        if squares[index].price and (
            deeds.owner[index] == BANK if unsold else deeds.charges(index, player.seat)
        ):
            state.events.append(("second_move", player.seat))
            advance(state, player, steps)
            return
    state.events.append(("no_second_move", player.seat))


def advance(state: State, player: Player, steps: int, card_times: int = 0) -> None:
    """Move forwards, or backwards if `steps` is negative, and resolve the square."""
    reached = player.square + steps
    seat = player.seat
    index = player.square = reached % SQUARES
    state.events.append(("moves", seat, index))
    if reached >= SQUARES or index == 0:
        player.passed_go = True
        pay(state, "salary", BANK, seat, state.box.salary)
    square = state.box.squares[index]
    if square.price:
        if state.deeds.owner[index] == BANK:
            state.tasks.append(Task("buy", seat, index))
        elif state.deeds.charges(index, seat):
            if card_times and square.kind == "utility":
                state.tasks.append(Task("rent_roll", seat, index, card_times))
            else:
                _charge_rent(state, seat, index, state.dice_total, card_times)
    elif square.kind in DECKS:
        state.tasks.append(Task("card", seat, what=square.kind))
    elif square.kind == "tax":
        charge(state, "tax", seat, (BANK,), square.amount, index)
    elif square.kind == "go_to_jail":
        send_to_jail(state, player)


def _charge_rent(state: State, seat: int, index: int, dice: int, card_times: int) -> None:
    rent = state.deeds.rent(index, dice, card_times)
    charge(state, "rent", seat, (state.deeds.owner[index],), rent.base * rent.factor, index)


def send_to_jail(state: State, player: Player) -> None:
    player.square, player.tries = state.box.jail, 0
    state.events.append(("jailed", player.seat))
    cancel_move(state)


def cancel_move(state: State) -> None:
    state.again = False
    state.tasks[:] = [task for task in state.tasks if task.kind not in MOVE_TASKS]


def pay_fine(state: State, action: Action) -> None:
    player = _prisoner(state, action)
    check_can_raise(state, player.seat, state.box.jail_fine, 19)
    _release(state, player)
    charge(state, "fine", player.seat, (BANK,), state.box.jail_fine)


def use_card(state: State, action: Action) -> None:
    named = check_one_of(action["deck"], "deck", DECKS) if "deck" in action else None
    player = _prisoner(state, action)
    deck = next((deck for deck in player.cards if named in (None, deck)), None)
    if deck is None:
        raise Illegal(
            19,
            Text("This player holds no such jail card."),
        )
    decks.return_jail_card(state, player, deck)
    _release(state, player)
    state.events.append(("uses_card", player.seat))


def _prisoner(state: State, action: Action) -> Player:
    player = player_to_roll(state, action, 19)
    if player.tries is None:
        raise Illegal(
            19,
            Text("The player to roll is not in jail."),
        )
    return player


def _release(state: State, player: Player) -> None:
    player.tries = None
    state.in_turn = state.again = state.round_open = True


def pass_turn(state: State) -> None:
    seat, seats = state.current, len(state.players)
    following = seat % seats + 1
    while following in state.out:
        following = following % seats + 1
    if following <= seat:
        state.round_open = False
    state.current, state.in_turn, state.again, state.doubles = following, False, False, 0
