"""Buying a deed, and auctions of deeds and of buildings in short supply (rules 3 and 15)."""

from collections import Counter
from dataclasses import replace

from games.match.bids import Bid, read_bid
from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of
from games.match.seats import BANK, check_playing
from games.monopoly.box import HOTEL
from games.monopoly.buildings import add_buildings, check_owner
from games.monopoly.deeds import Deeds
from games.monopoly.money import charge, pay
from games.monopoly.state import State, Task
from games.monopoly.timing import answered_task, check_can_raise, check_cash, check_timing
from games.text import Text

BUILDINGS = ("house", "hotel")


def buy(state: State, action: Action) -> None:
    task = answered_task(state, action, "buy")
    price = state.box.squares[task.square].price
    check_can_raise(state, task.seat, price, 3)
    state.tasks.pop()
    charge(state, "purchase", task.seat, (BANK,), price, task.square)


def decline(state: State, action: Action) -> None:
    task = answered_task(state, action, "buy")
    state.tasks[-1] = Task("auction", square=task.square)
    state.events.append(("declines", task.seat, task.square))


def auction(state: State, action: Action) -> None:
    """The result of an auction. Straight after a landing it also declines the deed."""
    bid = read_bid(state, action)
    if not bid and "square" in action:
        raise Malformed("winner", Text("is needed with a price or a square."))
    task = state.task
    if task.kind == "shortage":
        _auction_building(state, action, bid)
        return
    if task.kind not in ("buy", "auction"):
        raise Illegal(3, Text("Nothing is up for auction."))
    if "square" in action and state.box.deed(action["square"], "square") != task.square:
        raise Illegal(
            3,
            Text("The deed up for auction is {name}."),
            name=state.box.squares[task.square].name,
        )
    if bid:
        winner, price = bid
        check_playing(state, winner, 3)
        if price < 1:
            raise Illegal(3, Text("Bids open at 1."))
        check_can_raise(state, winner, price, 3)
    state.tasks.pop()
    if task.kind == "buy":
        state.events.append(("declines", task.seat, task.square))
    if bid:
        charge(state, "winning_bid", winner, (BANK,), price, task.square)
    else:
        state.events.append(("unsold", task.square))


def stock(deeds: Deeds, building: str) -> int:
    return deeds.houses_left() if building == "house" else deeds.hotels_left()


def plots(deeds: Deeds, seat: int, building: str) -> list[int]:
    """Where a player has room for such buildings, in building order: a street for each."""
    room = []
    for colour in deeds.box.colours:
        if all(deeds.owner[i] == seat and not deeds.mortgaged[i] for i in colour):
            if building == "house":
                room += [i for n in range(HOTEL - 1) for i in colour if deeds.level[i] <= n]
            elif all(deeds.level[i] >= HOTEL - 1 for i in colour):
                room += [i for i in colour if deeds.level[i] < HOTEL]
    return room


def next_plots(deeds: Deeds, seat: int, building: str) -> list[int]:
    """The streets where the very next one may go."""
    return [
        index
        for index in sorted(set(plots(deeds, seat, building)))
        if all(deeds.level[index] <= deeds.level[i] for i in deeds.box.squares[index].group)
    ]


def is_shortage(deeds: Deeds, building: str, wants: tuple[int, ...]) -> bool:
    return len(set(wants)) > 1 and 0 < stock(deeds, building) < len(wants)


def declare_shortage(state: State, action: Action) -> None:
    building = check_one_of(action.get("building", "house"), "building", BUILDINGS)
    wants: Counter[int] = Counter()
    for item in check_list(action.get("wants"), "wants", 1, len(state.players)):
        want = check_object(item, "wants", ("seat", "count"))
        seat = state.seat(want.get("seat"), "wants.seat")
        wants[seat] += check_integer(want.get("count"), "wants.count", 1, 200)
    # The others may contest what the player in turn wants to build.
    check_timing(state, state.current if state.current in wants else min(wants))
    for seat, count in wants.items():
        if count > (room := len(plots(state.deeds, seat, building))):
            raise Illegal(
                15,
                Text("{seat} has room for {room}, and cannot ask for more."),
                seat=seat,
                room=room,
            )
    items = tuple(sorted(wants.elements()))
    if not is_shortage(state.deeds, building, items):
        raise Illegal(
            15,
            Text(
                "An auction needs some in stock, and several players who want more. In stock: {n}."
            ),
            n=stock(state.deeds, building),
        )
    if state.task.kind == "shortage":
        state.tasks.pop()
    state.tasks.append(Task("shortage", items=items, what=building))
    state.events.append(("shortage", building, stock(state.deeds, building), len(items)))


def remaining_wants(state: State, task: Task) -> tuple[int, ...]:
    """The wants that still call for an auction: none once the shortage is over."""
    wants: tuple[int, ...] = ()
    for seat, count in Counter(task.items).items():
        wants += (seat,) * min(count, len(plots(state.deeds, seat, task.what)))
    return wants if is_shortage(state.deeds, task.what, wants) else ()


def _auction_building(state: State, action: Action, bid: Bid | None) -> None:
    task = state.task
    if bid is None:
        state.tasks.pop()
        state.events.append(("no_bid",))
        return
    winner, price = bid
    index = state.box.deed(action.get("square"), "square")
    check_owner(state, winner, [index], 15)
    if winner not in task.items or index not in plots(state.deeds, winner, task.what):
        raise Illegal(
            15,
            Text("The building goes to a player who asked for it, on a street with room for it."),
        )
    deeds = state.deeds.copy()
    add_buildings(deeds, [index])
    if price < (cost := state.box.squares[index].house_cost):
        raise Illegal(
            15,
            Text("Bids open at the usual cost, {n}."),
            n=cost,
        )
    check_cash(state, winner, price)
    state.deeds = deeds
    served = task.items.index(winner)
    state.tasks[-1] = replace(task, items=task.items[:served] + task.items[served + 1 :])
    pay(state, f"{task.what}_won", winner, BANK, price, index)
