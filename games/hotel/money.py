"""Payments, debts and forced auctions (rules 7 and 16 to 18)."""

from games.hotel import offers
from games.hotel.box import Site
from games.hotel.sheet import SMALLEST_NOTE
from games.hotel.state import State, Task
from games.hotel.timing import answered_task
from games.match.bids import read_bid
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.seats import BANK, BANKRUPT, check_playing
from games.text import Text


def pay(state: State, what: str, payer: int, payee: int, amount: int, site: int = 0) -> None:
    """Every movement of cash passes here, so the log accounts for all of it."""
    if payer != BANK:
        state.players[payer].cash -= amount
    if payee != BANK:
        state.players[payee].cash += amount
    state.events.append((what, payer, payee, amount, site))


def charge(
    state: State, what: str, seat: int, site: Site, amount: int, payee: int = BANK, number: int = 0
) -> None:
    """Open a debt. `settle` closes it in the same action if the cash is there."""
    state.tasks.append(Task("debt", seat, site.number, number, what, amount, payee))
    if amount > state.players[seat].cash:
        state.events.append(("short", seat, amount))


def settle(state: State, debt: Task) -> bool:
    """Close the debt unless a property must first be auctioned, and say whether it is closed."""
    seat, cash = debt.seat, state.players[debt.seat].cash
    applies = _still_applies(state, debt)
    if applies and cash < debt.amount and offers.lots(state, debt):
        return False
    state.tasks.pop()
    if applies and cash >= debt.amount:
        pay(state, debt.what, seat, debt.payee, debt.amount, debt.site)
        _deliver(state, debt)
    elif not applies or debt.what != "stay":
        state.events.append(("debt_lapses", seat, debt.site))
    elif cash:
        pay(state, "remainder", seat, debt.payee, cash)
    check_ruin(state, seat)
    return True


def _still_applies(state: State, debt: Task) -> bool:
    """Whether what the debt is for can still be had."""
    site, owner, level = state.box.sites[debt.site], state.owner[debt.site], state.level[debt.site]
    match debt.what:
        case "stay":
            return debt.payee not in state.out
        case "land" | "buy_back":
            return owner == debt.payee and not level
        case "works":
            return offers.declared_fits(state, debt)
        case "base":
            return owner == debt.seat and level == site.buildings
    return owner == debt.seat and debt.number in offers.free_edges(state, site)


def _deliver(state: State, debt: Task) -> None:
    site = state.box.sites[debt.site]
    match debt.what:
        case "land" | "buy_back":
            state.owner[debt.site] = debt.seat
            state.fresh += (debt.site,)
        case "works" | "base":
            build(state, site, debt.number)
        case "entrance":
            open_entrance(state, site, debt.number)


def build(state: State, site: Site, stages: int) -> None:
    state.level[site.number] += stages
    state.fresh += (site.number,)
    state.events.append(("grows", site.number, (site.number, state.level[site.number])))


def open_entrance(state: State, site: Site, square: int) -> None:
    state.entrances[square] = site.number
    state.events.append(("opens", site.number, square))


def raze(state: State, site: Site) -> None:
    for square in state.entrances_of(site):
        del state.entrances[square]
    state.owner[site.number], state.level[site.number] = BANK, 0


def put_out(state: State, seat: int, status: str) -> None:
    """What they still hold goes back to the bank."""
    player = state.players[seat]
    if player.cash:
        pay(state, "remainder", seat, BANK, player.cash)
    for site in state.sites_of(seat):
        raze(state, site)
        state.events.append(("razed", site.number))
    player.status = status
    if seat not in state.out:
        state.out += (seat,)
    if seat == state.current:
        state.again = False
    if seat == state.mover:
        state.mover, state.salary, state.tower = 0, 0, ()


def check_ruin(state: State, seat: int) -> None:
    if state.ruined(seat) and seat not in state.out:
        state.events.append(("ruined", seat))
        put_out(state, seat, BANKRUPT)


def check_owner(state: State, seat: int, site: Site, rule: int) -> None:
    if state.owner[site.number] != seat:
        raise Illegal(
            rule,
            Text("{seat} does not own {name}."),
            seat=seat,
            name=site.name,
        )


def check_funds(state: State, seat: int, price: int, site: Site) -> None:
    if not offers.can_fund(state, seat, price, site):
        raise Illegal(
            16,
            Text("That takes {price}. {seat} has {cash}, and no other property to auction."),
            price=price,
            seat=seat,
            cash=state.players[seat].cash,
        )


def auction(state: State, action: Action) -> None:
    site = state.box.site(action.get("site"))
    debt = answered_task(state, action, "debt")
    check_owner(state, debt.seat, site, 16)
    if site not in offers.lots(state, debt) and not state.waived:
        raise Illegal(
            7 if debt.what == "works" else 16,
            Text("The debt is for {name}: auction another property."),
            name=site.name,
        )
    if not (bid := read_bid(state, action)):
        raze(state, site)
        state.events += [("no_bid", site.number), ("razed", site.number)]
        return
    winner, price = bid
    _check_bid(state, debt.seat, winner, price)
    state.owner[site.number] = winner
    pay(state, "winning_bid", winner, debt.seat, price, site.number)


def _check_bid(state: State, seller: int, winner: int, price: int) -> None:
    check_playing(state, winner, 16)
    if winner == seller:
        raise Illegal(16, Text("The seller does not bid."))
    if (not price or price % SMALLEST_NOTE) and not state.waived:
        raise Illegal(
            16,
            Text("Bids go in steps of {n}, from {n}."),
            n=SMALLEST_NOTE,
        )
    if price > (cash := state.players[winner].cash):
        raise Illegal(
            16,
            Text("Bids are in cash, and {seat} has {cash}."),
            seat=winner,
            cash=cash,
        )
