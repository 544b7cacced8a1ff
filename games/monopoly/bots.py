"""Bots for a whole table. They only propose actions, which the rules check like anybody's."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from games.match.chance import SeededChance
from games.match.engine import Action
from games.match.seats import BANK
from games.monopoly.auctions import next_plots, plots
from games.monopoly.box import HOTEL, SQUARES
from games.monopoly.dealer import deal
from games.monopoly.state import Player, State, Task

# About an hour at a table where somebody rolls every ten seconds.
TIME_AT_TURN = 300
# Cash kept back for rents.
_RESERVE = 200
# Before this turn nobody sells a deed for cash alone.
_SELLING_TURN = 60

Colour = tuple[int, ...]
Deal = tuple[int, list[int], list[int]]


class Bots:
    def __init__(self, chance: SeededChance) -> None:
        self._chance = chance
        self._contested_turn = -1
        # These are worked out again only when a deed has changed hands.
        self._owners: list[int] = []
        self._full: dict[int, list[Colour]] = {}
        self._wanted: dict[int, list[Colour]] = {}
        self._deals: dict[int, list[Deal]] = {}
        self._house_cost: dict[Colour, int] = {}

    def __call__(self, state: State) -> Action:
        if state.tasks:
            action = self._answer(state, state.tasks[-1])
        else:
            action = None if state.in_turn else self._before_rolling(state)
        action = action or deal(state, self._chance)
        assert action, "The game is over."
        return action

    def _answer(self, state: State, task: Task) -> Action | None:
        match task.kind:
            case "card" | "rent_roll":
                return None
            case "buy":
                price = state.box.squares[task.square].price
                spare = _spendable(state, task.seat) - price
                keen = spare >= _RESERVE // 4 or _interest(state, task.seat, task.square) > 1
                return {"do": "buy" if keen and spare >= 0 else "decline"}
            case "auction":
                return self._bid(state, task.square)
            case "bus":
                player = state.players[task.seat]
                return {
                    "do": "bus",
                    "steps": max(task.items, key=lambda n: _gain(state, player, n)),
                }
            case "triple":
                player = state.players[task.seat]
                steps = max(range(1, SQUARES), key=lambda n: _gain(state, player, n))
                return {"do": "triple", "square": (player.square + steps) % SQUARES}
            case "debt":
                return _raise_money(state, task)
            case "mortgages":
                return {"do": "keep_mortgages"}
            case "shortage":
                return _bid_for_building(state, task)
        return {"do": "choose", "option": "pay"}

    def _bid(self, state: State, index: int) -> Action:
        price = state.box.squares[index].price
        limits = []
        for seat in state.survivors():
            value = price * _interest(state, seat, index) * (0.7 + 0.4 * self._chance.random())
            limits.append((min(int(value), _spendable(state, seat)), seat))
        (second, _), (best, winner) = sorted(limits)[-2:]
        if best < 1:
            return {"do": "auction", "winner": None}
        return {"do": "auction", "winner": winner, "price": min(best, second + 1)}

    def _before_rolling(self, state: State) -> Action | None:
        if state.turn >= TIME_AT_TURN and not state.time_called:
            return {"do": "call_time"}
        player = state.players[state.current]
        action = None
        if player.cash > _RESERVE:
            if state.deeds.owner != self._owners:
                self._survey(state)
            if self._wanted[player.seat] and not state.time_called:
                action = self._trade(state, player)
            if not action and state.deeds.any_mortgage(player.seat):
                action = self._unmortgage(state, player)
            if not action and self._full[player.seat]:
                action = self._build(state, player)
        if action or player.tries is None:
            return action
        if any(state.deeds.level):
            # Once rents are high, jail is the safest square.
            return None
        if player.cards:
            return {"do": "use_card"}
        return {"do": "pay_fine"} if player.cash >= state.box.jail_fine else None

    def _survey(self, state: State) -> None:
        owner = self._owners = state.deeds.owner.copy()
        self._full, self._wanted, self._deals = defaultdict(list), defaultdict(list), {}
        for colour in state.box.colours:
            if owner[colour[0]] == BANK or owner[colour[-1]] == BANK:
                continue
            seats, complete = _leaders(*map(owner.__getitem__, colour))
            for seat in seats:
                (self._full if complete else self._wanted)[seat].append(colour)
            if complete and colour not in self._house_cost:
                self._house_cost[colour] = max(state.box.squares[i].house_cost for i in colour)

    def _find_deals(self, seat: int) -> Iterator[Deal]:
        """For each colour that a player is after: from whom, for what, and what to offer."""
        owner = self._owners
        for colour in self._wanted[seat]:
            missing = [index for index in colour if owner[index] != seat]
            other = owner[missing[0]]
            give: list[int] = []
            for theirs in self._wanted[other]:
                if theirs != colour and not give:
                    give = [index for index in theirs if owner[index] == seat]
            yield other, [index for index in missing if owner[index] == other], give

    def _trade(self, state: State, player: Player) -> Action | None:
        """Go after a colour: by a swap that serves both, or late on by paying double."""
        seat = player.seat
        if seat not in self._deals:
            self._deals[seat] = list(self._find_deals(seat))
        for other, take, give in self._deals[seat]:
            if not give and state.turn < _SELLING_TURN:
                continue
            balance = (state.deeds.value(take) - state.deeds.value(give)) * (1 if give else 2)
            if balance <= player.cash - _RESERVE and -balance <= state.players[other].cash:
                return {
                    "do": "trade",
                    "seat": seat,
                    "with": other,
                    "give": {"deeds": give, "cash": max(0, balance)},
                    "take": {"deeds": take, "cash": max(0, -balance)},
                }
        return None

    def _unmortgage(self, state: State, player: Player) -> Action | None:
        """Full colours first, and the other deeds once there is cash to spare."""
        deeds, spare = state.deeds, player.cash - _RESERVE
        chosen = []
        full = [index for colour in self._full[player.seat] for index in colour]
        for index in full + (deeds.of(player.seat) if spare > 3 * _RESERVE else []):
            if deeds.mortgaged[index] and index not in chosen:
                square = state.box.squares[index]
                cost = square.mortgage + square.interest
                if spare - cost >= (0 if index in full else 3 * _RESERVE):
                    chosen.append(index)
                    spare -= cost
        return {"do": "unmortgage", "squares": chosen} if chosen else None

    def _build(self, state: State, player: Player) -> Action | None:
        deeds = state.deeds
        for colour in self._full[player.seat]:
            count = (player.cash - _RESERVE) // self._house_cost[colour]
            if not count or deeds.mortgage_on(colour):
                continue
            level = min([deeds.level[index] for index in colour])
            if level == HOTEL:
                continue
            if level == HOTEL - 1:
                room = [index for index in colour if deeds.level[index] == level]
                if streets := room[: min(count, deeds.hotels_left())]:
                    return {"do": "build", "squares": streets}
            elif stock := deeds.houses_left():
                room = [i for n in range(level, HOTEL - 1) for i in colour if deeds.level[i] <= n]
                streets = room[: min(count, stock)]
                action = self._contest(state, len(streets), stock)
                return action or {"do": "build", "squares": streets}
        return None

    def _contest(self, state: State, count: int, stock: int) -> Action | None:
        """When the last houses are about to go, the rivals who can afford one speak up."""
        if count < stock or self._contested_turn == state.turn:
            return None
        self._contested_turn = state.turn
        wants = [
            {"seat": seat, "count": 1}
            for seat in state.others(state.current)
            if state.players[seat].cash > 2 * _RESERVE and plots(state.deeds, seat, "house")
        ]
        if not wants:
            return None
        return {"do": "shortage", "wants": [{"seat": state.current, "count": count}, *wants]}


@lru_cache(maxsize=1024)
def _leaders(*holders: int) -> tuple[frozenset[int], bool]:
    """Of a colour's holders, those best placed to complete it, and whether one has."""
    if BANK in holders:
        return frozenset(), False
    most = max(map(holders.count, holders))
    return frozenset(s for s in holders if holders.count(s) == most), most == len(holders)


def _spendable(state: State, seat: int) -> int:
    cash = state.players[seat].cash
    return min(cash, state.bid_limit(seat)) if len(state.tasks) > 1 else cash


def _interest(state: State, seat: int, index: int) -> float:
    """A deed is worth more than its price if it completes a set, or blocks a rival's."""
    holders = {state.deeds.owner[i] for i in state.box.squares[index].group if i != index}
    if len(holders) != 1 or BANK in holders:
        return 1
    return 1.6 if seat in holders else 1.3


def _gain(state: State, player: Player, steps: int) -> float:
    """Roughly what moving so far is worth."""
    index = (player.square + steps) % SQUARES
    square, deeds = state.box.squares[index], state.deeds
    salary = state.box.salary if index < player.square else 0
    if not square.price:
        return salary - (state.box.jail_fine if square.kind == "go_to_jail" else square.amount)
    if deeds.charges(index, player.seat):
        rent = deeds.rent(index, state.dice_total)
        return salary - rent.base * rent.factor
    if deeds.owner[index] == BANK and player.cash >= square.price:
        return salary + square.price * _interest(state, player.seat, index)
    return salary


def _raise_money(state: State, debt: Task) -> Action:
    """Mortgage odd deeds first, then bare colours, and sell buildings last."""
    deeds, squares, seat = state.deeds, state.box.squares, debt.seat
    if state.can_raise(seat) < debt.owed:
        return {"do": "bankrupt"}
    held = [index for index in deeds.of(seat) if not deeds.mortgaged[index]]
    short, chosen = debt.owed - state.players[seat].cash, []
    bare = [index for index in held if not deeds.level[index] and not deeds.built_on(index)]
    if bare:
        for index in sorted(bare, key=lambda i: deeds.held(seat, squares[i].group)):
            if short > 0:
                chosen.append(index)
                short -= squares[index].mortgage
        return {"do": "mortgage", "squares": chosen}
    levels = deeds.level.copy()
    while short > 0 and levels[index := max(held, key=levels.__getitem__)]:
        chosen.append(index)
        levels[index] -= 1
        short -= squares[index].house_cost // 2
    return {"do": "sell", "squares": chosen}


def _bid_for_building(state: State, task: Task) -> Action:
    """The richest bidder wins, at a fifth over the usual cost."""
    winner = max(task.items, key=lambda seat: state.players[seat].cash)
    index = next_plots(state.deeds, winner, task.what)[0]
    price = state.box.squares[index].house_cost * 6 // 5
    if price > state.players[winner].cash:
        return {"do": "auction", "winner": None}
    return {"do": "auction", "winner": winner, "price": price, "square": index}
