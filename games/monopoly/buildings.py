"""Houses, hotels and mortgages (rules 8, 12 to 14, 16 and 32)."""

from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_list
from games.match.seats import BANK
from games.monopoly.box import HOTEL, SQUARES
from games.monopoly.deeds import Deeds
from games.monopoly.money import charge, pay
from games.monopoly.state import State
from games.monopoly.timing import answered_task, check_cash, check_timing
from games.text import Text


def read_deeds(state: State, value: object, field: str, least: int = 0) -> list[int]:
    indexes = [state.box.deed(item, field) for item in check_list(value, field, least, SQUARES)]
    if len(set(indexes)) < len(indexes):
        raise Malformed(field, Text("names a deed twice."))
    return indexes


def _read_streets(state: State, action: Action) -> list[int]:
    """A street is named once for each building."""
    items = check_list(action.get("squares"), "squares", 1, HOTEL * SQUARES)
    return [state.box.deed(item, "squares") for item in items]


def check_owner(state: State, seat: int, indexes: list[int], rule: int) -> None:
    for index in indexes:
        if seat == BANK or state.deeds.owner[index] != seat:
            raise Illegal(
                rule,
                Text("{name} does not belong to this player."),
                name=state.box.squares[index].name,
            )


def _owner(state: State, action: Action, indexes: list[int], rule: int) -> int:
    seat = state.seat(action["seat"]) if "seat" in action else state.deeds.owner[indexes[0]]
    check_owner(state, seat, indexes, rule)
    return seat


def add_buildings(deeds: Deeds, indexes: list[int]) -> list[tuple[int, str]]:
    """Put up a building for each mention of a street. A refusal may leave `deeds` changed."""
    squares, levels, built = deeds.box.squares, deeds.level, []
    # Colour by colour, lowest street first: the order of entry must not matter.
    for colour in dict.fromkeys([squares[index].group for index in indexes]):
        streets = [index for index in indexes if index in colour]
        deeds.check_buildable(streets[0])
        while streets:
            index = min(streets, key=levels.__getitem__)
            streets.remove(index)
            if levels[index] >= HOTEL - 1:
                _check_hotel(deeds, index)
                # The houses must really stand before a hotel replaces them.
                deeds.check_stock()
            levels[index] += 1
            built.append((index, "hotel" if levels[index] == HOTEL else "house"))
        deeds.check_even(index)
        deeds.check_stock()
    return built


def _check_hotel(deeds: Deeds, index: int) -> None:
    square = deeds.box.squares[index]
    if deeds.level[index] == HOTEL:
        raise Illegal(12, Text("{name} already has its hotel."), name=square.name)
    if any(deeds.level[street] < HOTEL - 1 for street in square.group):
        raise Illegal(
            14,
            Text("A hotel on {name} needs four houses on every street of the colour first."),
            name=square.name,
        )


def build(state: State, action: Action) -> None:
    indexes = _read_streets(state, action)
    seat = _owner(state, action, indexes, 12)
    check_timing(state, seat)
    squares, deeds = state.box.squares, state.deeds.copy()
    built = add_buildings(deeds, indexes)
    check_cash(state, seat, sum([squares[index].house_cost for index in indexes]))
    state.deeds = deeds
    for index, building in built:
        pay(state, building, seat, BANK, squares[index].house_cost, index)


def sell(state: State, action: Action) -> None:
    indexes = _read_streets(state, action)
    seat = _owner(state, action, indexes, 16)
    check_timing(state, seat, raising=True)
    squares, deeds = state.box.squares, state.deeds.copy()
    for index in indexes:
        if not deeds.level[index]:
            raise Illegal(
                16,
                Text("{name} has no building left to sell."),
                name=squares[index].name,
            )
        deeds.level[index] -= 1
    for index in indexes:
        deeds.check_even(index)
    if deeds.houses_left() < 0:
        state.events.append(("sells_down", seat))
        # The colour named first has first call on the stock.
        for index in reversed(indexes):
            if state.deeds.level[index] == HOTEL:
                _sell_down(deeds, squares[index].group)
    before, state.deeds = state.deeds, deeds
    for index in state.box.deeds:
        if deeds.level[index] != before.level[index]:
            refund(state, seat, index, before.level[index], deeds.level[index])


def _sell_down(deeds: Deeds, colour: tuple[int, ...]) -> None:
    """Too few houses to break a hotel: lower its colour evenly until the stock suffices."""
    while deeds.houses_left() < 0 and any(deeds.level[street] for street in colour):
        deeds.level[max(colour, key=deeds.level.__getitem__)] -= 1


def refund(state: State, seat: int, index: int, before: int, after: int) -> None:
    for level in range(before, after, -1):
        half = state.box.squares[index].house_cost // 2
        pay(state, "hotel_sold" if level == HOTEL else "house_sold", BANK, seat, half, index)


def mortgage(state: State, action: Action) -> None:
    indexes = read_deeds(state, action.get("squares"), "squares", 1)
    seat = _owner(state, action, indexes, 8)
    check_timing(state, seat, raising=True)
    for index in indexes:
        name = state.box.squares[index].name
        if state.deeds.mortgaged[index]:
            raise Illegal(
                8,
                Text("{name} is already mortgaged."),
                name=name,
            )
        if state.deeds.built_on(index):
            raise Illegal(
                13,
                Text("The buildings on the colour of {name} must be sold before a mortgage."),
                name=name,
            )
    for index in indexes:
        state.deeds.mortgaged[index] = True
        pay(state, "mortgage", BANK, seat, state.box.squares[index].mortgage, index)


def unmortgage(state: State, action: Action) -> None:
    indexes = read_deeds(state, action.get("squares"), "squares", 1)
    seat = _owner(state, action, indexes, 8)
    task = state.task
    if not (task.kind == "mortgages" and set(indexes) <= set(task.items)):
        check_timing(state, seat)
    squares = [state.box.squares[index] for index in indexes]
    for square in squares:
        if not state.deeds.mortgaged[square.index]:
            raise Illegal(
                8,
                Text("{name} is not mortgaged."),
                name=square.name,
            )
    check_cash(state, seat, sum(square.mortgage + square.interest for square in squares))
    for square in squares:
        state.deeds.mortgaged[square.index] = False
        pay(state, "unmortgage", seat, BANK, square.mortgage + square.interest, square.index)


def keep_mortgages(state: State, action: Action) -> None:
    task = answered_task(state, action, "mortgages")
    state.tasks.pop()
    interest = sum(state.box.squares[index].interest for index in task.items)
    charge(state, "interest", task.seat, (BANK,), interest)
