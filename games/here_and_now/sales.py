"""Buying, auctions and visitor fees (rules 4 to 7, 11 and 17)."""

from games.here_and_now.box import FIRST_CLASS
from games.here_and_now.passports import charge, holds_colour, pay, take_from_bank
from games.here_and_now.state import OPENING_BID, Claim, Player, State, Task
from games.here_and_now.timing import answered_task, check_cash, rule_of
from games.match.bids import read_bid
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_one_of
from games.match.seats import BANK, check_playing
from games.text import Text


def fee(state: State, square: int) -> int:
    owner = state.owner(square)
    doubled = owner and holds_colour(state.box, state.players[owner], square)
    return state.box.locations[square].fee * (2 if doubled else 1)


def arrive(state: State, player: Player) -> None:
    square = player.square
    stamp = state.box.stamp_at(square)
    if state.for_sale(stamp):
        state.tasks.append(Task("buy", player.seat, square))
    elif stamp == FIRST_CLASS:
        state.events.append(("none_left",))
    else:
        state.tasks.append(Task("fee", player.seat, square))


def collect_fee(state: State, task: Task) -> bool:
    """Cash is taken as claimed. A stamp can end the game, so the table is asked first."""
    player, owner = state.players[task.seat], state.owner(task.square)
    if owner and state.players[owner].tries is not None and owner != task.seat:
        state.events.append(("owner_in_jail", owner))
    elif owner not in (BANK, task.seat):
        amount = fee(state, task.square)
        if player.cash >= amount:
            state.claims += (Claim(task.seat, owner, amount, task.square),)
        elif player.stamps:
            return False
        charge(state, "fee", task.seat, owner, amount, task.square)
    state.tasks.pop()
    return True


def claim(state: State, action: Action) -> None:
    task = answered_task(state, action, "fee")
    state.tasks.pop()
    charge(state, "fee", task.seat, state.owner(task.square), fee(state, task.square), task.square)


def unclaimed(state: State, action: Action) -> None:
    square = (
        check_one_of(action["square"], "square", state.box.locations)
        if "square" in action
        else None
    )
    if state.task.kind == "fee" and square in (None, state.task.square):
        state.events.append(("fee_lapses", state.tasks.pop().square))
        return
    for index, taken in reversed(list(enumerate(state.claims))):
        if square in (None, taken.square):
            if taken.amount > state.players[taken.owner].cash:
                raise Illegal(
                    5,
                    Text("The owner has already spent this fee, so it was claimed."),
                )
            state.claims = state.claims[:index] + state.claims[index + 1 :]
            pay(state, "fee_returned", taken.owner, taken.payer, taken.amount, taken.square)
            return
    raise Illegal(
        5,
        Text("No such fee has been taken since this turn’s first roll."),
    )


def bidders(state: State) -> list[Player]:
    return [p for p in state.players.values() if p.tries is None and p.cash >= OPENING_BID]


def can_buy(state: State, seat: int, stamp: int) -> bool:
    player = state.players[seat]
    return player.tries is None and player.cash >= state.box.prices[stamp]


def buy(state: State, action: Action) -> None:
    task = state.task
    price = state.box.prices[state.box.stamp_at(task.square)]
    if task.kind == "auction" and task.seat:
        check_cash(state.players[task.seat], price)
    answered_task(state, action, "buy")
    _sell(state, "price", task.seat, price)


def decline(state: State, action: Action) -> None:
    task = answered_task(state, action, "buy")
    state.tasks[-1] = Task("auction", square=task.square)
    state.events.append(("declines", task.seat, task.square))


def auction(state: State, action: Action) -> None:
    """Also answers the offer to buy, so that declining takes no action of its own."""
    task = answered_task(state, action, "auction", "buy")
    if not (bid := read_bid(state, action)):
        no_bid(state)
        return
    player, price = state.players[bid.winner], bid.price
    check_playing(state, player.seat, rule_of(state, task))
    if player.tries is not None and not state.waived:
        raise Illegal(11, Text("A player in jail cannot bid."))
    if price < OPENING_BID and not state.waived:
        raise Illegal(
            rule_of(state, task),
            Text("Bids open at {n}."),
            n=OPENING_BID,
        )
    check_cash(player, price)
    _sell(state, "bid", player.seat, price)


def no_bid(state: State) -> None:
    state.events.append(("no_bid", state.tasks.pop().square))


def _sell(state: State, why: str, seat: int, price: int) -> None:
    square = state.tasks.pop().square
    pay(state, why, seat, BANK, price, square)
    take_from_bank(state, "stamped", seat, state.box.stamp_at(square))


def trade(state: State, action: Action) -> None:
    raise Illegal(
        17,
        Text("Players do not trade. Stamps change hands only by the swap face, a card or a debt."),
    )
