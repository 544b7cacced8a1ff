"""Boss fights (rules 14 and 15)."""

from games.gamer.box import BOSS_KEYS, read_boss
from games.gamer.coins import pay
from games.gamer.powers import carry_out
from games.gamer.state import CARD, State, Task
from games.gamer.timing import answered_task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_object
from games.match.seats import BANK
from games.text import Text


def wake_boss(state: State) -> None:
    state.boss_due = False
    state.tasks.append(Task("fight", state.current))
    state.events.append(("boss", state.stack[0], state.boss))


def _why_cannot_fight(state: State, seat: int) -> str:
    """The event that says why a player cannot fight, or ""."""
    player = state.players[seat]
    if all(pawn.tries is not None for pawn in player.pawns):
        return "jailed_out"
    return "priced_out" if player.coins < state.boss.fee else ""


def _next_fighter(state: State, task: Task, passed: tuple[int, ...]) -> None:
    seat = task.seat % len(state.players) + 1
    state.tasks[-1] = task._replace(seat=seat, items=passed)


def find_fighter(state: State, task: Task) -> bool:
    """Skips a player who has no choice to make, and returns whether it did."""
    seat, passed = task.seat, task.items
    if all(other in passed for other in state.survivors()):
        state.tasks.pop()
        state.events.append(("escapes", state.boss))
        pay(state, "pot", CARD, BANK, state.pot)
        state.stack = state.stack[1:]
    elif seat in passed or seat in state.out:
        _next_fighter(state, task, passed)
    elif why := _why_cannot_fight(state, seat):
        state.events.append((why, seat))
        _next_fighter(state, task, (*passed, seat))
    else:
        return False
    return True


def pass_fight(state: State, action: Action) -> None:
    task = answered_task(state, action, "fight")
    state.events.append(("passes", task.seat))
    _next_fighter(state, task._replace(amount=1), (*task.items, task.seat))


def fight(state: State, action: Action) -> None:
    number = check_integer(action.get("number"), "number", 1, 6)
    task = answered_task(state, action, "fight")
    boss, player = state.boss, state.players[task.seat]
    pay(state, "fee", task.seat, CARD if boss.fee_to == "card" else BANK, boss.fee, state.stack[0])
    if number < boss.target:
        state.events.append(("misses", task.seat, number, boss))
        _next_fighter(state, task._replace(amount=1), task.items)
        return
    state.tasks.pop()
    state.events.append(("beats", task.seat, number, boss))
    player.bosses, state.stack = (*player.bosses, state.stack[0]), state.stack[1:]
    pay(state, "pot", CARD, task.seat, state.pot)
    free = next(pawn for pawn in player.pawns if pawn.tries is None)
    carry_out(state, boss.bonus, task.seat, free.square, "bonus")


def enter_card(state: State, action: Action) -> None:
    """The card on the table differs from the box's, so it is entered by its figures and effect.

    It is the top card of the stack, so it can be entered before a wrong fee rules anybody out.
    """
    given = check_object(action.get("card"), "card", set(BOSS_KEYS) - {"name"})
    task = state.task
    if task.kind == "fight" and task.amount:
        raise Illegal(
            14,
            Text("The boss’s card is entered before anybody fights or passes."),
        )
    if not state.stack:
        raise Illegal(18, Text("No boss is left."))
    kept = state.boss.invented & {"name"}
    card = read_boss({"name": state.boss.name, "fee_to": "bank", **given}, "card", kept)
    index = state.stack[0] - 1
    state.cards = (*state.cards[:index], card, *state.cards[index + 1 :])
    state.events.append(("card_entered", state.stack[0], card))
    if task.kind == "fight":
        state.tasks[-1] = Task("fight", state.current)
