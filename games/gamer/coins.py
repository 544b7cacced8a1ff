"""Coins changing hands, debts, and what the table forgot to claim (rules 3, 6 and 17)."""

from collections import Counter

from games.gamer.state import CARD, Claim, State, Task, square_holder
from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_one_of
from games.match.seats import BANK
from games.text import Text

CLAIMS = ("rent", "power_up", "boost", "coins")


def pay(state: State, what: str, payer: int, payee: int, amount: int, square: int = 0) -> None:
    """Every coin passes here, so the log accounts for all of them."""
    if not amount:
        return
    for holder, change in ((payer, -amount), (payee, amount)):
        if holder > 0:
            state.players[holder].coins += change
        elif holder == CARD:
            state.pot += change
        elif holder != BANK:
            state.coins[square_holder(holder)] += change
    state.events.append(("pays", what, payer, payee, amount, square))
    if what in CLAIMS:
        state.claims += (Claim(what, payer, payee, amount, square),)


def pick_up(state: State, seat: int, square: int, what: str = "coins") -> None:
    pay(state, what, square_holder(square), seat, state.coins[square], square)


def charge(state: State, what: str, payer: int, payee: int, amount: int, square: int = 0) -> None:
    """Take the coins at once, or open a debt if they are not there."""
    if amount <= state.players[payer].coins:
        pay(state, what, payer, payee, amount, square)
    else:
        state.tasks.append(Task("debt", payer, square, amount, payee, what))
        state.events.append(("owes", payer, amount))


def collect_debt(state: State, debt: Task) -> bool:
    """Close the open debt if it can be paid, or if there is nothing left to sell."""
    coins = state.players[debt.seat].coins
    if coins < debt.amount and debt.seat in state.owner.values():
        return False
    state.tasks.pop()
    pay(state, debt.what, debt.seat, debt.other, min(coins, debt.amount), debt.square)
    if coins < debt.amount:
        state.events.append(("let_off", debt.seat, debt.amount - coins))
    return True


def unclaimed(state: State, action: Action) -> None:
    """Everything is taken as claimed. This takes one thing back, until the next roll."""
    what = check_one_of(action.get("what", "rent"), "what", CLAIMS)
    square = state.box.square(action["square"], "square") if "square" in action else None
    if square is not None and what != "coins":
        raise Malformed("square", Text("goes only with coins."))
    kind = "power_up" if what == "boost" else what
    keep = state.unboosted if what == "boost" else 0
    claims = [c for c in state.claims if c.what == kind and square in (None, c.square)]
    tasks = [task for task in state.tasks if _stems_from(task, kind)]
    if keep is None or not (claims or tasks):
        raise Illegal(
            6,
            Text("Nothing of that kind has been taken since the last roll."),
        )
    excess: Counter[int] = Counter()
    for claim in claims:
        excess[claim.payee] += max(0, claim.amount - keep)
    if any(holder != BANK and amount > state.held(holder) for holder, amount in excess.items()):
        raise Illegal(
            6,
            Text("Those coins have since been spent or picked up, so they were not forgotten."),
        )

    state.events.append((f"forgot_{what}",))
    state.claims = tuple(claim for claim in state.claims if claim not in claims)
    for claim in claims:
        pay(state, "returned", claim.payee, claim.payer, max(0, claim.amount - keep))
    if kind == "power_up":
        state.unboosted = None
    if what == "boost":
        state.claims += tuple(c._replace(amount=min(c.amount, keep)) for c in claims if keep)
        state.tasks[:] = [_reduced(task, keep) if task in tasks else task for task in state.tasks]
    else:
        state.tasks[:] = [
            Task("move", task.seat) if task.kind == "order" and task in tasks else task
            for task in state.tasks
            if task not in tasks or task.kind == "order"
        ]


def _stems_from(task: Task, what: str) -> bool:
    return task.what == what or (what == "power_up" and task.kind in ("order", "power"))


def _reduced(task: Task, amount: int) -> Task:
    if task.kind == "target":
        return task._replace(effect=task.effect._replace(amount=amount))
    return task._replace(amount=amount)
