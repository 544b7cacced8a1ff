"""Moving, the two lines, stays, and claims that lapse (rules 2, 3, 10, 11, 14 and 15)."""

from games.hotel import money, offers
from games.hotel.state import State, Task
from games.hotel.timing import OPTIONAL, URGENT, answered_task, must_come_first
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_one_of
from games.match.seats import BANK, check_seat
from games.text import Text


def roll(state: State, action: Action) -> None:
    die = check_integer(action.get("die"), "die", 1, 6)
    seat = next_roller(state)
    check_seat(state, action, seat, 1)
    if state.tasks:
        for task in reversed(state.tasks):
            if offers.is_open(state, task):
                state.events.append((f"no_{task.kind}", task.seat))
        state.tasks.clear()
        if seat != state.current:
            pass_turn(state)
    if not state.in_turn:
        state.turn += 1
        state.in_turn = state.round_open = True
        state.mover, state.salary, state.tower = seat, 0, ()
    state.die, state.again, state.fresh = die, die == 6, ()
    _move(state, seat, die)


def next_roller(state: State) -> int:
    """Who rolls next. Refused while something is open that a roll does not pass over."""
    seat = state.current
    if not state.tasks:
        return seat
    for task in reversed(state.tasks):
        if task.kind not in OPTIONAL and offers.is_open(state, task):
            raise must_come_first(task)
    if state.again:
        return seat
    following = state.others(seat)[0]
    if following < seat and (state.time_called or state.rounds + 1 == state.settings.round_cap):
        raise Illegal(
            19,
            Text("This is the last turn of the game: answer the open question."),
        )
    return following


def destination(state: State, seat: int, die: int) -> tuple[int, int]:
    """The square reached and the steps taken, past any squares that are occupied."""
    size, start = len(state.box.squares), state.players[seat].square
    taken = [p.square for p in state.players.values() if p.seat != seat and p.seat not in state.out]
    steps = die
    while (square := (start + steps - 1) % size + 1) in taken:
        steps += 1
    return square, steps


def _move(state: State, seat: int, die: int) -> None:
    box, player, log = state.box, state.players[seat], state.events.append
    square, steps = destination(state, seat, die)
    start, player.square = player.square, square

    def crosses(line: int) -> bool:
        return (line - start if line >= start else line - start + len(box.squares)) < steps

    log(("moves" if steps == die else "moves_on", seat, die, square))
    if crosses(box.hangar_after):
        if state.hangar_pays:
            money.pay(state, "salary", BANK, seat, box.salary)
            state.salary = box.salary
        else:
            log(("no_salary", seat))
    # The last one is done first.
    state.tasks += (Task("nights", seat), Task(box.squares[square].kind, seat))
    if crosses(box.tower_after):
        state.tower = tuple(s.number for s in state.sites_of(seat) if state.level[s.number])
        state.tasks.append(Task("entrances", seat))


def pass_turn(state: State) -> None:
    following = state.others(state.current)
    if following:
        if following[0] < state.current and state.round_open:
            state.rounds += 1
            state.round_open = False
        state.current = following[0]
    state.in_turn = state.again = False


def decline(state: State, action: Action) -> None:
    task = state.task
    if task.kind in URGENT or task.kind == "nights":
        raise must_come_first(task)
    if not task.kind:
        raise Illegal(3, Text("Nothing is on offer to pass up."))
    check_seat(state, action, task.seat, 3)
    state.tasks.pop()
    state.events.append((f"no_{task.kind}", task.seat))


def stay(state: State, action: Action) -> None:
    nights = check_integer(action.get("die"), "die", 1, 6)
    seat = answered_task(state, action, "nights").seat
    site = state.box.sites[state.entrances[state.players[seat].square]]
    rate = state.stage(site).per_night
    state.tasks.pop()
    state.events.append(("stays", seat, site.number, nights, rate))
    money.charge(state, "stay", seat, site, nights * rate, state.owner[site.number])


def unclaimed(state: State, action: Action) -> None:
    """A bill is claimed once its nights are rolled. The hangar's money is taken as claimed."""
    if check_one_of(action.get("what"), "what", ("bill", "salary")) == "bill":
        if state.task.kind != "nights":
            raise Illegal(
                15,
                Text("No bill is waiting to be claimed."),
            )
        seat = state.tasks.pop().seat
        state.events.append(("bill_lapses", state.entrances[state.players[seat].square]))
        return
    check_salary_returns(state)
    money.pay(state, "salary_returned", state.mover, BANK, state.salary)
    state.salary = 0
    money.check_ruin(state, state.mover)


def check_salary_returns(state: State) -> None:
    if not state.salary:
        raise Illegal(
            15,
            Text("The player who moved last has taken nothing at the hangar."),
        )
    if state.salary > state.players[state.mover].cash:
        raise Illegal(
            15,
            Text("That money has been spent, so it was claimed."),
        )
    if not state.others(state.mover) and state.net_worth(state.mover) == state.salary:
        raise Illegal(19, Text("Somebody must be left in the game."))
