"""Deeds changing hands: buying, auctions, trades and forced sales (rules 7, 16 and 17)."""

from typing import NamedTuple

from games.gamer.coins import pay
from games.gamer.sheet import DEEDS, STACK, STACK_POINTS
from games.gamer.state import State, Task
from games.gamer.timing import answered_task, check_coins, must_come_first, own_turn
from games.match.bids import read_bid
from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_integer, check_list, check_object
from games.match.seats import BANK, check_playing
from games.text import Text

# Flagged when one side scores over three times the other, and the gap is more than a cheap deed.
_LOPSIDED_RATIO, _LOPSIDED_GAP = 3, 40


class TradeSide(NamedTuple):
    """What one player hands over."""

    seat: int
    coins: int
    deeds: tuple[int, ...]


def buy(state: State, action: Action) -> None:
    task = answered_task(state, action, "buy")
    price = state.box.deeds[task.square].price
    check_coins(state, task.seat, price, 7)
    state.tasks.pop()
    state.owner[task.square] = task.seat
    pay(state, "purchase", task.seat, BANK, price, task.square)


def decline(state: State, action: Action) -> None:
    task = answered_task(state, action, "buy")
    state.tasks[-1] = Task("auction", square=task.square, other=task.seat)
    state.events.append(("declines", task.seat, task.square))


def auction(state: State, action: Action) -> None:
    """The result of an auction. Straight after a landing it also declines the deed."""
    task, bid = state.task, read_bid(state, action)
    if task.kind not in ("buy", "auction"):
        raise Illegal(7, Text("Nothing is up for auction."))
    if bid:
        winner, price = bid
        check_playing(state, winner, 7)
        if price < 1:
            raise Illegal(7, Text("Bids open at 1."))
        check_coins(state, winner, price, 7)
    state.tasks.pop()
    if task.kind == "buy":
        state.events.append(("declines", task.seat, task.square))
    if bid:
        state.owner[task.square] = winner
        pay(state, "winning_bid", winner, BANK, price, task.square)
    else:
        state.events.append(("unsold", task.square))


def _read_deeds(state: State, value: object, field: str, least: int = 0) -> tuple[int, ...]:
    squares = [
        state.box.deed(item, field).square for item in check_list(value, field, least, DEEDS)
    ]
    if len(set(squares)) < len(squares):
        raise Malformed(field, Text("names a deed twice.", context="gamer"))
    return tuple(sorted(squares))


def _check_owner(state: State, seat: int, squares: tuple[int, ...], rule: int) -> None:
    for square in squares:
        if state.owner.get(square) != seat:
            raise Illegal(
                rule,
                Text("{seat} does not own {name}."),
                seat=seat,
                name=state.box.deeds[square].name,
            )


def sell(state: State, action: Action) -> None:
    squares, task = _read_deeds(state, action.get("squares"), "squares", 1), state.task
    debtor = task.seat if task.kind == "debt" else 0
    seat = state.seat(action.get("seat", debtor or state.current))
    _check_owner(state, seat, squares, 17)
    prices = [state.box.deeds[square].price for square in squares]
    # One deed at a time, the dearest last, each must still have been needed.
    needed = state.players[seat].coins + sum(prices) - max(prices) < task.amount
    if not (state.waived or (seat == debtor and needed)):
        raise Illegal(
            17,
            Text("The bank buys a deed only from a player who is short of coins that they owe."),
        )
    for square, price in zip(squares, prices, strict=True):
        del state.owner[square]
        pay(state, "sale", BANK, seat, price, square)


def _read_side(state: State, seat: int, value: object, field: str) -> TradeSide:
    if "bosses" in check_object(value, field):
        raise Illegal(16, Text("Boss cards are never traded."))
    side = check_object(value, field, ("coins", "deeds"))
    coins = check_integer(side.get("coins", 0), f"{field}.coins")
    return TradeSide(seat, coins, _read_deeds(state, side.get("deeds", []), f"{field}.deeds"))


def check_may_trade(state: State, one: int, two: int) -> None:
    check_playing(state, one, 16)
    check_playing(state, two, 16)
    task = state.task
    if state.waived or (task.kind == "debt" and task.seat in (one, two)):
        return
    if task.kind in ("pick", "debt") or (task.kind == "fight" and task.amount):
        raise must_come_first(task)
    if not (own_turn(state, one) or own_turn(state, two)):
        raise Illegal(
            16,
            Text("One of the two must be the player in turn."),
        )


def trade(state: State, action: Action) -> None:
    one = _read_side(state, state.seat(action.get("seat")), action.get("give"), "give")
    two = _read_side(state, state.seat(action.get("with"), "with"), action.get("take"), "take")
    if one.seat == two.seat:
        raise Malformed("with", Text("must be another player."))
    common = min(one.coins, two.coins)
    one, two = one._replace(coins=one.coins - common), two._replace(coins=two.coins - common)
    check_may_trade(state, one.seat, two.seat)
    for side, other in ((one, two), (two, one)):
        _check_owner(state, side.seat, side.deeds, 16)
        check_coins(state, side.seat, side.coins, 16)
        if not state.waived:
            _check_purpose(state, side, other)

    state.events.append(("trades", one.seat, two.seat, one, two))
    low, high = sorted((_points(state, one), _points(state, two)))
    if high > _LOPSIDED_RATIO * low and high - low >= _LOPSIDED_GAP:
        state.events.append(("lopsided", high, low))
    for side, other in ((one, two), (two, one)):
        pay(state, "trade", side.seat, other.seat, side.coins)
        state.owner.update(dict.fromkeys(side.deeds, other.seat))


def _check_purpose(state: State, side: TradeSide, other: TradeSide) -> None:
    if not (side.coins or side.deeds):
        raise Illegal(
            16,
            Text("Each side must give something: deeds are bought, sold or exchanged."),
        )
    if state.task.kind == "debt" and state.task.seat == side.seat and not other.coins:
        raise Illegal(
            17,
            Text("A player who is short trades only to pay, so must receive coins."),
        )


def _points(state: State, side: TradeSide) -> int:
    deeds = sum(state.box.deeds[square].points for square in side.deeds)
    return deeds + side.coins * STACK_POINTS // STACK
