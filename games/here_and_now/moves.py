"""Dice, the swap face, squares, airports and jail (rules 2, 3, 8, 11 and 12)."""

from games.here_and_now import decks, sales
from games.here_and_now.box import CHANCE, SECRET
from games.here_and_now.passports import charge, pay, swap, swap_partners
from games.here_and_now.state import FARE, FINE, SALARY, SWAP, Player, State, Task
from games.here_and_now.timing import answered_task, check_cash, player_to_roll
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_list, check_one_of
from games.match.seats import BANK, check_playing
from games.text import Text

_STEPS: dict[int | str, int] = {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, SWAP: 0}
FACES = tuple(_STEPS)


def _read_dice(value: object) -> tuple[tuple[int | str, ...], int]:
    """The two faces, and the total of their numbers."""
    first, second = check_list(value, "dice", 2, 2)
    dice = check_one_of(first, "dice", FACES), check_one_of(second, "dice", FACES)
    if dice in ((1, 1), (SWAP, SWAP)):
        raise Illegal(
            3,
            Text("The dice cannot show that: one has the swap face in place of its 1."),
        )
    return dice, _STEPS[first] + _STEPS[second]


def roll(state: State, action: Action) -> None:
    dice, steps = _read_dice(action.get("dice"))
    if state.task.kind == "card_roll":
        _roll_for_card(
            state, answered_task(state, action, "card_roll"), dice, steps + (SWAP in dice)
        )
        return
    player, double = player_to_roll(state, action, 2), dice[0] == dice[1]
    if not state.doubles:
        # Only now do the last turn's fees lapse, so only now may the audience see that turn.
        state.turn += 1
        state.claims = ()
    state.in_turn = state.round_open = True
    state.dice, state.again = dice, False
    state.events.append(("rolls", player.seat, dice))
    if player.tries is not None:
        _roll_in_jail(state, player, player.tries + 1, double, steps)
    elif double and state.doubles == 2:
        state.events.append(("third_double", player.seat))
        send_to_jail(state, player)
    elif SWAP in dice:
        state.tasks.append(Task("swap", player.seat, amount=steps))
    else:
        state.again = double
        state.doubles += double
        advance(state, player, steps)


def _roll_for_card(state: State, task: Task, dice: tuple[int | str, ...], total: int) -> None:
    state.tasks.pop()
    state.dice = dice
    state.events.append(("rolls_for_card", task.seat, dice, total))
    if total >= (task.card.roll or 0):
        state.tasks.append(task._replace(kind="effect", amount=total))
    else:
        state.events.append(("no_effect",))


def _roll_in_jail(state: State, player: Player, tries: int, double: bool, steps: int) -> None:
    if not double and tries < 3:
        player.tries = tries
        state.events.append(("stays_in_jail", player.seat, tries))
        return
    if not double:
        charge(state, "fine", player.seat, BANK, FINE)
    player.tries = None
    state.events.append(("leaves_jail", player.seat))
    advance(state, player, steps)


def swap_stamps(state: State, action: Action) -> None:
    other = state.seat(action.get("with"), "with")
    task = answered_task(state, action, "swap")
    check_playing(state, other, 3)
    if other not in swap_partners(state, task.seat):
        raise Illegal(
            3,
            Text("A swap is with another player, and needs a stamp on both sides."),
        )
    state.tasks.pop()
    swap(state, task.seat, other)


def move_instead(state: State, action: Action) -> None:
    task = answered_task(state, action, "swap")
    state.tasks.pop()
    advance(state, state.players[task.seat], task.amount)


def advance(state: State, player: Player, steps: int) -> None:
    laps, square = divmod(player.square + steps, len(state.box.squares))
    if laps:
        pay(state, "salary", BANK, player.seat, SALARY)
    _land(state, player, square)


def _land(state: State, player: Player, square: int) -> None:
    kind, seat = state.box.squares[square], player.seat
    player.square = square
    state.events.append(("visits" if kind == "jail" else "lands", seat, square))
    if kind in ("location", "first_class"):
        sales.arrive(state, player)
    elif kind in ("airport", CHANCE):
        state.tasks.append(Task(kind, seat, square))
    elif kind == SECRET:
        decks.draw_secret(state, player)
    elif kind == "go_to_jail":
        send_to_jail(state, player)


def fly(state: State, action: Action) -> None:
    square = check_integer(action.get("square"), "square", 0, len(state.box.squares) - 1)
    task = answered_task(state, action, "airport", "flight")
    if square not in state.box.destinations:
        raise Illegal(
            8,
            Text("A flight goes to a location or a First Class square."),
        )
    state.tasks.pop()
    if task.kind == "airport":
        pay(state, "fare", task.seat, BANK, FARE)
    _land(state, state.players[task.seat], square)


def stay(state: State, action: Action) -> None:
    task = answered_task(state, action, "airport", "flight")
    state.tasks.pop()
    state.events.append(("stays", task.seat))


def send_to_jail(state: State, player: Player) -> None:
    player.square, player.tries = state.box.jail, player.tries or 0
    state.events.append(("jailed", player.seat))
    if player.seat == state.current:
        state.again = False


def prisoner(state: State, action: Action) -> Player:
    """The player who may now leave jail before rolling."""
    player = player_to_roll(state, action, 12)
    if player.tries is None:
        raise Illegal(12, Text("This player is not in jail."))
    return player


def release(state: State, player: Player) -> None:
    player.tries = None
    state.in_turn = state.round_open = state.again = True
    state.events.append(("leaves_jail", player.seat))


def pay_fine(state: State, action: Action) -> None:
    player = prisoner(state, action)
    check_cash(player, FINE)
    pay(state, "fine", player.seat, BANK, FINE)
    release(state, player)


def use_card(state: State, action: Action) -> None:
    player = prisoner(state, action)
    if not player.jail_cards:
        raise Illegal(
            12,
            Text("This player holds no Chance jail card."),
        )
    decks.return_jail_cards(state, player, 1)
    state.events.append(("uses_jail_card", player.seat))
    release(state, player)


def pass_turn(state: State) -> None:
    following = state.others(state.current)[0]
    if following < state.current:
        state.round_open = False
    state.current, state.in_turn, state.again, state.doubles = following, False, False, 0
