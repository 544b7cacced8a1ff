"""Buying land, building and placing entrances (rules 4 to 9 and 11 to 13)."""

from games.hotel import money, offers
from games.hotel.box import FACES, Site
from games.hotel.state import State, Task
from games.hotel.timing import answered_task, check_nothing_urgent
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer, check_one_of
from games.match.seats import BANK, check_seat
from games.text import Text

# What a granted permit multiplies the list price by.
TIMES = {"green": 1, "free": 0, "double": 2}


def buy(state: State, action: Action) -> None:
    site = state.box.site(action.get("site"))
    seat = answered_task(state, action, "land").seat
    owner, price = state.owner[site.number], offers.land_price(state, site)
    beside = state.box.squares[state.players[seat].square].sites
    if site.number not in beside and not state.waived:
        raise Illegal(
            4,
            Text("{name} is not beside this square."),
            name=site.name,
        )
    if owner == seat:
        raise Illegal(
            4,
            Text("{seat} already owns {name}."),
            seat=seat,
            name=site.name,
        )
    if state.level[site.number]:
        raise Illegal(
            4,
            Text("{name} has a building, so it cannot be taken from its owner."),
            name=site.name,
        )
    money.check_funds(state, seat, price, site)
    state.tasks.pop()
    money.charge(state, "land" if owner == BANK else "buy_back", seat, site, price, owner)


def _builder(state: State, action: Action, kind: str, rule: int) -> tuple[int, Site]:
    site = state.box.site(action.get("site"))
    if site.number in state.fresh and not state.level[site.number]:
        raise Illegal(
            5,
            Text("{name} has just been bought: it can be built on from the next turn."),
            name=site.name,
        )
    seat = answered_task(state, action, kind).seat
    money.check_owner(state, seat, site, rule)
    return seat, site


def declare(state: State, action: Action) -> None:
    count = check_integer(action.get("buildings"), "buildings", 1, 99)
    seat, site = _builder(state, action, "permit", 6)
    room = max(0, site.buildings - state.level[site.number])
    if count > room:
        raise Illegal(
            6,
            Text("Buildings left to put up at {name}: {room}. A leisure base needs no permit."),
            name=site.name,
            room=room,
        )
    cost, cash = offers.works_cost(state, site, count), state.players[seat].cash
    if count > 1 and cost > cash and not state.waived:
        raise Illegal(
            6,
            Text("Several buildings take the cash for all: that is {cost}, and they have {cash}."),
            cost=cost,
            cash=cash,
        )
    state.tasks[-1] = Task("permit_die", seat, site.number, count)
    state.events.append(("declares", seat, site.number, count, cost))


def roll_permit(state: State, action: Action) -> None:
    face = check_one_of(action.get("face"), "face", FACES)
    task = answered_task(state, action, "permit_die")
    site = state.box.sites[task.site]
    state.tasks.pop()
    state.events.append((f"permit_{face}",))
    if face == "free":
        money.build(state, site, task.number)
    elif face != "red":
        cost = TIMES[face] * offers.works_cost(state, site, task.number)
        money.charge(state, "works", task.seat, site, cost, number=task.number)


def build_free(state: State, action: Action) -> None:
    seat, site = _builder(state, action, "free_building", 8)
    _check_no_base(state, site, 8)
    state.tasks.pop()
    state.events.append(("builds_free", seat, site.number))
    money.build(state, site, 1)


def _check_no_base(state: State, site: Site, rule: int) -> None:
    if state.level[site.number] > site.buildings:
        raise Illegal(
            rule,
            Text("{name} has all its buildings and its base."),
            name=site.name,
        )


def _site_and_owner(state: State, action: Action, rule: int) -> tuple[int, Site]:
    """For a purchase that is not the answer to a prompt."""
    site = state.box.site(action.get("site"))
    seat = state.owner[site.number]
    if seat == BANK:
        raise Illegal(rule, Text("Nobody owns {name}."), name=site.name)
    check_seat(state, action, seat, rule)
    check_nothing_urgent(state)
    return seat, site


def base_is_timely(state: State, seat: int, site: Site) -> bool:
    """In the owner's turn, from before their roll until the next player's, once it is finished."""
    if seat == state.current and not state.in_turn:
        return True
    return seat == state.mover and site.number not in state.fresh


def buy_base(state: State, action: Action) -> None:
    seat, site = _site_and_owner(state, action, 9)
    _check_no_base(state, site, 9)
    if state.level[site.number] < site.buildings:
        raise Illegal(
            9,
            Text("{name} needs all its buildings before a leisure base."),
            name=site.name,
        )
    if not base_is_timely(state, seat, site) and not state.waived:
        raise Illegal(
            9,
            Text(
                "A leisure base is bought in one’s own turn, after the turn that finished "
                "the hotel."
            ),
        )
    price = site.stages[-1].cost
    money.check_funds(state, seat, price, site)
    money.charge(state, "base", seat, site, price, number=1)


def buy_entrance(state: State, action: Action) -> None:
    seat, site = _site_and_owner(state, action, 11)
    check_built(site, state.level[site.number], 11)
    if (seat != state.mover or site.number not in state.tower) and not state.waived:
        raise Illegal(
            11,
            Text(
                "Crossing the tower line allows one entrance for each site built by then, until "
                "the next player rolls. None is due for {name}."
            ),
            name=site.name,
        )
    square = _entrance_square(state, action, site)
    money.check_funds(state, seat, site.entrance, site)
    state.tower = tuple(number for number in state.tower if number != site.number)
    money.charge(state, "entrance", seat, site, site.entrance, number=square)


def place_free_entrance(state: State, action: Action) -> None:
    site = state.box.site(action.get("site"))
    seat = answered_task(state, action, "free_entrance").seat
    money.check_owner(state, seat, site, 13)
    check_built(site, state.level[site.number], 13)
    square = _entrance_square(state, action, site)
    state.tasks.pop()
    state.events.append(("enters_free", seat))
    money.open_entrance(state, site, square)


def check_built(site: Site, level: int, rule: int) -> None:
    if not level:
        raise Illegal(
            rule,
            Text("{name} has no building, so it has no entrance."),
            name=site.name,
        )


def _entrance_square(state: State, action: Action, site: Site) -> int:
    square = state.box.square(action.get("square"))
    check_entrance(state, site, square)
    return square


def check_entrance(state: State, site: Site, square: int) -> None:
    check_built(site, state.level[site.number], 12)
    if site.number not in state.box.squares[square].sites:
        why = Text("Square {n} is not beside {name}.")
    elif square not in site.edges:
        why = Text("Square {n} has a hatched edge on the side of {name}.")
    elif square in state.entrances:
        why = Text("Square {n} already has an entrance: there is one for both its sides.")
    elif len(state.entrances) >= state.box.entrances:
        raise Illegal(
            1,
            Text("All {stock} entrances are in use."),
            stock=state.box.entrances,
        )
    else:
        return
    raise Illegal(12, why, n=square, name=site.name)
