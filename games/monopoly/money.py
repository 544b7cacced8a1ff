"""Payments, debts, and rent that nobody claimed (rules 4 and 11)."""

from dataclasses import replace

from games.match.engine import Action
from games.match.errors import Illegal
from games.match.seats import BANK
from games.monopoly.state import Claim, State, Task
from games.text import Text

# A deed is handed over only once it is paid for, so it cannot be mortgaged to pay for itself.
PURCHASES = ("purchase", "winning_bid")


def pay(state: State, what: str, payer: int, payee: int, amount: int, square: int = 0) -> None:
    """Every movement of cash passes here, so the log accounts for all of it."""
    if payer != BANK:
        state.players[payer].cash -= amount
    if payee != BANK:
        state.players[payee].cash += amount
    state.events.append((what, payer, payee, amount, square))
    if what == "rent":
        state.claims += (Claim(payer, payee, amount, square),)
    elif what in PURCHASES:
        state.deeds.owner[square] = payer


def charge(
    state: State, what: str, payer: int, payees: tuple[int, ...], amount: int, square: int = 0
) -> None:
    """Take `amount` for each payee at once, or open a debt if the cash is not there."""
    owed = amount * len(payees)
    if owed > state.players[payer].cash:
        state.tasks.append(Task("debt", payer, square, amount, payees, what))
        state.events.append(("owes", payer, owed))
    else:
        for payee in payees:
            pay(state, what, payer, payee, amount, square)


def collect_debt(state: State, debt: Task) -> bool:
    """Close the open debt if it can now be paid, or is no longer owed."""
    creditors = tuple([seat for seat in debt.items if seat not in state.out])
    if debt.what in PURCHASES and state.deeds.owner[debt.square] != BANK:
        creditors = ()
    if creditors != debt.items:
        debt = state.tasks[-1] = replace(debt, items=creditors)
    if debt.owed > state.players[debt.seat].cash:
        return False
    state.tasks.pop()
    charge(state, debt.what, debt.seat, creditors, debt.amount, debt.square)
    return True


def open_rent(state: State) -> Task | None:
    task = state.task
    return task if task.kind == "rent_roll" or task.what == "rent" else None


def unclaimed(state: State, action: Action) -> None:
    square = state.box.deed(action["square"], "square") if "square" in action else None
    if state.settings.automatic_rent:
        raise Illegal(
            11,
            Text("In this match rent is automatic: it need not be claimed."),
        )
    task = open_rent(state)
    if task and square in (None, task.square):
        state.tasks.pop()
        state.events.append(("rent_lapses", task.square))
        return
    for claim in reversed(state.claims):
        if square in (None, claim.square):
            if claim.amount > state.players[claim.owner].cash:
                raise Illegal(
                    11,
                    Text("The owner has already spent this rent, so it was claimed."),
                )
            index = state.claims.index(claim)
            state.claims = state.claims[:index] + state.claims[index + 1 :]
            pay(state, "rent_returned", claim.owner, claim.payer, claim.amount, claim.square)
            return
    raise Illegal(
        11,
        Text("No such rent has been taken since the last roll."),
    )
